package openapi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/request"
	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/compile/highlight"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/tool/slug"
	"github.com/octavo-docs/octavo/go/manifest"
)

// languageGroup is the group of tabs under which the reader's language is stored.
const languageGroup = "api-language"

// figure is a code block in which, unlike in a page's own, no comment has a meaning.
func figure(language, title, source string) *dom.Node {
	html, _ := highlight.Append(nil, language, source) // What stalls the lexer is shown plain.
	block := element("figure", "oc-code")
	if block.Set("data-language", language); title != "" {
		block.Children = append(block.Children, dom.NewElement("figcaption", nil, dom.NewText(title)))
	}
	pre := dom.NewElement("pre", []dom.Attr{{Name: "tabindex", Value: "0"}}, dom.NewElement("code", nil, &dom.Node{Kind: dom.Markup, HTML: html}))
	block.Children = append(block.Children, pre)
	return block
}

func (w *writer) fence(title phrase, language, source string) {
	fence := fenceFor(source, 3)
	w.paragraph(title.md + ":\n\n" + fence + slug.Of(language) + "\n" + source + "\n" + fence)
}

// tabs collects those of one panel.
type tabs struct {
	values *slug.Slugger
	items  []*dom.Node
}

func (t *tabs) add(label string, children ...*dom.Node) {
	if t.values == nil {
		t.values = slug.New()
	}
	attrs := []dom.Attr{{Name: "value", Value: t.values.Unique(strings.ToLower(label))}, {Name: "label", Value: label}}
	t.items = append(t.items, &dom.Node{Kind: dom.Component, Name: "TabItem", Attrs: attrs, Children: children})
}

// panel returns the tabs under a title, or nothing if there are none.
func (t *tabs) panel(title phrase, group string) []*dom.Node {
	if t.items == nil {
		return nil
	}
	all := &dom.Node{Kind: dom.Component, Name: "Tabs", Children: t.items}
	all.SetUnlessEmpty("groupId", group)
	return []*dom.Node{element("div", "oc-api-panel", element("p", "oc-api-panel-title", dom.NewText(title.label)), all)}
}

// requestSamples gives the file's own samples and then, in the languages that those lack, generated ones. A webhook,
// whose call is nil, has its payload.
func (w *writer) requestSamples(op *spec.Operation, call *request.Request) []*dom.Node {
	var samples []spec.CodeSample
	for _, own := range op.CodeSamples {
		own.Label, own.Language = cmp.Or(own.Label, own.Language), strings.ToLower(own.Language)
		own.Language = cmp.Or(map[string]string{"curl": "bash", "node": "javascript", "node.js": "javascript", "c#": "csharp"}[own.Language], own.Language)
		samples = append(samples, own)
	}
	if call != nil {
		for _, generated := range call.Samples(w.origin) {
			if !slices.ContainsFunc(samples, func(own spec.CodeSample) bool { return strings.EqualFold(own.Label, generated.Label) }) {
				samples = append(samples, generated)
			}
		}
	}
	var languages, bodies tabs
	for i, sample := range samples {
		languages.add(sample.Label, figure(sample.Language, "", sample.Source))
		// The generated ones all say the same.
		if i <= len(op.CodeSamples) {
			w.fence(join(" · ", message("request"), text(sample.Label)), sample.Language, sample.Source)
		}
	}
	if op.Body != nil {
		direction := map[bool]spec.Direction{false: spec.ToServer, true: spec.FromServer}[op.IsWebhook]
		for i, media := range request.Preferred(op.Body.Content) {
			// The samples hold the first example.
			if call != nil && len(media.Examples) <= 1 && (i == 0 || media.Examples == nil) {
				continue
			}
			for _, example := range request.Examples(media, direction) {
				label := cmp.Or(example.Label, media.Type)
				bodies.add(label, figure(request.Language(media), "", example.Text))
				w.fence(join(" · ", message("requestBody"), text(label)), request.Language(media), example.Text)
			}
		}
	}
	return slices.Concat(languages.panel(message("request"), languageGroup), bodies.panel(message("requestBody"), ""))
}

// responseSamples has a tab for each status with a body. An example is made only for the first media type.
func (w *writer) responseSamples(op *spec.Operation) []*dom.Node {
	var statuses tabs
	for _, response := range op.Responses {
		var figures []*dom.Node
		for i, media := range request.Preferred(response.Content) {
			var examples []manifest.APIExample
			if i == 0 || media.Examples != nil {
				examples = request.Examples(media, map[bool]spec.Direction{false: spec.FromServer, true: spec.ToServer}[op.IsWebhook])
			}
			for _, example := range examples {
				title := example.Label
				if i > 0 {
					title = strings.TrimSuffix(media.Type+" · "+title, " · ")
				}
				figures = append(figures, figure(request.Language(media), title, example.Text))
				w.fence(join(" · ", message("response"), text(response.Status), text(title)), request.Language(media), example.Text)
			}
		}
		if figures != nil {
			statuses.add(response.Status, figures...)
		}
	}
	return statuses.panel(message("response"), "")
}
