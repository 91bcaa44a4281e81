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
	"github.com/octavo-docs/octavo/go/internal/compile/highlight"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/emit/search"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// readersPerWorker has files read ahead, which keeps the cores busy while those come from a disk.
const readersPerWorker = 4

// Options tell how files are loaded.
type Options struct {
	Markdown markdown.Options
	// Search analyses each file for the search index, as text in the locale with the code Language.
	Search   bool
	Language string
	// Originals lets a translation use the partials and code files that lie beside its original.
	Originals Originals
	// SeveralLanguages keeps what it takes to analyse a file again without compiling it again.
	SeveralLanguages bool
	// HasTranslations keeps the highlighted code of originals.
	HasTranslations bool
	Workers         int
	// Cache may be nil. It cannot tell one goldmark extension from another.
	Cache *Cache
	// OnRead, which may be nil, is called at the end of each Load, of which several may run at once.
	OnRead func()
	// Runner is nil where there is no Node.
	Runner *unified.Runner
	Media  media.Runner

	plugins []unified.MarkdownPlugin
	// operations is nil on a site without an API.
	operations Operations
}

// Loader loads the files of one site with one set of Markdown options. It is safe for concurrent use.
type Loader struct {
	*shared
	opts Options
	// settings stands for all options, and syntax for those that do not depend on the locale.
	settings, syntax output.Key
	compiler         func() *markdown.Compiler
	analyzer         *search.Analyzer
}

// shared is what the loaders of one build have in common.
type shared struct {
	tree *source.Tree
	// loaded holds a *latest for each compilation.
	loaded sync.Map
	// documents holds a *latestDocument for each compilation but for its language, where there are several.
	documents sync.Map
	// portable holds a *portablePage for each compilation but for its version.
	portable sync.Map
	// highlighted holds the code blocks of originals.
	highlighted highlight.Memo
	// compiling has an element for each file that is being compiled, by any loader.
	compiling chan struct{}
	// keysInCode is made on first use.
	keysInCode func() map[string]bool
}

// latest is the last File that a compilation gave. It is locked while the next is made.
type latest struct {
	sync.Mutex
	file *File
}

// NewLoader returns the loader of one build of a site.
func NewLoader(tree *source.Tree, opts Options) *Loader {
	return newLoader(&shared{
		tree: tree, compiling: make(chan struct{}, parallel.Workers(opts.Workers)),
		keysInCode: sync.OnceValue(func() map[string]bool { return keysInCode(tree) }),
	}, opts)
}

// With returns a loader for the same build with other Markdown options and another language, but the
// same extensions. Loaders whose settings are equal give the same *File for a name.
func (l *Loader) With(options markdown.Options, language string, originals Originals) *Loader {
	opts := l.opts
	opts.Markdown, opts.Markdown.Extensions = options, l.opts.Markdown.Extensions
	opts.Language, opts.Originals = language, originals
	return newLoader(l.shared, opts)
}

func newLoader(s *shared, opts Options) *Loader {
	plain := opts.Markdown
	plain.Extensions = nil
	plugins := keyOfJSON(opts.plugins)
	return &Loader{
		shared:   s,
		opts:     opts,
		settings: output.KeyOf(fmt.Appendf(nil, "%#v %t %s %q", plain, opts.Search, opts.Language, opts.Originals), plugins[:]),
		syntax:   output.KeyOf(fmt.Appendf(nil, "%#v", plain), plugins[:]),
		analyzer: search.NewAnalyzer(opts.Language),
		compiler: sync.OnceValue(func() *markdown.Compiler { return markdown.New(opts.Markdown) }),
	}
}

// Load loads files in parallel. One that was loaded before is compiled again only if it, or a file
// that it uses, has changed. Load reports and leaves out those that cannot be read. What is wrong
// inside a file is in its own Diagnostics, and is reported here only if it makes the file a draft.
func (l *Loader) Load(ctx context.Context, kind frontmatter.Kind, names []string, diags *diag.List) []*File {
	files := make([]*File, len(names))
	failures := make([]error, len(names))
	others := l.newSnapshot()
	// The caller checks the context before it uses the result.
	_ = parallel.For(ctx, len(names), readersPerWorker*cap(l.compiling), func(i int) {
		text, err := l.tree.ReadText(names[i])
		if failures[i] = err; err == nil {
			files[i] = l.loadText(ctx, compilation{names[i], kind, l.settings}, newPage(text, nil), others)
		}
	})
	for i, file := range files {
		if failures[i] != nil {
			source.Report(diags, diag.Position{File: names[i]}, names[i], failures[i])
		} else if file != nil && file.Front.Unclear {
			*diags = append(*diags, file.Diagnostics...)
		}
	}
	if l.opts.OnRead != nil {
		l.opts.OnRead()
	}
	return slices.DeleteFunc(files, func(file *File) bool { return file == nil })
}

func (l *Loader) newSnapshot() *snapshot {
	return &snapshot{tree: l.tree, runner: l.opts.Runner, operations: l.opts.operations}
}

// loadText waits for a worker. It returns nil if the context has ended by then.
func (l *Loader) loadText(ctx context.Context, id compilation, p page, others *snapshot) *File {
	l.compiling <- struct{}{}
	defer func() { <-l.compiling }()
	if ctx.Err() != nil {
		return nil
	}
	text := p.text
	key := output.KeyOf(id.Settings[:], []byte(id.Name), []byte{byte(id.Kind)}, p.key[:])
	isCurrent := func(record *Record) bool {
		return record != nil && record.SourceKey == key && others.agreesWith(record.Uses)
	}

	stored, _ := l.loaded.LoadOrStore(id, &latest{})
	last := stored.(*latest)
	last.Lock()
	defer last.Unlock()
	if last.file != nil && isCurrent(last.file.Record) {
		return last.file
	}

	file := &File{Record: l.opts.Cache.get(id), Name: id.Name, Kind: id.Kind, Plugins: l.opts.plugins}
	var earlier []Rewritten
	if file.Record != nil {
		earlier = file.Rewrites
	}
	if isCurrent(file.Record) {
		file.Document = sync.OnceValue(func() *markdown.Document { return l.compile(id, p, others, earlier).Document })
	} else {
		compiled, record := l.compileOnce(id, p, others, earlier)
		document := compiled.Document
		file.Record = record
		file.SourceKey, file.Uses, file.Rewrites = key, compiled.uses, compiled.rewrites
		file.Document = func() *markdown.Document { return document }
		// A plugin or a package may fail for a passing reason.
		lacksPackage := slices.ContainsFunc(document.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == diag.MissingPackage })
		if !anyFailed(file.Rewrites) && !lacksPackage {
			l.opts.Cache.put(id, file.Record)
		}
	}
	file.Diagnostics = l.diagnose(file.Record, text)
	last.file = file
	return file
}

func (l *Loader) newRecord(id compilation, text []byte, document *markdown.Document) *Record {
	record := &Record{Summary: document.Summary}
	record.Diagnostics = slices.Clip(record.Diagnostics)
	record.Front = frontmatter.Decode(id.Kind, id.Name, text, &record.Diagnostics)
	for _, shown := range []*string{&record.Front.Title.Value, &record.Front.Description.Value, &record.Front.SidebarLabel} {
		*shown = l.opts.Markdown.Variables.Fill(*shown)
	}
	l.addLanding(record, text)
	return record
}

// addLanding leaves alone a key that the page itself reads, which is then its own data.
func (l *Loader) addLanding(record *Record, text []byte) {
	written := record.Front.Landing
	record.Front.Landing = frontmatter.Landing{}
	if written.Hero.At.File != "" && record.UsesFrontMatter && readsKey(text, "hero") {
		written.Hero = frontmatter.Hero{}
	}
	if written.Features != nil && record.UsesFrontMatter && readsKey(text, "features") {
		written.Features = nil
	}
	record.AddLanding(written, l.opts.Markdown.Variables)
}

// diagnose adds to a record's diagnostics the misspelled keys that neither the page nor the site reads.
func (l *Loader) diagnose(record *Record, text []byte) diag.List {
	diags := slices.Clip(record.Diagnostics)
	for _, slip := range record.Front.Misspellings {
		if !readsKey(text, slip.Key) && !l.keysInCode()[slip.Key] {
			slip.Report(&diags)
		}
	}
	return diags
}

// analysisOf lets a page be found by its title, also where only its id or name gives one, and by
// an opening h1 or a sidebar label that differs from the title.
func (l *Loader) analysisOf(name string, record *Record, sections []markdown.Section) func() []byte {
	if !l.opts.Search {
		return func() []byte { return nil }
	}
	front, sections := &record.Front, record.Landing.Before(sections)
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	title := cmp.Or(strings.TrimSpace(front.Title.Value), record.Title, front.Doc.ID.Value, strings.TrimLeft(stem, "0123456789-_. "), stem)
	if record.Title != "" && record.Title != title {
		sections = slices.Insert(slices.Clip(sections), 0, markdown.Section{Heading: record.Title, Level: 1})
	}
	keywords := front.Keywords
	if front.SidebarLabel != "" && front.SidebarLabel != title {
		keywords = append(slices.Clip(keywords), front.SidebarLabel)
	}
	// The result outlives the loader and the record, so it must not hold on to them.
	analyzer, description := l.analyzer, front.Description.Value
	return sync.OnceValue(func() []byte { return analyzer.Analyze(title, description, keywords, sections) })
}
