package markdown

import (
	"slices"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Fragment is content that is made from data, such as an operation of an API. Its nodes and its Markdown hold marks.
type Fragment struct {
	Nodes    []*dom.Node
	Markdown string
	// Searchable is the HTML that search reads, and that has all the ids, where the fragment is a whole page.
	Searchable  string
	Excerpt     string
	Refs        []Ref
	Headings    []manifest.Heading
	Modules     []manifest.Module
	Diagnostics diag.List
}

// FragmentMaker makes a fragment for a page that has so many Refs already.
type FragmentMaker func(firstRef int) Fragment

// OperationFinder finds an operation of the API in a file, or of any if spec is empty. If there is none, it says why.
type OperationFinder func(spec, id string) (found FragmentMaker, message, hint string)

const operationTag = "ApiOperation"

var operations = feature{builtins: map[string]builtin{operationTag: {module: "@theme/" + operationTag, resolve: resolveOperation}}}

func resolveOperation(r *resolver, node *dom.Node, tag authoredTag) {
	id, file := node.String("id"), node.String("spec")
	found, message, hint := r.files.input.FindOperation(file, id)
	if found == nil {
		tag.report(diag.UnknownOperation, message, hint)
		placeholder(node, node.Name, "")
		return
	}
	fragment := found(len(r.summary.Refs))
	r.summary.add(fragment)
	*node = dom.Node{Kind: dom.Group, Children: fragment.Nodes}
	tag.replaceInCopy(fragment.Markdown)
}

func (s *Summary) add(f Fragment) {
	s.Refs, s.Diagnostics = append(s.Refs, f.Refs...), append(s.Diagnostics, f.Diagnostics...)
	for _, module := range f.Modules {
		if !slices.ContainsFunc(s.Modules, func(other manifest.Module) bool { return other.Specifier == module.Specifier }) {
			s.Modules = append(s.Modules, module)
		}
	}
}

// Generate returns the page that has this front matter, and a fragment for its body. Like Compile, it does not panic.
func Generate(file string, frontMatter []byte, body FragmentMaker) (doc *Document) {
	block := frontmatter.Find(frontMatter)
	doc = &Document{Summary: Summary{FrontMatter: frontMatter[block.Start:block.End], FrontMatterLine: 2}}
	defer func() {
		if cause := recover(); cause != nil {
			doc.abandon(file, cause)
		}
	}()
	fragment := body(0)
	doc.add(fragment)
	doc.Excerpt, doc.Headings = fragment.Excerpt, fragment.Headings
	for _, heading := range fragment.Headings {
		doc.HeadingIDs = append(doc.HeadingIDs, heading.ID)
	}
	doc.body = dom.Body(&dom.Node{Children: fragment.Nodes}, nil)
	doc.copy = &markdownCopy{edits: []edit{{text: fragment.Markdown}}}
	doc.index(fragment.Searchable, false, nil)
	return doc
}

// HeadingLink returns the link that ends a heading with this id and text.
func HeadingLink(id, text string) string {
	return dom.HTML(dom.NewElement("a", []dom.Attr{
		{Name: "class", Value: dom.HashLinkClass}, {Name: "href", Value: "#" + id}, {Name: "aria-label", Value: text},
	}))
}
