package pipeline

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// ReplaceBodies brings the result up to date, unless the change may reach further than some bodies.
func (r *Result) ReplaceBodies(ctx context.Context, changed []string) bool {
	affected, ok := r.affectedBy(changed)
	if !ok {
		return false
	}
	reloaded := map[*page.Linked]*content.File{}
	for p, loader := range affected {
		files := loader.WithPlugins(p.File.Plugins).Load(ctx, p.File.Kind, []string{p.File.Name}, &diag.List{})
		// Whether a doc may take the place of a generated one depends on its body.
		if len(files) == 0 || p.Replaces != "" || !samePlace(p.File, files[0]) {
			return false
		}
		// Links to a translation's headings depend on those of its original.
		if len(r.Project.Config.I18n.Locales) > 1 && (!slices.Equal(p.File.Headings, files[0].Headings) || !slices.Equal(p.File.HeadingIDs, files[0].HeadingIDs)) {
			return false
		}
		reloaded[p] = files[0]
	}
	for _, site := range r.Sites {
		site.ReplaceBodies(reloaded)
	}
	r.refresh()
	return true
}

// pages yields the pages of every locale, each with the loader of its file.
func (r *Result) pages(yield func(*page.Linked, *content.Loader) bool) {
	for i, site := range r.Sites {
		for _, p := range site.Pages {
			if !yield(p, r.loaders[i]) {
				return
			}
		}
	}
}

// affectedBy lists the pages that are or use the changed files, if that accounts for every one of them.
func (r *Result) affectedBy(changed []string) (affected map[*page.Linked]*content.Loader, ok bool) {
	affected = map[*page.Linked]*content.Loader{}
	explained := make(map[string]bool, len(changed))
	for _, name := range changed {
		explained[name] = false
	}
	explain := func(name string) bool {
		_, isChanged := explained[name]
		if isChanged {
			explained[name] = true
		}
		return isChanged
	}
	for _, site := range r.Sites {
		for _, p := range site.Imported {
			if explain(p.File.Name) || slices.ContainsFunc(p.File.Uses, func(use content.Use) bool { return explain(use.Name) }) {
				return nil, false
			}
		}
	}
	for entry, loader := range r.pages {
		if entry.File == nil {
			continue
		}
		touched := explain(entry.File.Name)
		for _, use := range entry.File.Uses {
			if use.Operation != nil {
				continue
			}
			// A partial has no other part in the site, as a page or an asset might.
			if isPartial := strings.Contains("/"+use.Name, "/_") && content.IsMarkdown(use.Name); isPartial {
				touched = explain(use.Name) || touched
			} else if _, isChanged := explained[use.Name]; isChanged {
				return nil, false
			}
		}
		if touched {
			affected[entry] = loader
		}
	}
	for _, isExplained := range explained {
		if !isExplained {
			return nil, false
		}
	}
	return affected, true
}

// samePlace reports whether two states of a file differ in nothing that other pages or the app depend on.
func samePlace(before, after *content.File) bool {
	return bytes.Equal(before.FrontMatter, after.FrontMatter) && before.FrontMatterLine == after.FrontMatterLine &&
		before.Title == after.Title && before.WrittenTitle == after.WrittenTitle &&
		before.OwnTitle == after.OwnTitle && before.Description() == after.Description() &&
		before.NoIndex == after.NoIndex && before.ListsCards == after.ListsCards && before.Truncated == after.Truncated && before.Words == after.Words &&
		slices.Equal(before.Modules, after.Modules)
}
