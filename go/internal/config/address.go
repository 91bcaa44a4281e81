package config

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// checkBaseURL leaves a path that starts and ends with a slash.
func checkBaseURL(written *Text, diags *diag.List) {
	base := strings.TrimSpace(written.Value)
	if route.IsExternal(base) || strings.ContainsAny(base, `?#\"<>`) {
		diags.Add(diag.InvalidValue, written.At, fmt.Sprintf("the base URL %q is not a path", base),
			"Write a path such as /manual/. The origin belongs in url.")
		base = ""
	}
	written.Value = route.Join(route.Unescape(base), "/")
}

// checkURL leaves an origin, or "".
func checkURL(written *Text, diags *diag.List) {
	if written.Value = strings.TrimSpace(written.Value); written.Value == "" {
		return
	}
	switch parsed, err := url.Parse(written.Value); {
	case err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https":
		diags.Add(diag.InvalidValue, written.At, fmt.Sprintf("the url %q is not an origin", written.Value), "Write it as https://docs.example.org.")
		written.Value = ""
	case strings.Trim(parsed.Path, "/") != "":
		diags.Add(diag.InvalidValue, written.At, fmt.Sprintf("the url %q has a path", written.Value),
			fmt.Sprintf("Write url: %s://%s and baseUrl: %s.", parsed.Scheme, parsed.Host, route.Join(parsed.Path, "/")))
	default:
		written.Value = parsed.Scheme + "://" + parsed.Host
	}
}
