package openapi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
)

// security writes the alternatives of an operation. The schemes of one are all needed.
func (w *writer) security(alternatives [][]spec.Requirement) {
	if !slices.ContainsFunc(alternatives, func(all []spec.Requirement) bool { return len(all) > 0 }) {
		return
	}
	w.heading(0, "authentication", message("authentication"))
	for i, all := range alternatives {
		if i > 0 {
			w.tags(`<p class="oc-api-or">`, message("or").html, "</p>")
			w.paragraph(message("or").md)
		}
		w.tags(`<ul class="oc-api-fields">`)
		if len(all) == 0 {
			w.item("", message("anonymous"), func() {})
		}
		for _, required := range all {
			w.item("", schemeHead(required.Scheme), func() {
				w.describe(required.Description)
				var scopes []phrase
				for _, scope := range required.Scopes {
					scopes = append(scopes, code(scope))
				}
				w.facts(placeOf(required.Scheme), fact(message("scopes"), join(" ", scopes...)))
			})
		}
		w.tags("</ul>")
	}
}

func schemeHead(s *spec.Scheme) phrase {
	kind := map[string]phrase{"apiKey": message("apiKey"), "oauth2": text("OAuth 2.0"), "openIdConnect": text("OpenID Connect"), "mutualTLS": text("mTLS")}[s.Type]
	if s.Type == "http" {
		kind = join(" ", text("HTTP"), text(s.HTTPScheme), text(s.BearerFormat))
	}
	return join(" ", code(s.Name), kind.styled("oc-api-type"))
}

// placeOf shows how a request carries the secret.
func placeOf(s *spec.Scheme) phrase {
	switch {
	case s.Type == "mutualTLS":
		return phrase{}
	case s.Type == "apiKey" && s.In == "query":
		return code("?" + s.Parameter + "=…")
	case s.Type == "apiKey" && s.In == "cookie":
		return code("Cookie: " + s.Parameter + "=…")
	case s.Type == "apiKey":
		return code(s.Parameter + ": …")
	}
	scheme := []rune(cmp.Or(s.HTTPScheme, "bearer"))
	return code("Authorization: " + strings.ToUpper(string(scheme[:1])) + string(scheme[1:]) + " …")
}

// scheme writes all that is known of one, for the overview.
func (w *writer) scheme(s *spec.Scheme) {
	address := func(keyword, url string) phrase {
		if url == "" {
			return phrase{}
		}
		return fact(text(keyword), code(url))
	}
	w.item(w.id("authentication."+s.Name), schemeHead(s), func() {
		w.describe(s.Description)
		w.facts(placeOf(s), address("openIdConnectUrl", s.OpenIDConnectURL))
		for _, flow := range s.Flows {
			w.fold("oc-api-option", "", code(flow.Name), false, func() {
				w.facts(address("authorizationUrl", flow.AuthorizationURL), address("tokenUrl", flow.TokenURL), address("refreshUrl", flow.RefreshURL))
				if len(flow.Scopes) == 0 {
					return
				}
				w.label(message("scopes"))
				w.tags(`<ul class="oc-api-fields oc-api-values">`)
				for _, scope := range flow.Scopes {
					w.item("", code(scope.Name), func() { w.describe(scope.Description) })
				}
				w.tags("</ul>")
			})
		}
	})
}
