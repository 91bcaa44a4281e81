package content

import (
	"context"
	"fmt"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// Generated is a doc that is made from data. It is cached as a file of its name would be.
type Generated struct {
	Name string
	// FrontMatter has its fences.
	FrontMatter []byte
	// Key stands for all that Body is made from.
	Key  output.Key
	Body markdown.FragmentMaker
}

// Operations finds the operations of the site's APIs that hand-written pages show.
type Operations interface {
	// Find looks in the description in a file or, if that is empty, in all that the page can show.
	Find(page, file, id string) Operation
}

// Operation is what a search for one gave: its body, or else a message and a hint. Key stands for either.
type Operation struct {
	Body          markdown.FragmentMaker
	Key           output.Key
	Message, Hint string
}

// WithOperations returns a loader whose files can show these.
func (l *Loader) WithOperations(operations Operations) *Loader {
	opts := l.opts
	opts.operations = operations
	return newLoader(l.shared, opts)
}

// Generate makes docs in parallel. They go through no plugins.
func (l *Loader) Generate(ctx context.Context, docs []Generated) []*File {
	files, others := make([]*File, len(docs)), l.newSnapshot()
	// The caller checks the context before it uses the result.
	_ = parallel.For(ctx, len(docs), l.opts.Workers, func(i int) {
		doc := docs[i]
		text := fmt.Appendf(slices.Clip(doc.FrontMatter), "%s\n", doc.Key)
		files[i] = l.loadText(ctx, compilation{doc.Name, frontmatter.DocKind, l.settings}, newPage(text, doc.Body), others)
	})
	return files
}

// page is the text of a file, or the front matter and the key of a generated doc, with its body.
type page struct {
	text []byte
	// key is the digest of text.
	key       output.Key
	generated markdown.FragmentMaker
}

func newPage(text []byte, generated markdown.FragmentMaker) page {
	return page{text, output.KeyOf(text), generated}
}

// findOperation is the markdown.OperationFinder of a page.
func (r *recorder) findOperation(page string) markdown.OperationFinder {
	return func(file, id string) (markdown.FragmentMaker, string, string) {
		found := r.snapshot.operations.Find(page, file, id)
		r.uses = append(r.uses, Use{Name: page, Operation: &OperationUse{file, id}, Found: found.Key})
		return found.Body, found.Message, found.Hint
	}
}

// OperationUse is how a page names an operation that it shows.
type OperationUse struct{ File, ID string }
