package syntax

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Alerts makes an admonition of a quote that opens with a marker such as [!NOTE].
var Alerts goldmark.Extender = alertMarkers{}

// alertMarkers takes the marker out of a quote's first paragraph, before its inlines are parsed.
type alertMarkers struct{}

func (p alertMarkers) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithParagraphTransformers(util.Prioritized(p, priorityFirst)))
	addTransformer(m, alertQuotes{}, priorityLast)
}

// The groups are the keyword and a title.
var alertMarker = regexp.MustCompile(`^\s*\[!((?i)note|tip|important|warning|caution)\](?:[ \t]+(\S.*?))?\s*$`)

// alert is a quote, and the admonition that is to replace it.
type alert struct {
	quote      *ast.Blockquote
	admonition *Admonition
}

func (alertMarkers) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	quote, ok := paragraph.Parent().(*ast.Blockquote)
	lines := paragraph.Lines()
	if !ok || paragraph.PreviousSibling() != nil || lines.Len() == 0 {
		return
	}
	first := lines.At(0)
	line := reader.Source()[first.Start:first.Stop]
	match := alertMarker.FindSubmatchIndex(line)
	if match == nil {
		return
	}
	title := &AdmonitionTitle{}
	switch {
	// A comment may run on into the next line, so it stays in the paragraph.
	case bytes.Contains(line, []byte("<!--")) || bytes.Contains(line, []byte("{/")):
		lines.Set(0, text.NewSegment(first.Start+match[4], first.Stop))
	case match[4] >= 0:
		title.Lines().Append(text.NewSegment(first.Start+match[4], first.Start+match[5]))
		fallthrough
	default:
		lines.SetSliced(1, lines.Len())
	}
	quote.InsertBefore(quote, paragraph, title)
	if lines.Len() == 0 {
		quote.RemoveChild(quote, paragraph)
	}
	admonition := &Admonition{Keyword: strings.ToLower(string(line[match[2]:match[3]])), closed: true}
	// GitHub's caution is its gravest alert, where Docusaurus's is a warning.
	if admonition.Keyword == "caution" {
		admonition.Style = "danger"
	}
	file := fileOf(pc, reader)
	file.alerts = append(file.alerts, alert{quote, admonition})
}

// alertQuotes replaces the quotes last, since parsing needs to know that their lines start with >.
type alertQuotes struct{}

func (alertQuotes) Transform(_ *ast.Document, reader text.Reader, pc parser.Context) {
	for _, found := range fileOf(pc, reader).alerts {
		quote, parent := found.quote, found.quote.Parent()
		if parent == nil {
			continue
		}
		for quote.HasChildren() {
			found.admonition.AppendChild(found.admonition, quote.FirstChild())
		}
		parent.ReplaceChild(parent, quote, found.admonition)
	}
}
