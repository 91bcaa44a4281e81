package content

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/emit/search"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// Options tell how files are loaded.
type Options struct {
	Markdown markdown.Options
	// Search analyses each file for the search index, as text in the locale with the code Language.
	Search   bool
	Language string
	Workers  int
	// Cache may be nil. It cannot tell one goldmark extension from another.
	Cache *Cache
	// OnRead, which may be nil, is called at the end of each Load.
	OnRead func()
}

// Loader loads the files of one site.
type Loader struct {
	tree     *source.Tree
	opts     Options
	settings []byte
	compiler func() *markdown.Compiler
	analyzer *search.Analyzer
}

// NewLoader returns a loader for the files of tree.
func NewLoader(tree *source.Tree, opts Options) *Loader {
	plain := opts.Markdown
	plain.Extensions = nil
	return &Loader{
		tree:     tree,
		opts:     opts,
		settings: fmt.Appendf(nil, "%#v %t %s", plain, opts.Search, opts.Language),
		analyzer: search.NewAnalyzer(opts.Language),
		compiler: sync.OnceValue(func() *markdown.Compiler { return markdown.New(opts.Markdown) }),
	}
}

// Load loads files in parallel. It reports and leaves out those that cannot be read. What is wrong
// inside a file is in its own Diagnostics.
func (l *Loader) Load(ctx context.Context, kind frontmatter.Kind, names []string, diags *diag.List) []*File {
	files := make([]*File, len(names))
	failures := make([]error, len(names))
	others := &snapshot{tree: l.tree}
	// The caller checks the context before it uses the result.
	_ = parallel.For(ctx, len(names), l.opts.Workers, func(i int) {
		files[i], failures[i] = l.load(kind, names[i], others)
	})
	for i, err := range failures {
		if err != nil {
			source.Report(diags, diag.Position{File: names[i]}, names[i], err)
		}
	}
	if l.opts.OnRead != nil {
		l.opts.OnRead()
	}
	return slices.DeleteFunc(files, func(file *File) bool { return file == nil })
}

func (l *Loader) load(kind frontmatter.Kind, name string, others *snapshot) (*File, error) {
	var diags diag.List
	text, err := l.tree.ReadText(name, &diags)
	if err != nil {
		return nil, err
	}
	compile := func(files markdown.Files) *markdown.Document {
		return l.compiler().Compile(markdown.Input{File: name, Source: text, Files: files, Post: kind == frontmatter.PostKind})
	}
	key := output.KeyOf(l.settings, []byte(name), []byte{byte(kind), byte(len(diags))}, text)

	if record := l.opts.Cache.get(name); record != nil && record.SourceKey == key && others.agreesWith(record.Uses) {
		document := sync.OnceValue(func() *markdown.Document { return compile(&recorder{snapshot: others}) })
		return &File{Record: record, Name: name, Kind: kind, Document: document}, nil
	}

	seen := &recorder{snapshot: others}
	document := compile(seen)
	record := &Record{Summary: document.Summary, SourceKey: key, Uses: seen.uses}
	record.Front = frontmatter.Decode(kind, name, record.FrontMatterLine, record.FrontMatter, &diags)
	record.Diagnostics = slices.Concat(record.Diagnostics, diags, seen.diags)
	if l.opts.Search {
		record.Analysis = l.analyze(name, record, document.Sections)
	}
	document.Sections = nil
	l.opts.Cache.put(name, record)
	return &File{Record: record, Name: name, Kind: kind, Document: func() *markdown.Document { return document }}, nil
}

// analyze lets a page be found by its title, also where only its id or name gives one, and by
// an opening h1 or a sidebar label that differs from the title.
func (l *Loader) analyze(name string, record *Record, sections []markdown.Section) []byte {
	front := record.Front
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	title := cmp.Or(strings.TrimSpace(front.Title.Value), record.Title, front.Doc.ID.Value, strings.TrimLeft(stem, "0123456789-_. "), stem)
	if record.Title != "" && record.Title != title {
		sections = slices.Insert(sections, 0, markdown.Section{Heading: record.Title, Level: 1})
	}
	keywords := front.Keywords
	if front.SidebarLabel != "" && front.SidebarLabel != title {
		keywords = append(slices.Clip(keywords), front.SidebarLabel)
	}
	return l.analyzer.Analyze(title, front.Description.Value, keywords, sections)
}
