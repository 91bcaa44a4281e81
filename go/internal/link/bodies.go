package link

import (
	"context"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/link/links"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

// ResolveBodies resolves the addresses in the body of each page. It fails only when the context is done.
func (s *Site) ResolveBodies(ctx context.Context, workers int) error {
	s.reports = make([]links.Report, len(s.Pages))
	if err := parallel.For(ctx, len(s.Pages), workers, s.resolveBody); err != nil {
		return err
	}
	for _, shadowed := range s.Linked(s.Routes.Shadowed()) {
		if shadowed.File != nil {
			shadowed.Links.Targets, shadowed.Links.Messages = s.resolver.Page(shadowed).Targets, s.Language.Catalog
		}
	}
	return nil
}

func (s *Site) resolveBody(i int) {
	if p := s.Pages[i]; p.File != nil {
		s.reports[i] = s.resolver.Page(p)
		p.Links.Targets, p.Links.Messages = s.reports[i].Targets, s.Language.Catalog
	}
}

// ReplaceBodies gives pages files that differ from their own only inside the body, and checks the links to them again.
func (s *Site) ReplaceBodies(files map[*page.Linked]*content.File) {
	for p, file := range files {
		p.File = file
	}
	isReplaced := func(p *page.Linked) bool { return files[p] != nil }
	for i, p := range s.Pages {
		if isReplaced(p) || slices.ContainsFunc(s.reports[i].Anchored, isReplaced) {
			s.resolveBody(i)
		}
	}
}

// BodyDiagnostics returns what is wrong inside the files of pages, and with their links.
func (s *Site) BodyDiagnostics() (all diag.List) {
	for i, p := range s.Pages {
		if p.File != nil {
			all = append(append(all, p.File.Diagnostics...), s.reports[i].Diagnostics...)
		}
	}
	return all
}

// Modules lists each module that a page of the sites needs, with its first import.
func Modules(sites []*Site) []manifest.Module {
	modules := []manifest.Module{}
	for _, s := range sites {
		modules = append(modules, s.importedModules()...)
		for _, p := range slices.Concat(s.Pages, s.Linked(s.Routes.Shadowed())) {
			if p.File != nil {
				modules = append(modules, p.File.Modules...)
			}
		}
	}
	slices.SortStableFunc(modules, func(a, b manifest.Module) int { return strings.Compare(a.Specifier, b.Specifier) })
	return slices.CompactFunc(modules, func(a, b manifest.Module) bool { return a.Specifier == b.Specifier })
}
