// Package compiler compiles a documentation site, laid out as Docusaurus lays one out, to a
// [manifest.Manifest].
//
// It prints nothing, never exits and keeps no state, so any number of sites can be compiled at once.
// Pages are compiled in parallel, and the result does not depend on how.
package compiler

import (
	"context"
	"fmt"
	"io/fs"
	"testing/fstest"
	"time"

	"github.com/yuin/goldmark"

	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/discover/history"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/internal/tool/release"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Version is the version of the compiler.
const Version = release.Version

// Options tell how a site is compiled. The zero value compiles it as its octavo.yaml says.
type Options struct {
	// BaseURL, if it is not empty, overrides the site's own.
	BaseURL string
	// Locales lists the codes of the locales to compile. With none, all are.
	Locales []string
	// Strict turns warnings into errors.
	Strict bool
	// Drafts publishes drafts and lists unlisted pages, as a preview does.
	Drafts bool
	// Workers is the number of pages compiled at once. With 0, there is one for each core.
	Workers int

	// Mounts lays folders over the site, by the name at which each appears, such as "docs/api".
	Mounts map[string]fs.FS
	// Generated adds files to the site, by name, such as "docs/api/index.md". They are compiled
	// like the author's own, so generated pages join sidebars, links and search.
	Generated map[string][]byte
	// History gives last-updated lines, and dates to posts that have none, by file name.
	History map[string]FileHistory

	// Extensions join the Markdown parser and renderer. Front matter is theirs to read with
	// goldmark-meta's Get. They are used from many goroutines.
	Extensions []goldmark.Extender
	// Transform may change each finished page, though not its path. Sidebars, feeds and search
	// keep what the sources say. It is called from many goroutines. An error or a panic becomes a
	// diagnostic that names the page.
	Transform func(manifest.Page) error
}

// FileHistory tells when a file was made and changed.
type FileHistory struct {
	Created, Updated time.Time
	// Author made the latest change.
	Author string
}

// Compile compiles the site at the root of fsys, and reads nothing else but what the options give.
// An [os.Root] keeps symbolic links from leading out of a folder; [os.DirFS] does not.
//
// Mistakes in the site are diagnostics, in order of position. The manifest holds all that could be
// compiled in spite of them, so look at [Diagnostics.HasErrors] before publishing it. The error is
// that of the context, of bad options, or of a file that could be listed but not read.
func Compile(ctx context.Context, fsys fs.FS, opts Options) (*manifest.Manifest, Diagnostics, error) {
	return compile(ctx, &discover.Folders{Site: fsys}, opts)
}

// CompileDir compiles the site in a folder on disk, as [Compile] does. It also opens the mounts
// that octavo.yaml names and, unless the options give a history, asks git for one if the site needs it.
func CompileDir(ctx context.Context, dir string, opts Options) (*manifest.Manifest, Diagnostics, error) {
	folders, err := discover.OpenFolders(dir)
	if err != nil {
		return nil, nil, err
	}
	defer folders.Close()
	return compile(ctx, folders, opts)
}

func compile(ctx context.Context, folders *discover.Folders, opts Options) (*manifest.Manifest, Diagnostics, error) {
	if err := opts.addInputs(folders); err != nil {
		return nil, nil, err
	}
	result, err := pipeline.Compile(ctx, folders, pipeline.Options{
		BaseURL: opts.BaseURL, Strict: opts.Strict, Drafts: opts.Drafts, Workers: opts.Workers, Extensions: opts.Extensions,
		Locales: locale.Options{Only: opts.Locales},
	})
	if err != nil {
		return nil, nil, err
	}
	site, refused, err := result.Files.Manifest(ctx, opts.Transform)
	if err != nil {
		return nil, nil, err
	}
	return site, newDiagnostics(append(result.Diagnostics, result.Reporter.Report(refused)...).Sorted()), nil
}

func (opts Options) addInputs(folders *discover.Folders) error {
	for name := range opts.Mounts {
		if !fs.ValidPath(name) || name == "." {
			return fmt.Errorf("compiler: the mount %q is not a folder name inside the site", name)
		}
	}
	folders.Mounts = opts.Mounts

	generated := make(fstest.MapFS, len(opts.Generated))
	for name, content := range opts.Generated {
		if !fs.ValidPath(name) || name == "." {
			return fmt.Errorf("compiler: the generated file %q is not a file name inside the site", name)
		}
		generated[name] = &fstest.MapFile{Data: content}
	}
	if len(generated) > 0 {
		folders.Generated = generated
	}

	if opts.History != nil {
		given := make(history.Given, len(opts.History))
		for name, file := range opts.History {
			given[name] = history.File(file)
		}
		folders.History = given
	}
	return nil
}
