package table

import (
	"slices"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// rank decides which of two pages gets an address. The lower does.
type rank uint8

const (
	ownPage rank = iota
	docOrPost
	generated
	redirect
)

func rankOf(entry *page.Entry) rank {
	switch entry.Page.(type) {
	case *manifest.AppPage, *manifest.MarkdownPage:
		return ownPage
	case *manifest.DocPage, *manifest.PostPage:
		return docOrPost
	case *manifest.RedirectPage:
		return redirect
	}
	return generated
}

// deleteByRank is slices.DeleteFunc, but asks about the entries in order of rank.
func deleteByRank(entries []*page.Entry, drops func(*page.Entry) bool) []*page.Entry {
	for r := range redirect + 1 {
		entries = slices.DeleteFunc(entries, func(entry *page.Entry) bool { return rankOf(entry) == r && drops(entry) })
	}
	return entries
}

// clashOf tells a route that the author gave twice from one that is taken by chance: that of a
// generated page, or /a beside /a/. The winner is nil if it is not a page.
func clashOf(loser, winner *page.Entry) diag.Code {
	hasSlug := func(entry *page.Entry) bool { return entry.File != nil && entry.File.Front.Slug.IsSet() }
	if rankOf(loser) == generated ||
		winner != nil && rankOf(loser) != redirect && loser.Path() != winner.Path() && !hasSlug(loser) && !hasSlug(winner) {
		return diag.ShadowedPage
	}
	return diag.DuplicateRoute
}
