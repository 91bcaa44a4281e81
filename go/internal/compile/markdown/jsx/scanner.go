// Package jsx finds where tags, expressions and import or export statements end in a page, tells
// which names they use, and works out the values of those that need no JavaScript engine.
package jsx

import (
	"bytes"
	"slices"
	"strings"
)

const (
	// maxDepth bounds the nesting of JSX and JavaScript within one construct.
	maxDepth = 200
	// A scan that fails may have read far ahead. Once failures have read the text wasteFactor
	// times over, scans look only shortReach bytes ahead, which keeps the total cost linear.
	wasteFactor = 8
	wasteFloor  = 1 << 20
	shortReach  = 256
)

// Scanner reads constructs at given offsets of one text. It is not safe for concurrent use.
type Scanner struct {
	// Margin is the indentation that the lines of a construct owe to the lists and quotes around it.
	Margin int

	text     []byte
	start    int
	limit    int
	depth    int
	furthest int
	wasted   int
	// comments holds the comments that the latest scan has met, in order.
	comments []Span
}

// Span is a stretch of text, from Start up to End.
type Span struct{ Start, End int }

// NewScanner returns a scanner that sees spaces in place of the first few ">" that open each line.
func NewScanner(text []byte, quotes int) *Scanner {
	// The lexer marks the end of its input in place, and copies it all if there is no room.
	text = append(make([]byte, 0, len(text)+1), text...)
	for line := range bytes.Lines(text) {
		for range quotes {
			if line = bytes.TrimLeft(line, " \t"); len(line) == 0 || line[0] != '>' {
				break
			}
			line[0] = ' '
		}
	}
	return &Scanner{text: text}
}

// Tag returns the tag that starts at start and ends by limit, or nil.
func (s *Scanner) Tag(start, limit int) *Tag {
	s.begin(start, limit)
	tag, ok := s.tag(start, nil)
	if !ok {
		s.Reject()
		return nil
	}
	tag.Comments = s.comments
	return tag
}

// Expr returns the expression in the braces that open at start and close by limit, or nil.
func (s *Scanner) Expr(start, limit int) *Expr {
	s.begin(start, limit)
	expr := s.expr(start, false)
	if expr == nil {
		s.Reject()
	}
	return expr
}

// Reject records that the latest scan was of no use.
func (s *Scanner) Reject() {
	s.wasted += s.furthest
	s.furthest = 0
}

func (s *Scanner) begin(start, limit int) {
	if s.wasted > wasteFloor+wasteFactor*len(s.text) {
		limit = min(limit, start+shortReach)
	}
	s.limit, s.start, s.furthest, s.comments = limit, start, 0, nil
}

// reach notes that the scan has read up to pos.
func (s *Scanner) reach(pos int) {
	s.furthest = max(s.furthest, pos-s.start)
}

// at returns the byte at pos, or 0 past the limit.
func (s *Scanner) at(pos int) byte {
	if pos >= s.limit {
		return 0
	}
	return s.text[pos]
}

// find returns the offset of the next of any of chars, or the limit.
func (s *Scanner) find(pos int, chars string) int {
	found := s.limit
	if i := bytes.IndexAny(s.text[min(pos, s.limit):s.limit], chars); i >= 0 {
		found = pos + i
	}
	s.reach(found)
	return found
}

func (s *Scanner) skipSpace(pos int) int {
	for c := s.at(pos); c == ' ' || c == '\t' || c == '\n'; c = s.at(pos) {
		pos++
	}
	s.reach(pos)
	return pos
}

// Source returns part of what the latest scan has read, without its margin and its comments.
func (s *Scanner) Source(start, end int) string { return s.dedent(s.withoutComments(start, end)) }

func (s *Scanner) withoutComments(start, end int) (text []byte) {
	first, _ := slices.BinarySearchFunc(s.comments, start, func(comment Span, start int) int { return comment.Start - start })
	for _, comment := range s.comments[first:] {
		if comment.End > end {
			break
		}
		// A line break in a comment may end a statement.
		space := byte(' ')
		if bytes.IndexByte(s.text[comment.Start:comment.End], '\n') >= 0 {
			space = '\n'
		}
		text, start = append(append(text, s.text[start:comment.Start]...), space), comment.End
	}
	return append(text, s.text[start:end]...)
}

// dedent removes the margin from each line of text but the first.
func (s *Scanner) dedent(text []byte) string {
	if s.Margin == 0 {
		return string(text)
	}
	return strings.ReplaceAll(string(text), "\n"+strings.Repeat(" ", s.Margin), "\n")
}
