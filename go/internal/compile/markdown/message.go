package markdown

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/locale/catalog"
)

// message is a text of the interface that a body may show. Locales share a compiled body, so it holds only marks for them.
type message struct{ id, placeholder string }

var (
	headingLinkMessage  = message{"theme.common.headingLinkTitle", "heading"}
	footnoteMessage     = message{"octavo.footnote.reference", "number"}
	footnoteBackMessage = message{"octavo.footnote.back", "number"}
	detailsMessage      = message{id: "octavo.details.summary"}
	doneMessage         = message{id: "octavo.task.done"}
	notDoneMessage      = message{id: "octavo.task.notDone"}

	// messages gives each the index of its mark.
	messages = []message{
		headingLinkMessage, footnoteMessage, footnoteBackMessage, detailsMessage, doneMessage, notDoneMessage,
		{id: "theme.admonition.note"}, {id: "theme.admonition.tip"}, {id: "theme.admonition.info"},
		{id: "theme.admonition.warning"}, {id: "theme.admonition.danger"}, {id: "theme.admonition.caution"},
		{id: "octavo.admonition.important"}, {id: "octavo.admonition.success"}, {id: "octavo.admonition.secondary"},
	}
)

var messageEnd = dom.Mark(dom.MessageEndMark, 0)

// mark stands for the message. The value of its placeholder stays text, and is escaped with what surrounds it.
func (m message) mark(value string) string {
	return dom.Mark(dom.MessageMark, slices.Index(messages, m)) + value + messageEnd
}

// Message returns the mark of any message of the catalog that has no placeholder.
func Message(id string) string {
	index, ok := slices.BinarySearch(catalog.IDs(), id)
	if !ok {
		panic("the catalog has no message " + id)
	}
	return dom.Mark(dom.MessageMark, len(messages)+index) + messageEnd
}

// admonitionMessage finds the default title of a type of admonition.
func admonitionMessage(keyword string) (message, bool) {
	suffix := ".admonition." + strings.ToLower(keyword)
	if i := slices.IndexFunc(messages, func(m message) bool { return strings.HasSuffix(m.id, suffix) }); i >= 0 {
		return messages[i], true
	}
	return message{}, false
}

// messageText returns the message of a mark, given a value that has been escaped already.
func messageText(c *catalog.Catalog, index int, value string, escape func(string) string) string {
	if other := index - len(messages); other >= len(catalog.IDs()) {
		return value
	} else if other >= 0 {
		return escape(c.Text(catalog.IDs()[other]))
	}
	m := messages[index]
	text := c.Text(m.id)
	// A code.json from Docusaurus has these in lower case, since its style sheet writes them in capitals.
	if strings.Contains(m.id, ".admonition.") {
		text = capitalize(text)
	}
	return catalog.Fill(escape(text), m.placeholder, value)
}

func capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

// withoutMessages leaves only what the author wrote.
func withoutMessages(text string) string {
	before, kind, _, after := dom.CutMark(text)
	if kind == 0 {
		return text
	}
	var out strings.Builder
	for ; kind != 0; before, kind, _, after = dom.CutMark(after) {
		out.WriteString(before)
	}
	return out.String() + before
}
