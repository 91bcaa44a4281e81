package syntax

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// comments parses comments. A comment hides all up to its end, whatever blocks lie between.
// Goldmark finds blocks first, so a comment that outruns its block is blanked out of the source,
// and the file is parsed again.
type comments struct{ mdx bool }

func (p comments) Extend(m goldmark.Markdown) {
	addInlineParser(m, p, priorityAfterHeadingID)
	if !p.mdx {
		addTransformer(m, p, priorityFirst)
	}
}

// commentState is what one parse has found out about comments.
type commentState struct {
	found []foundComment
	// scanned counts the bytes read in search of their ends.
	scanned int
}

type foundComment struct {
	Span
	// irregular is set if the parser cannot take the comment as it stands.
	irregular bool
	// mistake tells why its end is in doubt, and hint how to correct that.
	mistake, hint string
}

// spelling is one way to write a comment.
type spelling struct {
	opener, closer *regexp.Regexp
	// tokens matches a code span, an opener as its first group, or a closer as its second.
	tokens *regexp.Regexp
	// end is a closer, for messages.
	end string
}

func newSpelling(opener, closer, end string) *spelling {
	return &spelling{
		opener: regexp.MustCompile("^" + opener), closer: regexp.MustCompile(closer), end: end,
		tokens: regexp.MustCompile("`[^`]+`|(" + opener + ")|(" + closer + ")"),
	}
}

var (
	htmlComment = newSpelling(`<!--`, `--!?>`, "-->")
	// Within a quote, its markers may lie between a brace and the comment.
	jsxComment = newSpelling(`\{[\s>]*/\*`, `\*/[\s>]*\}`, "*/}")
	// formattedComment is what Prettier makes of a JSX comment in an .md file: {/_ a _/} or {/\* a \*/}.
	formattedComment = newSpelling(`\{/(?:_|\\\*)+`, `(?:_|\\?\*)/\}`, "*/}")
	// definitionComment is a link definition that serves as a comment. Directly below text it is no definition.
	definitionComment = regexp.MustCompile(`^\[(?://|comment)\]:[ \t]*(?:#|<>)[ \t]*[("'].*[)"']\s*$`)
	firstWord         = regexp.MustCompile(`^[^\s}]{0,200}\}?`)
	truncateMarker    = regexp.MustCompile(`^\{/[*_\\ \t]+truncate[*_\\ \t]+/\}`)
)

func (comments) Trigger() []byte { return []byte("<{[") }

func (p comments) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, here := block.PeekLine()
	if len(line) < 2 || !bytes.ContainsAny(line[1:2], "!/c \t\n") {
		return nil
	}
	file := fileOf(pc, block)
	var comment foundComment
	switch {
	case line[0] == '[':
		if block.PrecendingCharacter() != '\n' && block.PrecendingCharacter() != ' ' || !definitionComment.Match(line) {
			return nil
		}
		comment.Span = Span{Start: here.Start, End: here.Start + len(bytes.TrimSpace(line))}
	case line[0] == '<' || p.mdx || truncateMarker.Match(line):
		if comment = file.commentAt(here.Start, parent); comment.End == 0 {
			return nil
		}
	default:
		return nil
	}
	limit := parent.Lines().At(parent.Lines().Len() - 1).Stop
	comment.irregular = comment.irregular || comment.End > limit
	file.comments.found = append(file.comments.found, comment)
	advanceTo(block, min(comment.End, limit))
	file.noteMixed(parent)
	return &Comment{Span: comment.Span, Truncates: IsTruncateMarker(file.Source[comment.Start:comment.End])}
}

// IsTruncateMarker reports whether a comment is the one that ends a post's preview.
func IsTruncateMarker(comment []byte) bool {
	return string(bytes.Trim(comment, "<!->{/*_\\} \t\n")) == "truncate"
}

// Transform finds the comments that start in blocks of raw HTML.
func (comments) Transform(root *ast.Document, reader text.Reader, pc parser.Context) {
	file := fileOf(pc, reader)
	WalkBlocks(root, func(block ast.Node) bool {
		if block, ok := block.(*ast.HTMLBlock); ok {
			raw := file.RawHTML(block)
			for token := range dom.Tokenize(raw.Text) {
				if !token.IsComment() {
					continue
				}
				start, end := token.Start, token.End
				span := Span{Start: raw.Offset(start), End: raw.Offset(end-1) + 1}
				comment := foundComment{Span: span}
				if bytes.HasPrefix(raw.Text[start:], []byte("<!--")) {
					comment = file.commentAt(span.Start, block)
					comment.irregular = comment.irregular || comment.End != span.End || !bytes.HasSuffix(raw.Text[:end], []byte("-->"))
				}
				file.comments.found = append(file.comments.found, comment)
			}
		}
		return true
	})
}

// commentAt returns the comment that starts at an offset in a block. Its End is 0 if there is none.
func (f *File) commentAt(start int, block ast.Node) (comment foundComment) {
	rest, style := f.Source[start:], htmlComment
	switch {
	case bytes.HasPrefix(rest, []byte("<!--")):
	case rest[0] != '{':
		return comment
	case formattedComment.opener.Match(rest):
		style = formattedComment
	case jsxComment.opener.Match(rest), bytes.HasPrefix(bytes.TrimLeft(rest[1:], " \t\n>"), []byte("//")):
		style = jsxComment
		if expr := f.scanner(block).Expr(start, len(f.Source)); expr != nil && !expr.IsComment() {
			return comment
		} else if expr != nil {
			comment.End = expr.End
		}
	default:
		return comment
	}
	opener := style.opener.Find(rest)
	comment.Start = start
	if opener == nil {
		return comment
	}
	inside := start + len(opener)
	if comment.End == 0 {
		comment.End = f.firstEnd(style, start, inside)
	}
	if comment.End >= 0 {
		return f.withNested(comment, style, inside)
	}
	comment.End, comment.irregular = len(f.Source), true
	comment.mistake = "this comment is never closed"
	comment.hint = fmt.Sprintf("End it with %s. If it is meant as text, put it in backticks, or a backslash before it.", style.end)
	return comment
}

// firstEnd returns the end of a comment's first closer, -1 if it has none, or 0 if it is no comment.
func (f *File) firstEnd(style *spelling, start, inside int) int {
	// The dashes of <!--> both open and close it.
	from, rest := start+len("<!"), f.Source[inside:]
	if style != htmlComment {
		from = inside
		// Braces that close on their line with no space inside, as in {/*.js,/*.ts}, are a pattern.
		if word := firstWord.Find(rest); bytes.HasSuffix(word, []byte("}")) && !style.closer.Match(word) {
			return 0
		}
	}
	closer := style.closer.FindIndex(f.Source[from:])
	if closer == nil {
		f.countScan(start, len(f.Source))
		return -1
	}
	f.countScan(start, from+closer[1])
	return from + closer[1]
}

// withNested extends a comment whose first closer belongs to a comment or to code within it, as when
// a whole section has been commented out. It stays as it is if no later closer balances it.
func (f *File) withNested(comment foundComment, style *spelling, inside int) foundComment {
	if inside >= comment.End || !bytes.ContainsAny(f.Source[inside:comment.End], "<{`~") {
		return comment
	}
	end := style.balancedEnd(f.Source, inside)
	if end < 0 {
		f.countScan(comment.Start, len(f.Source))
	}
	if end <= comment.End {
		return comment
	}
	f.countScan(comment.Start, end)
	// Amid a later line, the closer may be an arrow.
	if after, _, _ := bytes.Cut(f.Source[end:], []byte("\n")); !util.IsBlank(after) && bytes.Contains(f.Source[comment.End:end], []byte("\n")) {
		comment.mistake = fmt.Sprintf("this comment may end on line %d or on line %d", f.At(comment.End).Line, f.At(end).Line)
		comment.hint = fmt.Sprintf("Remove the comment marks within it, or put its last %s on a line of its own.", style.end)
	}
	comment.End, comment.irregular = end, true
	return comment
}

// balancedEnd returns the end of the closer that leaves no comment open, or -1. It skips code.
func (s *spelling) balancedEnd(source []byte, offset int) int {
	var fence []byte
	depth := 1
	for line := range bytes.Lines(source[offset:]) {
		start, bare := offset, bytes.Trim(line, " \t\n")
		offset += len(line)
		switch run, info := cutFence(bytes.TrimLeft(bare, "> \t")); {
		case fence == nil && run != nil && !s.closer.Match(info):
			fence = run
			continue
		case fence == nil:
		case bytes.HasPrefix(run, fence), string(bare) == s.end:
			fence = nil
		default:
			continue
		}
		for _, token := range s.tokens.FindAllSubmatchIndex(line, -1) {
			if token[2] >= 0 {
				depth++
			} else if token[4] >= 0 {
				if depth--; depth == 0 {
					return start + token[1]
				}
			}
		}
	}
	return -1
}

// countScan refuses a file in which finding the ends of comments would take quadratic time.
func (f *File) countScan(from, to int) {
	const floor, factor = 1 << 20, 16
	if f.comments.scanned += to - from; f.comments.scanned > floor+factor*len(f.Source) {
		panic(f.tooManyComments(from))
	}
}

func (f *File) tooManyComments(offset int) LimitError {
	return LimitError{At: f.At(offset), Message: "too many comments overlap or are never closed", Hint: "Give each comment one start and one end."}
}

// hideCommentsIn finds the comments in a stretch of a block that no inline parser reads.
func (f *File) hideCommentsIn(span Span, block ast.Node) {
	for at := span.Start; at < span.End; at++ {
		if comment := f.commentAt(at, block); comment.End > 0 {
			comment.irregular = comment.irregular || comment.End > span.End
			f.comments.found, at = append(f.comments.found, comment), comment.End-1
		}
	}
}

// toBlank returns the comments to blank out, given those that were blanked out for this parse.
// One of those may have proved to be code.
func (s *commentState) toBlank(blanked []foundComment) (next []foundComment) {
	slices.SortFunc(s.found, func(a, b foundComment) int { return a.Start - b.Start })
	end := 0
	for _, comment := range s.found {
		if i, was := slices.BinarySearchFunc(blanked, comment.Start, func(c foundComment, start int) int { return c.Start - start }); was {
			comment = blanked[i]
		}
		if comment.irregular && comment.Start >= end {
			next, end = append(next, comment), comment.End
		}
	}
	return next
}

// blankOut returns source with each of the comments as an empty one, of the same length and on one line.
func blankOut(source []byte, comments []foundComment) []byte {
	source = bytes.Clone(source)
	for _, comment := range comments {
		span := source[comment.Start:comment.End]
		for i := range span {
			span[i] = ' '
		}
		copy(span, "<!--")
		if len(span) >= len("<!-->") {
			copy(span[len(span)-len("-->"):], "-->")
		}
	}
	return source
}

func (f *File) reportComments(comments []foundComment) {
	for _, comment := range comments {
		if comment.mistake != "" {
			f.Report(diag.UnclosedComment, comment.Start, comment.mistake, comment.hint)
		}
	}
}

// Comment is an HTML or JavaScript comment.
type Comment struct {
	ast.BaseInline
	Span
	// Truncates is set for the marker that ends a post's preview.
	Truncates bool
}

// KindComment is its kind.
var KindComment = ast.NewNodeKind("Comment")

// Kind implements ast.Node.
func (*Comment) Kind() ast.NodeKind { return KindComment }

// Dump implements ast.Node.
func (n *Comment) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
