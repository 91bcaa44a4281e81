package dom

import (
	"bytes"
	"iter"
	"regexp"

	"golang.org/x/net/html"
)

// Writer takes nodes in document order. A Stream is one.
type Writer interface {
	Open(Node)
	Close(Node)
	Add(Node)
	WriteText(string)
}

// Token is a piece of HTML that an author wrote, from Start up to End. It is valid until the next one.
type Token struct {
	Start, End int
	kind       html.TokenType
	tokenizer  *html.Tokenizer
}

var opensFallback = regexp.MustCompile(`^<(?i:iframe|noscript|noembed|noframes|title)[\s>]`)

// Tokenize splits HTML that an author wrote.
func Tokenize(source []byte) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		t := Token{tokenizer: html.NewTokenizer(bytes.NewReader(source))}
		t.tokenizer.AllowCDATA(bytes.Contains(source, []byte("<svg")))
		for {
			t.kind = t.tokenizer.Next()
			t.Start, t.End = t.End, t.End+len(t.tokenizer.Raw())
			// Read as text, a comment within an element such as noscript would be published.
			if t.kind == html.SelfClosingTagToken || t.kind == html.StartTagToken && opensFallback.Match(t.tokenizer.Raw()) {
				t.tokenizer.NextIsNotRawText()
			}
			if t.Start < t.End && !yield(t) || t.kind == html.ErrorToken {
				return
			}
		}
	}
}

// IsComment reports whether the token is a comment, or something else that browsers do not show.
func (t Token) IsComment() bool { return t.kind == html.CommentToken || t.kind == html.DoctypeToken }

// IsUnfinished reports whether the token is a tag that lacks its ">".
func (t Token) IsUnfinished() bool { return t.kind == html.ErrorToken }

// Write writes the token. If it is a start tag, its element gets pending.
func (t Token) Write(w Writer, pending Pending) {
	switch t.kind {
	case html.TextToken:
		w.WriteText(string(t.tokenizer.Text()))
	case html.EndTagToken:
		w.Close(Node{Name: elementOf(t.tokenizer).Name, Authored: true})
	case html.StartTagToken, html.SelfClosingTagToken:
		node := elementOf(t.tokenizer)
		if node.Authored, node.Pending = true, pending; t.kind == html.SelfClosingTagToken {
			w.Add(node)
		} else {
			w.Open(node)
		}
	}
}

// Parse returns the nodes of HTML that an author wrote.
func Parse(source []byte) ([]*Node, error) {
	b := newBuilder()
	for token := range Tokenize(source) {
		if token.Write(b, nil); b.tooDeep {
			return nil, ErrTooDeep
		}
	}
	return b.Root.Children, nil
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
