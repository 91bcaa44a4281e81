package openapi

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/request"
	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Module has the style sheet and the components that only the pages of an API load.
const Module = "@octavo/theme/api"

// operation writes one in three parts, so that its samples can follow the introduction or stand beside the text.
func (w *writer) operation(op *spec.Operation) {
	var call *request.Request
	if !op.IsWebhook {
		call = request.New(op)
	}
	endpoint := join(" ", methodOf(op), pathOf(op), flag(op.IsWebhook, "webhook"), flag(op.Deprecated, "deprecated"))
	w.tags(endpoint.html)
	w.paragraph(endpoint.md)
	bar := element("div", "oc-api-endpoint", w.cut("oc-api-address"))
	if call != nil && call.SuitsFetch() && w.settings.TryIt.Or(true) {
		call.API = w.settings.Path.Value
		bar.Children = append(bar.Children, &dom.Node{
			Kind: dom.Component, Name: "TryIt", Import: &manifest.Import{Module: Module, Export: "TryIt"},
			Attrs: []dom.Attr{{Name: "request", Value: &call.APIRequest}},
		})
	}
	w.introduce(op.Description)
	w.Excerpt = cmp.Or(w.Excerpt, op.Method+" "+op.Path)
	w.facts(fact(message("documentation"), external(op.Documentation)))
	introduction := element("div", "oc-api-introduction", bar, w.cut("oc-api-description"))

	w.security(op.Security)
	w.exchange(op, 0, "")
	if len(op.Callbacks) > 0 {
		w.heading(0, "callbacks", message("callbacks"))
	}
	for _, callback := range op.Callbacks {
		title := join(" ", text(callback.Name), methodOf(callback.Operation), pathOf(callback.Operation))
		w.fold("oc-api-card", w.id("callback-"+callback.Name), title, false, func() {
			w.describe(cmp.Or(callback.Description, spec.Markdown{Text: callback.Summary, At: callback.At}))
			w.exchange(callback.Operation, 1, callback.Name+"-")
		})
	}
	details := w.cut("oc-api-details")
	samples := element("div", "oc-api-samples", slices.Concat(w.requestSamples(op, call), w.responseSamples(op))...)
	w.Nodes = []*dom.Node{element("div", "oc-api", introduction, samples, details)}
}

// exchange writes the parameters, the body and the responses of an operation or a callback.
func (w *writer) exchange(op *spec.Operation, below int, prefix string) {
	for _, in := range []string{"path", "query", "header", "cookie"} {
		if own := slices.DeleteFunc(slices.Clone(op.Parameters), func(p *spec.Parameter) bool { return p.In != in }); len(own) > 0 {
			w.heading(below, prefix+in+"-parameters", message(in+"Parameters"))
			w.parameters(own, place{anchor: prefix + in, direction: spec.ToServer})
		}
	}
	// The API is the client of a webhook, and yet the side that may send what is read-only.
	sent, answered := spec.ToServer, spec.FromServer
	if op.IsWebhook {
		sent, answered = answered, sent
	}
	if body := op.Body; body != nil {
		w.heading(below, prefix+"request-body", message("requestBody"))
		w.describe(body.Description)
		w.content(body.Content, flag(body.Required, "required"), place{anchor: prefix + "body", direction: sent})
	}
	if len(op.Responses) > 0 {
		w.heading(below, prefix+"responses", message("responses"))
	}
	opened := max(0, slices.IndexFunc(op.Responses, func(r spec.Response) bool { return strings.HasPrefix(r.Status, "2") }))
	for i, response := range op.Responses {
		anchor := prefix + "response-" + response.Status
		w.response(response, i == opened && below == 0, place{anchor: anchor, direction: answered})
	}
}

func (w *writer) parameters(all []*spec.Parameter, at place) {
	w.tags(`<ul class="oc-api-fields">`)
	for _, p := range all {
		w.field(spec.Field{Name: p.Name, Schema: p.Schema, Required: p.Required}, *p, at)
	}
	w.tags("</ul>")
}

// content writes a body. Media types that have one schema are named together, and all but the first of the others are folded.
func (w *writer) content(all []*spec.Media, required phrase, at place) {
	all = request.Preferred(all)
	for i, media := range all {
		isSame := func(other *spec.Media) bool { return other.Schema == media.Schema }
		if slices.IndexFunc(all, isSame) < i {
			continue
		}
		var types []phrase
		for _, other := range all[i:] {
			if isSame(other) {
				types = append(types, code(other.Type))
			}
		}
		inside, schema := func() {}, phrase{}
		if s := media.Schema; s != nil {
			schema = w.typeOf(s, 1).styled("oc-api-type")
			inside = func() {
				w.describe(s.Description)
				w.body(s, at)
			}
		}
		if i > 0 && media.Schema != nil {
			w.fold("oc-api-option", "", join(" ", append(types, schema)...), false, inside)
			continue
		}
		line := join(" ", schema, required, join(" ", types...).styled("oc-api-types"))
		w.tags(`<p class="oc-api-media">`, line.html, "</p>")
		w.paragraph(line.md)
		inside()
	}
}

func statusOf(status string) phrase {
	return text(status).styled("oc-api-status oc-api-s" + strconv.Itoa(max(0, strings.IndexAny("012345", status[:min(1, len(status))]))))
}

func (w *writer) response(r spec.Response, isOpen bool, at place) {
	const maxTitleLength = 80
	number, _ := strconv.Atoi(r.Status)
	title, description := http.StatusText(number), r.Description
	if short := strings.TrimSpace(description.Text); short != "" && len(short) <= maxTitleLength && isPlain(short) {
		title, description = short, spec.Markdown{}
	}
	head := join(" ", statusOf(r.Status), text(title))
	if head.md = "**" + head.md + "**"; description.Text == "" && len(r.Headers)+len(r.Content)+len(r.Links) == 0 {
		w.tags(`<p class="oc-api-card" id="`, w.id(at.anchor), `">`, head.html, "</p>")
		w.paragraph(head.md)
		return
	}
	w.fold("oc-api-card", w.id(at.anchor), head, isOpen, func() {
		w.describe(description)
		if w.content(r.Content, phrase{}, at); len(r.Headers) > 0 {
			w.label(message("headerParameters"))
			w.parameters(r.Headers, place{anchor: at.anchor + "-header", direction: at.direction})
		}
		w.links(r.Links)
	})
}

// label heads a part of a fold.
func (w *writer) label(title phrase) {
	w.tags(`<p class="oc-api-label">`, title.html, "</p>")
	w.paragraph(title.md + ":")
}

func (w *writer) links(all []spec.ResponseLink) {
	if all = slices.DeleteFunc(slices.Clone(all), func(link spec.ResponseLink) bool { return w.linkTarget(link) == nil }); len(all) == 0 {
		return
	}
	w.label(message("related"))
	w.tags(`<ul class="oc-api-fields">`)
	for _, link := range all {
		target := w.linkTarget(link)
		w.item("", join(" ", code(link.Name), w.linkTo(w.pageOf[target], text(titleOf(target)))), func() { w.describe(link.Description) })
	}
	w.tags("</ul>")
}

// linkTarget returns nil for an operation that is not in this reference.
func (w *writer) linkTarget(link spec.ResponseLink) *spec.Operation {
	pointer, isLocal := strings.CutPrefix(route.Unescape(link.OperationRef), "#/paths/")
	if !isLocal {
		return w.byID[link.OperationID]
	}
	path, method, _ := strings.Cut(pointer, "/")
	return w.findOperation(method + " " + strings.NewReplacer("~1", "/", "~0", "~").Replace(path))
}
