package syntax

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/octavo-docs/octavo/go/internal/tool/slug"
)

// headingIDs reads a trailing {#id}, and gives every other heading the id that Docusaurus would.
type headingIDs struct{ mdx bool }

func (p headingIDs) Extend(m goldmark.Markdown) {
	addInlineParser(m, p, priorityBeforeInlines)
	addTransformer(m, p, priorityLast)
}

func (headingIDs) Trigger() []byte { return []byte(`{<\`) }

var (
	// The last group is the end of any emphasis that the id lies in.
	explicitID = regexp.MustCompile(`^(?:\\?\{#([^{}]+?)\\?\}|\{/\*\s*#([^\s{}]+)[^{}]*\*/\}|<!--\s*#([^\s<>]+)[^<>]*-->)([*_]*\s*)$`)
	// idInCode is an id that ends a code span. Docusaurus heeds it there too.
	idInCode = regexp.MustCompile(`\{#([^{}]+)\}$`)
)

func (p headingIDs) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	if parent.Kind() != ast.KindHeading {
		return nil
	}
	line, here := block.PeekLine()
	match := explicitID.FindSubmatch(line)
	// MDX has dropped an HTML comment by the time that Docusaurus looks for an id.
	if match == nil || p.mdx && match[3] != nil {
		return nil
	}
	block.Advance(len(line) - len(bytes.TrimLeft(match[4], " \t\n")))
	if match[1] != nil {
		return &HeadingID{ID: strings.TrimSpace(Decode(match[1])), Parsed: strings.TrimSpace(idAsParsed(match[1]))}
	}
	// The rest of a comment that gives an id is hidden like any other.
	id, file := string(match[2])+string(match[3]), fileOf(pc, block)
	comment := Span{Start: here.Start, End: here.Start + len(line) - len(match[4])}
	file.comments.found = append(file.comments.found, foundComment{Span: comment})
	return &HeadingID{ID: id, Parsed: id}
}

var (
	idMarkup     = regexp.MustCompile(`[*:&\\]|\b_|_\b`)
	inlineParser = sync.OnceValue(goldmark.DefaultParser)
)

// idAsParsed returns the id in {#id}, which Docusaurus reads as Markdown: {#__init__} is "init".
func idAsParsed(id []byte) string {
	if !idMarkup.Match(id) {
		return string(id)
	}
	source := slices.Concat([]byte("{#"), id, []byte("}"))
	parsed := slugText(inlineParser().Parse(text.NewReader(source)), source)
	return strings.TrimSuffix(strings.TrimPrefix(parsed, "{#"), "}")
}

func (headingIDs) Transform(root *ast.Document, reader text.Reader, pc parser.Context) {
	file := fileOf(pc, reader)
	file.HeadingIDs, file.HeadingAliases = map[*ast.Heading]string{}, map[*ast.Heading]string{}
	slugger := slug.New()
	WalkBlocks(root, func(block ast.Node) bool {
		heading, ok := block.(*ast.Heading)
		if !ok {
			return true
		}
		if explicit := explicitIDOf(heading); explicit != nil {
			file.HeadingIDs[heading] = explicit.ID
			if explicit.Parsed != explicit.ID {
				file.HeadingAliases[heading] = explicit.Parsed
			}
			trimEnd(explicit.PreviousSibling(), file.Source)
			return true
		}
		words := slugText(heading, file.Source)
		if match := idInCode.FindStringSubmatch(words); match != nil {
			file.HeadingIDs[heading] = match[1]
		} else {
			file.HeadingIDs[heading] = slugger.Slug(words)
		}
		return true
	})
	if len(file.HeadingAliases) > 0 {
		file.dropTakenAliases()
	}
}

// dropTakenAliases leaves an id to the heading that has it as its own, or else to the first.
func (f *File) dropTakenAliases() {
	taken := map[string]bool{"": true}
	for _, id := range f.HeadingIDs {
		taken[id] = true
	}
	for _, heading := range slices.SortedFunc(maps.Keys(f.HeadingAliases), func(a, b *ast.Heading) int { return a.Pos() - b.Pos() }) {
		alias := f.HeadingAliases[heading]
		if taken[alias] {
			delete(f.HeadingAliases, heading)
		}
		taken[alias] = true
	}
}

func explicitIDOf(parent ast.Node) *HeadingID {
	for child := parent.LastChild(); child != nil; child = child.PreviousSibling() {
		if id, ok := child.(*HeadingID); ok {
			return id
		}
		if id := explicitIDOf(child); id != nil {
			return id
		}
	}
	return nil
}

func trimEnd(node ast.Node, source []byte) {
	for text, ok := node.(*ast.Text); ok; text, ok = text.PreviousSibling().(*ast.Text) {
		if text.Segment = text.Segment.TrimRightSpace(source); !text.Segment.IsEmpty() {
			return
		}
	}
}

// WalkBlocks visits the blocks below parent in order, until visit returns false.
func WalkBlocks(parent ast.Node, visit func(ast.Node) bool) bool {
	for block := parent.FirstChild(); block != nil && block.Type() == ast.TypeBlock; block = block.NextSibling() {
		if !visit(block) || !WalkBlocks(block, visit) {
			return false
		}
	}
	return true
}

// notInID marks the text that a heading's id leaves out.
const notInID = "not-in-id"

// newTagAsText shows the tag of an unknown component as typed, and keeps the id that Docusaurus gives its heading.
func newTagAsText(tag string) ast.Node {
	node := NewVerbatim(tag)
	node.SetAttributeString(notInID, true)
	return node
}

// slugText returns the text from which Docusaurus makes a heading's id.
func slugText(heading ast.Node, source []byte) string {
	var all, prose strings.Builder
	verbatim := func(text string) {
		all.WriteString(Decode([]byte(dropDirectives(prose.String()))))
		all.WriteString(text)
		prose.Reset()
	}
	_ = ast.Walk(heading, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			if node.HasChildren() {
				verbatim("")
			}
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Text:
			if node.IsRaw() {
				verbatim(string(node.Value(source)))
			} else {
				prose.Write(bytes.ReplaceAll(node.Value(source), []byte(`\:`), []byte("&colon;")))
			}
		case *Emoji:
			prose.WriteString(":" + node.Code + ":")
		case *Expression:
			verbatim(node.Source)
		case *Comment:
			// Docusaurus puts the words of a JSX comment in the id, which publishes them.
		default:
			if _, skipped := node.AttributeString(notInID); skipped {
				verbatim("")
			} else {
				verbatim(leafText(node, source))
			}
		}
		return ast.WalkContinue, nil
	})
	return all.String()
}

// The groups are the name, and a label in brackets. Attributes in braces may follow.
var directive = regexp.MustCompile(`(:+[A-Za-z][\w-]*)(?::|(?:\[([^\[\]]*)\])?(?:\{[^{}]*\})?)`)

// dropDirectives removes each ":name", which Docusaurus 3 reads as a directive. Only its label is text.
func dropDirectives(text string) string {
	if !strings.Contains(text, ":") {
		return text
	}
	var kept strings.Builder
	for {
		match := directive.FindStringSubmatchIndex(text)
		if match == nil {
			return kept.String() + text
		}
		name, rest := text[match[2]:match[3]], text[match[3]:]
		if strings.HasPrefix(name, "::") || strings.ContainsAny(name[len(name)-1:], "-_") || strings.HasPrefix(rest, ":") {
			kept.WriteString(text[:match[3]])
			text = rest
			continue
		}
		kept.WriteString(text[:match[0]])
		if match[4] >= 0 {
			kept.WriteString(text[match[4]:match[5]])
		}
		text = text[match[1]:]
	}
}

// HeadingID is the {#id} that ends a heading.
type HeadingID struct {
	ast.BaseInline
	// ID is as it was typed, and Parsed what Docusaurus makes of it.
	ID, Parsed string
}

// KindHeadingID is its kind.
var KindHeadingID = ast.NewNodeKind("HeadingID")

// Kind implements ast.Node.
func (*HeadingID) Kind() ast.NodeKind { return KindHeadingID }

// Dump implements ast.Node.
func (n *HeadingID) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
