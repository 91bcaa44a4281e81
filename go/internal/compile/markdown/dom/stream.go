package dom

import "bytes"

// Stream is HTML as goldmark's renderers write it, with marks for the events that HTML cannot
// express: components, and authored tags, which may be unbalanced. A page with no events needs no tree.
type Stream struct {
	bytes.Buffer
	events []event
}

type event struct {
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

func (s *Stream) record(action action, node Node) {
	s.WriteString(Mark(eventMark, len(s.events)))
	s.events = append(s.events, event{action, node})
}

// isGenerated reports whether n is an element made from Markdown, which a stream takes as HTML.
func (n *Node) isGenerated() bool { return n.Kind == Element && !n.Authored }

// Open starts a node, which holds what is written until its Close.
func (s *Stream) Open(node Node) {
	if node.isGenerated() {
		writeStartTag(&s.Buffer, node.Name, node.Attrs)
	} else {
		s.record(openNode, node)
	}
}

// Close ends the latest open node that has the same name, and is authored if this one is.
func (s *Stream) Close(node Node) {
	if node.isGenerated() {
		writeEndTag(&s.Buffer, node.Name)
	} else {
		s.record(closeNode, node)
	}
}

// Add adds a whole node. An element made from Markdown must hold no component.
func (s *Stream) Add(node Node) {
	if node.isGenerated() {
		node.writeHTML(&s.Buffer)
	} else {
		s.record(addNode, node)
	}
}

// Gap adds the space between two tags, which is kept only where a reader could see it.
func (s *Stream) Gap() { s.record(addGap, Node{}) }

// IsPlain reports whether the stream is only HTML.
func (s *Stream) IsPlain() bool { return len(s.events) == 0 }

// WriteText writes text, escaped.
func (s *Stream) WriteText(text string) { s.WriteString(Escape(text)) }

// Buffered returns the number of bytes written.
func (s *Stream) Buffered() int { return s.Len() }

// Flush does nothing. With Buffered, it lets goldmark write to a Stream directly.
func (s *Stream) Flush() error { return nil }

// Reuse gives an empty stream a buffer to write over.
func (s *Stream) Reuse(buffer []byte) { s.Buffer = *bytes.NewBuffer(buffer[:0]) }
