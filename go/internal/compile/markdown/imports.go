package markdown

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	sitefiles "github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// origin tells what a name or specifier leads to.
type origin uint8

const (
	// fromPage is an export of the file itself.
	fromPage origin = iota
	fromBuiltin
	// fromModule is JavaScript or a style sheet, in the site or in a package.
	fromModule
	fromPartial
	// fromPartialExport is something that a partial exports, other than its content.
	fromPartialExport
	fromJSON
	// fromText is any file, read as a string.
	fromText
	fromAsset
	fromNowhere
)

// source is what a specifier leads to.
type source struct {
	origin origin
	// written is the specifier without loaders. name is that of a built-in, or of a file in the site.
	written, name string
	// offset is where it is imported.
	offset int
}

// specifier returns what the bundler calls the source.
func (s source) specifier() string {
	if s.origin == fromBuiltin || s.name == "" {
		return s.written
	}
	return "@site/" + s.name
}

// binding is what an imported or exported name stands for.
type binding struct {
	source
	// export is the name that was imported, and statement the export that declares it.
	export    string
	statement *jsx.Statement
	// value is known once evaluated is set.
	value     any
	evaluated bool
}

// builtinModules holds, for each built-in component, the module that Docusaurus has it in.
var builtinModules = map[string]string{
	"Admonition": "@theme/Admonition", "CodeBlock": "@theme/CodeBlock", "Details": "@theme/Details",
	"DocCardList": "@theme/DocCardList", "Heading": "@theme/Heading", "TOCInline": "@theme/TOCInline",
	"TabItem": "@theme/TabItem", "Tabs": "@theme/Tabs", "ThemedImage": "@theme/ThemedImage",
	"Head": "@docusaurus/Head", "Link": "@docusaurus/Link",
}

const (
	baseURLModule    = "@docusaurus/useBaseUrl"
	idealImageModule = "@theme/IdealImage"
)

var (
	scriptExtensions = []string{".tsx", ".ts", ".jsx", ".js", ".mjs", ".cjs"}
	styleExtensions  = []string{".css", ".scss", ".sass", ".less"}
	assetExtension   = regexp.MustCompile(`\.\w{2,5}$`)
)

// bind finds out what the file's imports and exports stand for.
func (p *page) bind(f *file) {
	if len(f.Statements) > 0 {
		f.bindings = map[string]*binding{}
	}
	for i := range f.Statements {
		statement := &f.Statements[i]
		for _, name := range statement.Declares {
			f.bindings[name] = &binding{source: source{offset: statement.Start}, statement: statement}
		}
		if statement.Module == "" {
			continue
		}
		from := p.locate(f, statement.Module, statement.Start)
		for _, imported := range statement.Imports {
			bound := &binding{source: from, export: imported.Export}
			if f.bindings[imported.Local] = bound; from.origin == fromPartial && imported.Export != "default" {
				bound.origin = fromPartialExport
			}
		}
		if len(statement.Imports) == 0 && from.origin == fromModule {
			p.needModule(from.specifier(), f, from.offset)
		}
	}
}

// locate finds what a specifier leads to, and reports it if that is nothing.
func (p *page) locate(f *file, specifier string, offset int) source {
	// Webpack's loaders come first, as in "!!raw-loader!./a.js".
	cut := strings.LastIndexByte(specifier, '!') + 1
	loaders := specifier[:cut]
	written, query, _ := strings.Cut(specifier[cut:], "?")
	found := source{origin: fromModule, written: strings.Replace(written, "@theme-original/", "@theme/", 1), offset: offset}
	if name := path.Base(written); builtinModules[name] == found.written || found.written == idealImageModule {
		found.origin, found.name = fromBuiltin, name
		return found
	}
	if !strings.HasPrefix(written, ".") && !strings.HasPrefix(written, "/") && !strings.HasPrefix(written, "@site/") {
		return found
	}
	name, inside := p.nameInSite(f, written, offset, diag.MissingModule)
	found.name, found.origin = name, originOf(name, loaders, query)
	switch {
	case !inside:
		found.origin = fromNowhere
	case p.input.Files.Exists(name), found.origin == fromAsset && p.complete(&found):
	case found.origin == fromAsset && assetExtension.MatchString(name):
		// Whoever resolves the page's Refs reports a missing asset.
	default:
		found.origin = fromNowhere
		f.Report(diag.MissingModule, offset, fmt.Sprintf("there is no module %q", specifier),
			fmt.Sprintf("Add %s to the site, or correct the path. Until then, a placeholder stands for its components.", name))
	}
	return found
}

func originOf(name, loaders, query string) origin {
	switch extension := strings.ToLower(path.Ext(name)); {
	case strings.Contains(loaders, "raw-loader") || query == "raw":
		return fromText
	case loaders != "" || query == "url":
		return fromAsset
	case extension == ".md" || extension == ".mdx":
		return fromPartial
	case extension == ".json":
		return fromJSON
	case slices.Contains(scriptExtensions, extension) || slices.Contains(styleExtensions, extension):
		return fromModule
	}
	return fromAsset
}

// complete adds the extension or index file that a name leaves out, if there is such a file.
func (p *page) complete(found *source) bool {
	for _, stem := range []string{found.name, found.name + "/index"} {
		for _, extension := range scriptExtensions {
			if p.input.Files.Exists(stem + extension) {
				found.origin, found.name = fromModule, stem+extension
				return true
			}
		}
	}
	if p.input.Files.Exists(found.name + ".json") {
		found.origin, found.name = fromJSON, found.name+".json"
	}
	return found.origin == fromJSON
}

// nameInSite resolves a path that a file mentions, and reports it as missing if it leaves the site.
// Docusaurus allows that, so a site that came from there must still build.
func (p *page) nameInSite(f *file, written string, offset int, missing diag.Code) (name string, inside bool) {
	rest, fromRoot := strings.CutPrefix(written, "@site/")
	if name = path.Join(path.Dir(f.Name), written); fromRoot || strings.HasPrefix(written, "/") {
		name = path.Clean(strings.TrimLeft(rest, "/"))
	}
	if inside = name != ".." && !strings.HasPrefix(name, "../"); !inside {
		f.Report(missing, offset, fmt.Sprintf("%q lies outside the site folder", written),
			"Move the file into the site, or name its folder under mounts in octavo.yaml.")
	} else if spellings := sitefiles.Spellings(name); len(spellings) > 1 {
		name = spellings[max(0, slices.IndexFunc(spellings, p.input.Files.Exists))]
	}
	return name, inside
}

// read returns the text of a file that the page draws in, and reports it if it cannot.
func (p *page) read(f *file, name string, offset int) ([]byte, bool) {
	text, err := p.input.Files.ReadText(name)
	if err != nil {
		sitefiles.Report(f.Diagnostics, f.At(offset), name, err)
	}
	p.expand(len(text), f, offset)
	return text, err == nil
}

// valueOf returns the value of a name that is used at an offset, or jsx.Unknown.
func (p *page) valueOf(s *scope, name string, bound *binding, offset int) any {
	if bound.written == baseURLModule && bound.export == "default" {
		return stringFunc(func(address string) any { return p.refer(StaticRef, dom.URLMark, address, s.file, offset) })
	}
	if bound.evaluated {
		return bound.value
	}
	// A constant that refers to itself stays unknown.
	bound.value, bound.evaluated = jsx.Unknown{}, true
	if bound.origin == fromPage {
		if constant := bound.statement.Constants[name]; constant != nil {
			bound.value = p.evaluate(s, constant)
		}
	} else if bound.origin == fromPartialExport {
		bound.value = p.exportOfPartial(s, bound)
	} else if module, ok := p.load(s.file, bound.source).(map[string]any); ok && bound.export == "*" {
		bound.value = module
	} else if value, ok := module[bound.export]; ok {
		bound.value = value
	}
	return bound.value
}

// require returns what require() gives for a specifier.
func (p *page) require(s *scope, specifier string, offset int) any {
	from := p.locate(s.file, specifier, offset)
	loaded := p.load(s.file, from)
	if module, ok := loaded.(map[string]any); ok && from.origin == fromJSON {
		return module["default"]
	}
	return loaded
}

// load returns the exports of a module that is only data, or jsx.Unknown.
func (p *page) load(f *file, from source) any {
	switch from.origin {
	case fromAsset:
		return map[string]any{"default": p.refer(AssetRef, dom.URLMark, from.written, f, from.offset)}
	case fromText:
		text, _ := p.read(f, from.name, from.offset)
		return map[string]any{"default": string(text)}
	case fromJSON:
		var data any
		if text, ok := p.read(f, from.name, from.offset); ok {
			if err := json.Unmarshal(text, &data); err != nil {
				f.Report(diag.InvalidValue, from.offset, fmt.Sprintf("%s is not valid JSON: %v", from.name, err), "Mend that file.")
			}
		}
		exports := map[string]any{}
		if object, ok := data.(map[string]any); ok {
			maps.Copy(exports, object)
		}
		exports["default"] = data
		return exports
	case fromNowhere:
		return map[string]any{"default": jsx.Undefined{}}
	}
	return jsx.Unknown{}
}
