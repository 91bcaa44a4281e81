package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/compile/unified"
)

// landmarksOf lists what remark has to be told, to read a file as the compiler does.
func landmarksOf(f *syntax.File) (landmarks []unified.Landmark) {
	add := func(kind string, start, end int, value string) {
		landmarks = append(landmarks, unified.Landmark{Kind: kind, Start: start, End: end, Value: value})
	}
	for _, comment := range f.Comments() {
		add("comment", comment.Start, comment.End, "")
	}
	_ = ast.Walk(f.Root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *syntax.Admonition:
			if node.Pos() >= 0 {
				add("admonition", node.Pos(), 0, "")
			}
		case *ast.Heading:
			if node.Level > 1 {
				add("heading", node.Pos(), 0, f.HeadingIDs[node])
			}
		case *ast.CodeBlock:
			lines := node.Lines()
			add("code", lines.At(0).Start, lines.At(lines.Len()-1).Stop, string(lines.Value(f.Source)))
		case *syntax.Omitted:
			if text := bytes.TrimSpace(f.Source[node.Start:min(node.End, len(f.Source))]); bytes.HasPrefix(text, []byte("```")) {
				add("fence", node.Start, node.End, "")
			} else if bytes.HasPrefix(text, []byte("import")) || bytes.HasPrefix(text, []byte("export")) {
				add("statement", node.Start, node.End, "")
			}
		case *syntax.Tag:
			if dom.IsVoid(node.Name) && !bytes.HasSuffix(f.Source[:node.End], []byte("/>")) {
				add("tag", node.Start, node.End, "")
			}
		case *ast.AutoLink:
			if start := startOfAutoLink(f, node); f.Source[start] == '<' {
				add("tag", start, start+len(node.Label(f.Source))+len("<>"), "")
			}
		case *extast.TableCell:
			for _, line := range node.Lines().Sliced(0, node.Lines().Len()) {
				for at := line.Start; at < line.Stop; at++ {
					if f.Source[at] == '|' && !bytes.HasSuffix(f.Source[:at], []byte(`\`)) {
						add("pipe", at, 0, "")
					}
				}
			}
		case *syntax.Formula, *syntax.FormulaBlock:
			tex := syntax.TeXOf(node, f.Source)
			add("formula", tex.Start, tex.End, "")
		case *ast.CodeSpan:
			return ast.WalkSkipChildren, nil
		case *ast.Text:
			for at := node.Segment.Start; at < node.Segment.Stop; at++ {
				if f.Source[at] == '<' {
					add("text", at, 0, "")
				}
			}
		}
		return ast.WalkContinue, nil
	})
	return landmarks
}

// startOfAutoLink returns the offset of a bare address, or of the bracket before one.
func startOfAutoLink(f *syntax.File, link *ast.AutoLink) int {
	label := link.Label(f.Source)
	start, _ := f.OffsetOf(label)
	if bytes.HasSuffix(f.Source[:start], []byte("<")) && bytes.HasPrefix(f.Source[start+len(label):], []byte(">")) {
		return start - 1
	}
	return start
}
