package emit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/script"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/link"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

// importedModules lists the modules that hold the content which the site's code imports.
func (l lister) importedModules() (items []item) {
	byName, listsDocs := map[string]map[string]*page.Linked{}, false
	for _, site := range l.all {
		listsDocs = listsDocs || site.ListsDocs
		for _, p := range site.Imported {
			if byName[p.File.Name] == nil {
				byName[p.File.Name] = map[string]*page.Linked{}
			}
			byName[p.File.Name][site.Language.Code] = p
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		items = append(items, ready(output.Fixed(link.MarkdownModule(name), markdownModule(byName[name]))))
	}
	if listsDocs {
		items = append(items, ready(output.Fixed(link.DocsModule, docsModule(l.all))))
	}
	return items
}

// byLocale writes an object with a value for each locale. Those with equal values share one.
func byLocale(values map[string]any) string {
	var distinct, members []string
	for _, code := range slices.Sorted(maps.Keys(values)) {
		text := script.Literal(values[code])
		if !slices.Contains(distinct, text) {
			distinct = append(distinct, text)
		}
		members = append(members, fmt.Sprintf("%q: all[%d]", code, slices.Index(distinct, text)))
	}
	return fmt.Sprintf("((all) => ({ %s }))([%s])", strings.Join(members, ", "), strings.Join(distinct, ", "))
}

// markdownModule has the exports of a module of MDX. Its default export is not a component, but what one needs.
func markdownModule(locales map[string]*page.Linked) []byte {
	bodies := map[string]any{}
	for code, p := range locales {
		bodies[code] = p.File.Document().Body(p.Links)
	}
	file := locales[slices.Min(slices.Collect(maps.Keys(locales)))].File

	var out strings.Builder
	variables, members := map[string]string{}, ""
	for i, module := range file.Modules {
		variables[module.Specifier] = fmt.Sprintf("module%d", i)
		fmt.Fprintf(&out, "import * as module%d from %s;\n", i, script.Literal(module.Specifier))
		members += fmt.Sprintf("%s: module%d, ", script.Literal(module.Specifier), i)
	}
	valueOf := func(use *manifest.Import) string {
		if use == nil {
			return "undefined"
		}
		return variables[use.Module] + "." + use.Export
	}
	exports := map[string]string{
		"frontMatter":  "{ ..." + script.Literal(file.Front.All.Map()) + " }",
		"toc":          script.Literal(append([]manifest.Heading{}, file.Headings...)),
		"contentTitle": script.Literal(file.Title) + " || undefined",
	}
	for name, use := range file.Document().Exports {
		exports[name] = valueOf(use)
	}
	for i, name := range slices.Sorted(maps.Keys(exports)) {
		fmt.Fprintf(&out, "const export%d = %s;\nexport { export%[1]d as %[3]s };\n", i, exports[name], name)
	}
	fmt.Fprintf(&out, "export default { modules: { %s}, Props: %s, bodies: %s };\n", members, valueOf(file.Document().Props), byLocale(bodies))
	return []byte(out.String())
}

// docsModule lists the docs by locale, collection and version, with their paths below the base URL.
func docsModule(sites []*link.Site) []byte {
	locales := map[string]any{}
	for _, site := range sites {
		collections := map[string]map[string][]manifest.DocEntry{}
		for _, c := range site.Collections {
			collections[c.ID] = map[string][]manifest.DocEntry{}
			for _, v := range c.Versions {
				docs := append([]manifest.DocEntry{}, site.Versions[v.File].Docs...)
				for i := range docs {
					docs[i].Path = strings.TrimPrefix(docs[i].Path, strings.TrimSuffix(site.BaseURL, "/"))
				}
				collections[c.ID][v.Name] = docs
			}
		}
		locales[site.Language.Code] = collections
	}
	return []byte("export default " + byLocale(locales) + ";\n")
}
