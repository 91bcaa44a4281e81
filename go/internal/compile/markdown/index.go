package markdown

import (
	"html"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
)

// index finds the sections and ids of a page in its finished HTML. That way they take in whatever
// partials, authored tags and the caller's extensions have added. It writes over buffer.
func (d *Document) index(markup string, isPost bool, buffer []byte) {
	x := indexer{doc: d, headingIDs: setOf(d.HeadingIDs), buffer: buffer[:0]}
	x.titleAhead = d.Title != "" && !isPost
	for markup != "" {
		text, rest, _ := strings.Cut(markup, "<")
		x.text(text)
		// Half of all tags are those of highlighted tokens, which have no id.
		if token := len(`span class="tk">`); len(rest) > token && strings.HasPrefix(rest, `span class="t`) && rest[token-2:token] == `">` {
			markup = rest[token:]
			continue
		}
		var tag string
		tag, markup, _ = strings.Cut(rest, ">")
		switch name, attrs, _ := strings.Cut(tag, " "); name {
		// The commonest tags are spared the look-ups.
		case "/span", "/code", "/strong":
		case "span", "code", "strong":
			x.noteIDs(name, attrs)
		case "a":
			x.noteIDs(name, attrs)
			x.startLink(attrs)
		case "/a":
			x.endLink()
		case "p", "/p", "li", "/li", "td", "/td", "th", "/th", "tr", "/tr":
			x.noteIDs(name, attrs)
			x.separate()
		case "script", "style":
			_, markup, _ = strings.Cut(markup, "</"+name+">")
		default:
			x.tag(name, attrs)
		}
	}
	x.endSection()
}

type indexer struct {
	doc        *Document
	headingIDs map[string]bool
	section    Section
	// buffer holds the section's heading or prose so far, and code its code.
	buffer, code      []byte
	inCode, inHeading bool
	// The h1 that gave the page its title is no part of a section.
	titleAhead, inTitle bool
	// link is the Ref of the link that is open, whose text starts at linkStart in buffer.
	link      *Ref
	linkStart int
}

func (x *indexer) text(text string) {
	switch {
	case x.inTitle:
	case x.inCode:
		x.code = append(x.code, text...)
	case text == "\n":
		x.separate()
	default:
		x.buffer = append(x.buffer, withoutMessages(text)...)
	}
}

func (x *indexer) tag(name, attrs string) {
	id := x.noteIDs(name, attrs)
	switch bare := strings.TrimPrefix(name, "/"); {
	case name == "h1" && x.titleAhead:
		x.inTitle, x.titleAhead = true, false
	case name == "/h1" && x.inTitle:
		x.inTitle = false
	case dom.IsHeading(name) && id != "":
		x.endSection()
		x.section, x.inHeading = Section{Anchor: id, Level: int(name[1] - '0')}, true
	case dom.IsHeading(bare) && x.inHeading:
		x.section.Heading, x.buffer, x.inHeading = plain(x.buffer), x.buffer[:0], false
	case bare == "pre":
		if x.inCode = name == "pre"; x.inCode && len(x.code) > 0 {
			x.code = append(x.code, '\n')
		}
	case name == "br" || dom.IsBlock(bare):
		x.separate()
	}
}

func (x *indexer) startLink(attrs string) {
	if _, kind, index, _ := dom.CutMark(attrs); kind != 0 && kind != dom.MessageMark && index < len(x.doc.Refs) {
		x.link, x.linkStart = &x.doc.Refs[index], len(x.buffer)
	}
}

func (x *indexer) endLink() {
	if x.link != nil && x.linkStart <= len(x.buffer) {
		x.link.Text = plain(x.buffer[x.linkStart:])
	}
	x.link = nil
}

func (x *indexer) separate() {
	if n := len(x.buffer); n > 0 && x.buffer[n-1] != '\n' {
		x.buffer = append(x.buffer, '\n')
	}
}

// noteIDs lists the anchors that a start tag makes, and returns its id.
func (x *indexer) noteIDs(name, attrs string) string {
	id := attribute(attrs, `id="`)
	if id != "" && !x.headingIDs[id] {
		x.doc.OtherIDs = append(x.doc.OtherIDs, id)
	}
	if name == "a" {
		if anchor := attribute(attrs, `name="`); anchor != "" {
			x.doc.OtherIDs = append(x.doc.OtherIDs, anchor)
		}
	}
	return id
}

// attribute returns the value after a prefix such as `id="`. No value holds a quotation mark.
func attribute(attrs, prefix string) string {
	for len(attrs) > len(prefix) {
		value, found := strings.CutPrefix(attrs, prefix)
		if found {
			value, _, _ = strings.Cut(value, `"`)
			return strings.Clone(html.UnescapeString(value))
		}
		_, attrs, _ = strings.Cut(attrs, `" `)
	}
	return ""
}

func (x *indexer) endSection() {
	x.section.Text, x.section.Code = plain(x.buffer), plain(x.code)
	if x.section != (Section{}) {
		x.doc.Sections = append(x.doc.Sections, x.section)
	}
	x.buffer, x.code, x.link = x.buffer[:0], x.code[:0], nil
}

func plain(escaped []byte) string { return strings.TrimSpace(html.UnescapeString(string(escaped))) }
