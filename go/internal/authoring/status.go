package authoring

import (
	"slices"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/link"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Status tells how far a locale's Markdown pages are translated.
type Status struct {
	Pages int
	// Missing names the originals that have no translation.
	Missing []string
	// Outdated names the translations whose original has a later commit.
	Outdated []string
	// Orphaned names the translations that have no original, and so are never shown.
	Orphaned []string
}

// StatusOf looks at a locale that was compiled with its drafts.
func StatusOf(project *discover.Project, site *link.Site, diags *diag.List) (s Status) {
	for _, p := range site.Pages {
		if p.File == nil {
			continue
		}
		if s.Pages++; p.File.Name == p.Original {
			s.Missing = append(s.Missing, p.Original)
			continue
		}
		// A translation that is not committed yet has no time.
		if translated := project.History.LastChange(p.File.Name).Time; !translated.IsZero() && translated.Before(project.History.LastChange(p.Original).Time) {
			s.Outdated = append(s.Outdated, p.File.Name)
		}
	}
	l := site.Language
	for _, name := range discover.Find(project.Tree, l.Dir, config.Patterns{}, content.IsMarkdown, diags) {
		if original := l.Originals.Of(name); original == "" || project.Tree.First(source.Spellings(original)...) == "" {
			s.Orphaned = append(s.Orphaned, name)
		}
	}
	slices.Sort(s.Missing)
	slices.Sort(s.Outdated)
	return s
}
