package dom

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// MaxDepth bounds the nesting of elements. Browsers flatten what lies deeper than 512.
const MaxDepth = 400

// ErrTooDeep reports nesting past MaxDepth.
var ErrTooDeep = errors.New("elements are nested too deeply")

// Tree is a stream as a tree.
type Tree struct {
	Root *Node
	// Unclosed lists the authored nodes that had no end tag, and Unopened the end tags of none.
	Unclosed, Unopened []*Node
}

// Build makes a tree of what was written from the offset on.
func (s *Stream) Build(from int) (Tree, error) {
	b := newBuilder()
	tokens := html.NewTokenizer(bytes.NewReader(s.Bytes()[from:]))
	for afterBlock := false; !b.tooDeep; {
		kind := tokens.Next()
		switch kind {
		case html.ErrorToken:
			b.closeFrom(1)
			return b.Tree, nil
		case html.TextToken:
			text := string(tokens.Text())
			if afterBlock {
				// Goldmark starts a new line after each block's tags.
				text = strings.TrimPrefix(text, "\n")
			}
			b.addMarked(text, s.events)
		case html.StartTagToken, html.SelfClosingTagToken, html.EndTagToken:
			node := elementOf(tokens)
			switch kind {
			case html.StartTagToken:
				b.push(&node)
			case html.EndTagToken:
				b.close(&node)
			default:
				b.add(&node)
			}
			afterBlock = blocks[node.Name]
		}
	}
	return Tree{}, ErrTooDeep
}

type builder struct {
	Tree
	open    []frame
	tooDeep bool
	// gapIn is the node in which a space is due, if something inline follows.
	gapIn *Node
}

func newBuilder() *builder {
	root := &Node{Kind: Group}
	return &builder{Tree: Tree{Root: root}, open: []frame{{node: root}}}
}

func (b *builder) Open(node Node)        { b.push(&node) }
func (b *builder) Close(node Node)       { b.close(&node) }
func (b *builder) Add(node Node)         { b.add(&node) }
func (b *builder) WriteText(text string) { b.add(NewText(text)) }

type frame struct {
	node *Node
	// ended is set when the end tag came inside Markdown that began later, as in <b>*a</b>*.
	ended bool
}

func (b *builder) top() *Node { return b.open[len(b.open)-1].node }

func (b *builder) add(node *Node) {
	parent := b.top()
	if b.gapIn == parent && !isBlock(node) && !node.IsBlank() {
		parent.Children = append(parent.Children, NewText("\n"))
	}
	parent.Children, b.gapIn = append(parent.Children, node), nil
}

func (b *builder) addMarked(text string, events []event) {
	for text != "" && !b.tooDeep {
		before, kind, index, after := CutMark(text)
		if kind != eventMark || index >= len(events) {
			b.add(NewText(text[:len(text)-len(after)]))
			text = after
			continue
		}
		if before != "" {
			b.add(NewText(before))
		}
		text = after
		node := events[index].node.Clone()
		switch events[index].action {
		case openNode:
			b.push(node)
		case closeNode:
			b.close(node)
		case addNode:
			b.add(node)
		case addGap:
			b.addGap()
		}
	}
}

func (b *builder) addGap() {
	parent := b.top()
	if len(parent.Children) == 0 || parent.Kind == Component {
		return
	}
	if last := parent.Children[len(parent.Children)-1]; !last.IsBlank() && !isBlock(last) {
		b.gapIn = parent
	}
}

// impliedEnds lists, for an element, the open elements that it ends.
var impliedEnds = map[string]map[string]bool{
	"li": setOf("li"), "dt": setOf("dt dd"), "dd": setOf("dt dd"), "option": setOf("option"), "p": setOf("p"),
	"td": setOf("td th"), "th": setOf("td th"), "tr": setOf("td th tr"),
	"tbody": setOf("td th tr thead tbody"), "tfoot": setOf("td th tr thead tbody"),
}

func (b *builder) push(node *Node) {
	if ends := impliedEnds[node.Name]; node.Authored && ends != nil {
		for i := len(b.open) - 1; b.open[i].node.Authored; i-- {
			if name := b.open[i].node.Name; ends[name] {
				b.closeFrom(i)
			} else if name != "p" && !phrasing[name] {
				break
			}
			i = min(i, len(b.open))
		}
	}
	b.add(node)
	if node.Kind != Element || !voidElements[node.Name] {
		b.open = append(b.open, frame{node: node})
		b.tooDeep = len(b.open) > MaxDepth
	}
}

func (b *builder) close(end *Node) {
	crossed := false
	for i, frame := range slices.Backward(b.open[1:]) {
		if frame.node.Name != end.Name || frame.node.Authored != end.Authored || frame.ended {
			crossed = crossed || !frame.node.Authored
			continue
		}
		if start, ok := frame.node.Pending.(*Tag); ok {
			start.EndTag, _ = end.Pending.(*Tag)
		}
		if b.open[i+1].ended = true; !crossed || !end.Authored {
			b.closeFrom(i + 1)
		}
		return
	}
	if end.Authored {
		b.Unopened = append(b.Unopened, end)
	}
}

// closeFrom closes the open nodes from index i on, and then those that were waiting for them.
func (b *builder) closeFrom(i int) {
	for i > 1 && b.open[i-1].ended {
		i--
	}
	for _, frame := range b.open[i:] {
		if frame.node.Authored && !frame.ended {
			b.Unclosed = append(b.Unclosed, frame.node)
		}
	}
	b.open = b.open[:i]
}
