package openapi

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/slug"
	"github.com/octavo-docs/octavo/go/manifest"
)

// writer makes the body of one page, as markup and as Markdown at once.
type writer struct {
	*Reference
	markdown.Fragment
	*buffers
	// margin starts each line of Markdown within a list.
	margin string
	// level is that of the page's main headings, and idPrefix starts its ids.
	level    int
	idPrefix string
	anchors  *slug.Slugger
	firstRef int
	// refOf holds the index of the Ref that leads to a page.
	refOf map[string]int
	// shown holds the shapes whose structure the page has shown, and rows counts the fields.
	shown       map[*spec.Schema]bool
	shownAsBody map[shownBody]bool
	rows        int
	// subject is the schema whose page this is, or nil.
	subject *spec.Schema
}

// buffers are kept from page to page, since growing them is much of the cost of one.
type buffers struct{ html, md bytes.Buffer }

var idleBuffers = sync.Pool{New: func() any { return new(buffers) }}

func (r *Reference) maker(write func(*writer)) markdown.FragmentMaker {
	return func(firstRef int) markdown.Fragment {
		w := &writer{Reference: r, level: 2, anchors: slug.New(), firstRef: firstRef, refOf: map[string]int{}, shown: map[*spec.Schema]bool{}, shownAsBody: map[shownBody]bool{}}
		w.buffers = idleBuffers.Get().(*buffers)
		defer idleBuffers.Put(w.buffers)
		w.html.Reset()
		w.md.Reset()
		if write(w); w.Nodes == nil {
			w.Nodes = []*dom.Node{w.cut("oc-api-page")}
		}
		w.Modules = []manifest.Module{{Specifier: Module, File: r.settings.Spec.At.File}}
		w.Markdown = strings.TrimSpace(w.md.String())
		return w.Fragment
	}
}

// cut returns an element with the markup that has been written since the last.
func (w *writer) cut(class string) *dom.Node {
	html := w.html.String()
	w.html.Reset()
	w.Searchable += html
	return element("div", class, markup(html))
}

func element(tag, class string, children ...*dom.Node) *dom.Node {
	return dom.NewElement(tag, []dom.Attr{{Name: "class", Value: class}}, children...)
}

func markup(html string) *dom.Node { return &dom.Node{Kind: dom.Markup, HTML: []byte(html)} }

// tags writes markup alone.
func (w *writer) tags(parts ...string) {
	for _, part := range parts {
		w.html.WriteString(part)
	}
}

// paragraph writes Markdown alone.
func (w *writer) paragraph(text string) {
	w.md.WriteString("\n")
	for line := range strings.Lines(text) {
		if line != "\n" {
			w.md.WriteString(w.margin)
		}
		w.md.WriteString(line)
	}
	w.md.WriteString("\n")
}

// id returns one that is unique on the page.
func (w *writer) id(name string) string {
	return w.anchors.Unique(w.idPrefix + strings.Map(func(r rune) rune {
		if r == '.' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '-'
	}, name))
}

// heading writes one that is so many levels below the page's main ones, and returns its id.
func (w *writer) heading(below int, name string, text phrase) string {
	level, id := min(w.level+below, 6), w.id(name)
	tag := "h" + strconv.Itoa(level)
	w.tags("<", tag, ` class="oc-api-heading" id="`, id, `">`, text.html, markdown.HeadingLink(id, cmp.Or(text.label, name)), "</", tag, ">")
	w.paragraph(strings.Repeat("#", level) + " " + text.md)
	return id
}

// linkTo leads to a page of the reference.
func (w *writer) linkTo(page string, text phrase) phrase {
	if _, ok := w.refOf[page]; !ok {
		w.refOf[page] = w.firstRef + len(w.Refs)
		w.Refs = append(w.Refs, markdown.Ref{Kind: markdown.LinkRef, Dest: w.addressOf(page), At: w.At})
	}
	return linked(text, dom.Mark(dom.LinkMark, w.refOf[page]), "")
}

func (w *writer) addressOf(page string) string {
	return "@site/" + route.Escape(path.Join(w.Dir, page)) + ".md"
}

// isPlain reports whether a description is a sentence that needs no parser, as most are.
func isPlain(text string) bool {
	for i, r := range text {
		endsSentence := r == '.' && (i+1 == len(text) || text[i+1] == ' ')
		if !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r) && !endsSentence && !strings.ContainsRune(" ,;()'?/%-", r)) {
			return false
		}
	}
	return true
}

// describe writes a description other than the page's main one.
func (w *writer) describe(text spec.Markdown) {
	switch {
	case text.Text == "":
	case isPlain(text.Text):
		w.tags("<p>", text.Text, "</p>")
		w.paragraph(text.Text)
	default:
		compiled, ok := w.snippets.Load(text)
		if !ok {
			compiled, _ = w.snippets.LoadOrStore(text, w.minor.Compile(text.At.File, text.Text))
		}
		w.snippet(compiled.(markdown.Snippet), text)
	}
}

// introduce writes the description that opens a page. Its headings are the page's own.
func (w *writer) introduce(text spec.Markdown) {
	if text.Text == "" || w.idPrefix != "" {
		w.describe(text)
		return
	}
	compiled := w.main.Compile(text.At.File, text.Text)
	for _, id := range compiled.HeadingIDs {
		w.anchors.Unique(id)
	}
	w.Excerpt, w.Headings = cmp.Or(w.Excerpt, compiled.Excerpt), compiled.Headings
	w.snippet(compiled, text)
}

func (w *writer) snippet(compiled markdown.Snippet, text spec.Markdown) {
	inFile := func(inText diag.Position) diag.Position {
		if text.KeepsLines {
			return diag.Position{File: text.At.File, Line: text.At.Line + inText.Line}
		}
		return text.At
	}
	compiled = compiled.From(w.firstRef + len(w.Refs))
	for _, ref := range compiled.Refs {
		if ref.At = inFile(ref.At); strings.HasPrefix(ref.Dest, "#") {
			ref.Kind, ref.Dest = markdown.LinkRef, w.redocAddress(ref.Dest)
		} else if _, original, isCopy := strings.Cut(text.At.File, "/"+CopyDir+"/"); isCopy {
			ref.Dest = w.asFromOriginal(ref.Dest, original)
		}
		w.Refs = append(w.Refs, ref)
	}
	for _, d := range compiled.Diagnostics {
		// Other tools show such a description, and its readers may be unable to change it.
		if d.Position = inFile(d.Position); d.Code != diag.InternalError && d.Code != diag.LimitExceeded {
			d.Level = diag.Warning
		}
		w.Diagnostics = append(w.Diagnostics, d)
	}
	w.tags(compiled.HTML)
	w.paragraph(compiled.Markdown)
}

// redocAddress reads the anchors by which descriptions lead to the parts of a reference that is all one page.
func (w *writer) redocAddress(anchor string) string {
	steps := strings.Split(route.Unescape(strings.TrimPrefix(anchor[1:], "/")), "/")
	last := steps[len(steps)-1]
	tag := cmp.Or(w.byTag[last], w.byTag[strings.ReplaceAll(last, "-", " ")])
	switch {
	case len(steps) == 1:
	case (slices.Contains(steps, "operation") || slices.Contains(steps, "operations") || w.byTag[steps[0]] != nil) && w.byID[last] != nil:
		return w.addressOf(w.pageOf[w.byID[last]])
	case steps[0] == "tag" && tag != nil:
		return w.addressOf(tag.page)
	case (slices.Contains(steps, "schemas") || steps[0] == "schema") && w.schemaOf[last] != nil:
		return w.addressOf(w.pageOf[w.schemaOf[last]])
	case steps[0] == "section":
		return w.addressOf(overviewPage) + "#" + slug.Of(last)
	}
	return anchor
}

// asFromOriginal lets a relative link to a file, in a copy of the description, lead where it does in the original
// or, if that is among the docs, to the same file of this version.
func (w *writer) asFromOriginal(address, original string) string {
	file, _, _ := strings.Cut(address, "#")
	if strings.ContainsAny(file[:min(1, len(file))], "/@") || strings.Contains(file, ":") || path.Ext(file) == "" {
		return address
	}
	name := path.Join(path.Dir(original), file)
	if inDocs, ok := source.Below(w.settings.Root, name); ok {
		name = path.Join(w.versionDir, inDocs)
	}
	return "@site/" + name + address[len(file):]
}
