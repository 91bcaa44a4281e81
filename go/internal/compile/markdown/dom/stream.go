package dom

import (
	"bytes"
	"strings"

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

// WriteAuthored writes HTML that was typed. Each element is passed to prepare before it is added,
// as is a Group that holds the text of each comment.
func (s *Stream) WriteAuthored(source []byte, prepare func(node *Node, offset int)) {
	tokens := html.NewTokenizer(bytes.NewReader(source))
	tokens.AllowCDATA(bytes.Contains(source, []byte("<svg")))
	for offset := 0; ; offset += len(tokens.Raw()) {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken:
			s.WriteText(string(tokens.Raw()))
			return
		case html.TextToken:
			s.WriteText(string(tokens.Text()))
		case html.CommentToken:
			node := Node{Kind: Group, Text: strings.TrimSpace(string(tokens.Text()))}
			if prepare(&node, offset); node.Kind != Group {
				s.Add(node)
			}
		case html.EndTagToken:
			s.Close(Node{Name: elementOf(tokens).Name, Authored: true})
		case html.StartTagToken, html.SelfClosingTagToken:
			node := elementOf(tokens)
			node.Authored = true
			if prepare(&node, offset); kind == html.SelfClosingTagToken {
				tokens.NextIsNotRawText()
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
