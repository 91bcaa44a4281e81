package link

import (
	"github.com/octavo-docs/octavo/go/internal/collection/imported"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// DocsModule is the address of the module that lists the docs, for a site whose code asks for them.
const DocsModule = "modules/imported/docs.jsx"

// MarkdownModule returns the address of the module of a Markdown file that the site's code imports.
func MarkdownModule(name string) string { return "modules/imported/" + name + ".jsx" }

func (s *Site) addImported(set imported.Set, diags *diag.List) {
	s.Imported, s.ListsDocs = s.copies.OfAll(set.Markdown), set.ListsDocs
	for _, p := range s.Imported {
		report := s.resolver.Page(p)
		p.Links.Targets, p.Links.Messages = report.Targets, s.Language.Catalog
		// What is wrong with a file that is a page too is reported once.
		if s.Routes.PageOf(p.File.Name) == nil {
			*diags = append(append(*diags, p.File.Diagnostics...), report.Diagnostics...)
		}
	}
}

func (s *Site) importedModules() (modules []manifest.Module) {
	for _, p := range s.Imported {
		modules = append(modules, manifest.Module{Specifier: "@manifest/" + MarkdownModule(p.File.Name), File: p.File.Name, Line: 1})
		modules = append(modules, p.File.Modules...)
	}
	if s.ListsDocs {
		modules = append(modules, manifest.Module{Specifier: "@manifest/" + DocsModule})
	}
	return modules
}
