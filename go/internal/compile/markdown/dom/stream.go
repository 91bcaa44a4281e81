package dom

import (
	"bytes"
	"iter"
	"regexp"

	"golang.org/x/net/html"
)

// Stream is HTML as goldmark's renderers write it, with marks for the steps that HTML cannot
// express: components, and typed tags, which may be unbalanced. A page with no steps needs no tree.
type Stream struct {
	bytes.Buffer
	steps []step
}

type step struct {
	action action
	node   Node
}

type action uint8

const (
	openNode action = iota
	closeNode
	addNode
	addGap
)

func (s *Stream) step(action action, node Node) {
	s.WriteString(Mark(stepMark, len(s.steps)))
	s.steps = append(s.steps, step{action, node})
}

// Open starts a node, which holds what is written until its Close.
func (s *Stream) Open(node Node) { s.step(openNode, node) }

// Close ends the latest open node that has the same name, and is authored if this one is.
func (s *Stream) Close(node Node) { s.step(closeNode, node) }

// Add adds a whole node.
func (s *Stream) Add(node Node) { s.step(addNode, node) }

// Gap adds the space between two tags, which is kept only where a reader could see it.
func (s *Stream) Gap() { s.step(addGap, Node{}) }

// IsPlain reports whether the stream is only HTML.
func (s *Stream) IsPlain() bool { return len(s.steps) == 0 }

// WriteText writes text, escaped.
func (s *Stream) WriteText(text string) { s.WriteString(Escape(text)) }

// token is a piece of HTML that was typed, from Start up to End.
type token struct {
	*html.Tokenizer
	kind       html.TokenType
	start, end int
}

// tokenize splits typed HTML. Its last token is an error, which holds any unfinished tag.
func tokenize(source []byte) iter.Seq[token] {
	return func(yield func(token) bool) {
		t := token{Tokenizer: html.NewTokenizer(bytes.NewReader(source))}
		t.AllowCDATA(bytes.Contains(source, []byte("<svg")))
		for {
			t.kind = t.Next()
			t.start, t.end = t.end, t.end+len(t.Raw())
			// As text, a comment in a fallback would be published.
			if t.kind == html.SelfClosingTagToken || t.kind == html.StartTagToken && opensFallback.Match(t.Raw()) {
				t.NextIsNotRawText()
			}
			if !yield(t) || t.kind == html.ErrorToken {
				return
			}
		}
	}
}

var opensFallback = regexp.MustCompile(`^<(?i:iframe|noscript|noembed|noframes|title)[\s>]`)

// Comments yields the start and end of each comment in HTML, and of what browsers take for one.
func Comments(source []byte) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for t := range tokenize(source) {
			if (t.kind == html.CommentToken || t.kind == html.DoctypeToken) && !yield(t.start, t.end) {
				return
			}
		}
	}
}

// WriteAuthored writes HTML that was typed. Each element is passed to prepare before it is added,
// with its place in source, as is an empty Group for each comment.
func (s *Stream) WriteAuthored(source []byte, prepare func(node *Node, start, end int)) {
	for t := range tokenize(source) {
		switch t.kind {
		case html.ErrorToken:
			s.WriteText(string(t.Raw()))
		case html.TextToken:
			s.WriteText(string(t.Text()))
		case html.CommentToken:
			node := Node{Kind: Group}
			if prepare(&node, t.start, t.end); node.Kind != Group {
				s.Add(node)
			}
		case html.EndTagToken:
			s.Close(Node{Name: elementOf(t.Tokenizer).Name, Authored: true})
		case html.StartTagToken, html.SelfClosingTagToken:
			node := elementOf(t.Tokenizer)
			node.Authored = true
			if prepare(&node, t.start, t.end); t.kind == html.SelfClosingTagToken {
				s.Add(node)
			} else {
				s.Open(node)
			}
		}
	}
}

func elementOf(tokens *html.Tokenizer) Node {
	name, more := tokens.TagName()
	node := Node{Kind: Element, Name: ElementName(string(name))}
	for more {
		var key, value []byte
		key, value, more = tokens.TagAttr()
		node.Attrs = append(node.Attrs, Attr{string(key), string(value)})
	}
	return node
}

// Buffered returns the number of bytes written.
func (s *Stream) Buffered() int { return s.Len() }

// Flush does nothing. With Buffered, it lets goldmark write to a Stream directly.
func (s *Stream) Flush() error { return nil }

// Reuse gives an empty stream a buffer to write over.
func (s *Stream) Reuse(buffer []byte) { s.Buffer = *bytes.NewBuffer(buffer[:0]) }
