package markdown

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// moduleKind tells what a name or specifier leads to.
type moduleKind uint8

const (
	// ownExport is an export of the file itself.
	ownExport moduleKind = iota
	builtinModule
	// codeModule is JavaScript or a style sheet, in the site or in a package.
	codeModule
	partialModule
	// partialExport is something that a partial exports, other than its content.
	partialExport
	jsonModule
	// textModule is any file, read as a string.
	textModule
	assetModule
	missingModule
)

// module is what a specifier leads to.
type module struct {
	kind moduleKind
	// written is the specifier without loaders. name is that of a built-in, or of a file in the site.
	written, name string
	// offset is where it is imported.
	offset int
}

// specifier returns what the bundler calls the module.
func (m module) specifier() string {
	if m.kind == builtinModule || m.name == "" {
		return m.written
	}
	return "@site/" + m.name
}

// binding is what an imported or exported name stands for.
type binding struct {
	module
	// export is the name that was imported, and statement the export that declares it.
	export    string
	statement *jsx.Statement
	// value is known once evaluated is set.
	value     any
	evaluated bool
}

var (
	scriptExtensions = []string{".tsx", ".ts", ".jsx", ".js", ".mjs", ".cjs"}
	styleExtensions  = []string{".css", ".scss", ".sass", ".less"}
	assetExtension   = regexp.MustCompile(`\.\w{2,5}$`)
)

// bind finds out what the file's imports and exports stand for.
func (l *loader) bind(f *file) {
	if len(f.Statements) > 0 {
		f.bindings = map[string]*binding{}
	}
	for i := range f.Statements {
		statement := &f.Statements[i]
		for _, name := range statement.Declares {
			f.bindings[name] = &binding{module: module{offset: statement.Start}, statement: statement}
		}
		if statement.Module == "" {
			continue
		}
		from := l.locate(f, statement.Module, statement.Start)
		for _, imported := range statement.Imports {
			bound := &binding{module: from, export: imported.Export}
			if f.bindings[imported.Local] = bound; from.kind == partialModule && imported.Export != "default" {
				bound.kind = partialExport
			}
		}
		if len(statement.Imports) == 0 && from.kind == codeModule {
			l.summary.needModule(from.specifier(), f, from.offset)
		}
	}
}

// locate finds what a specifier leads to, and reports it if that is nothing.
func (l *loader) locate(f *file, specifier string, offset int) module {
	// Webpack's loaders come first, as in "!!raw-loader!./a.js".
	cut := strings.LastIndexByte(specifier, '!') + 1
	loaders := specifier[:cut]
	written, query, _ := strings.Cut(specifier[cut:], "?")
	found := module{kind: codeModule, written: strings.Replace(written, "@theme-original/", "@theme/", 1), offset: offset}
	if name := path.Base(written); l.compiler.builtins[name].module == found.written {
		found.kind, found.name = builtinModule, name
		return found
	}
	if !strings.HasPrefix(written, ".") && !strings.HasPrefix(written, "/") && !strings.HasPrefix(written, "@site/") {
		return found
	}
	name, inside := l.nameInSite(f, written, offset, diag.MissingModule)
	found.name, found.kind = name, kindOf(name, loaders, query)
	switch {
	case !inside:
		found.kind = missingModule
	case l.exists(name), found.kind == assetModule && l.complete(&found):
	case found.kind == assetModule && assetExtension.MatchString(name):
		// Whoever resolves the page's Refs reports a missing asset.
	default:
		found.kind = missingModule
		f.Report(diag.MissingModule, offset, fmt.Sprintf("there is no module %q", specifier),
			fmt.Sprintf("Add %s to the site, or correct the path. Until then, a placeholder stands for its components.", name))
	}
	return found
}

func kindOf(name, loaders, query string) moduleKind {
	switch extension := strings.ToLower(path.Ext(name)); {
	case strings.Contains(loaders, "raw-loader") || query == "raw":
		return textModule
	case loaders != "" || query == "url":
		return assetModule
	case extension == ".md" || extension == ".mdx":
		return partialModule
	case extension == ".json":
		return jsonModule
	case slices.Contains(scriptExtensions, extension) || slices.Contains(styleExtensions, extension):
		return codeModule
	}
	return assetModule
}

// complete adds the extension or index file that a name leaves out, if there is such a file.
func (l *loader) complete(found *module) bool {
	for _, stem := range []string{found.name, found.name + "/index"} {
		for _, extension := range scriptExtensions {
			if l.exists(stem + extension) {
				found.kind, found.name = codeModule, stem+extension
				return true
			}
		}
	}
	if l.exists(found.name + ".json") {
		found.kind, found.name = jsonModule, found.name+".json"
	}
	return found.kind == jsonModule
}

// missingIn returns a missing module that code cannot do without, directly or through the exports
// that it uses. A placeholder can stand for a tag, but not for any other value.
func (l *loader) missingIn(f *file, uses jsx.Uses, offset int) *module {
	seen := map[string]bool{}
	for queue := []jsx.Uses{uses}; len(queue) > 0; queue = queue[1:] {
		for _, specifier := range slices.Concat(queue[0].Required, queue[0].Imported) {
			if from := l.locate(f, specifier, offset); from.kind == missingModule {
				return &from
			}
		}
		for _, name := range queue[0].Free {
			switch bound := f.bindings[name]; {
			case bound == nil || seen[name]:
			case bound.kind == missingModule && !slices.Contains(queue[0].Tags, name):
				return &bound.module
			case bound.kind == ownExport:
				seen[name], queue = true, append(queue, bound.statement.Uses)
			}
		}
	}
	return nil
}

// needModule lists a module that must be loaded before the page renders.
func (s *Summary) needModule(specifier string, from *file, offset int) {
	if !slices.ContainsFunc(s.Modules, func(m manifest.Module) bool { return m.Specifier == specifier }) {
		s.Modules = append(s.Modules, manifest.Module{Specifier: specifier, File: from.Name, Line: from.At(offset).Line})
	}
}
