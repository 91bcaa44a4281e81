package links

import (
	"fmt"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// anchor checks the fragment in the suffix of an address that leads to a page. It returns the suffix to use.
func (r *resolution) anchor(entry *page.Linked, suffix string, ref markdown.Ref) string {
	query, fragment, _ := strings.Cut(suffix, "#")
	fragment, _, _ = strings.Cut(fragment, ":~:")
	// Only a page made from Markdown has ids that are known. Browsers scroll to the top for "top".
	if entry == nil || entry.File == nil || fragment == "" || strings.EqualFold(fragment, "top") {
		return suffix
	}
	if entry != r.from {
		r.Anchored = append(r.Anchored, entry)
	}
	id := route.Unescape(fragment)
	if entry.File.HasID(id) || entry.File.HasID(fragment) {
		return suffix
	}
	if translated := r.translatedID(entry, id); translated != "" {
		return query + "#" + route.Escape(translated)
	}
	hint := "Correct the anchor, or end the heading with {#" + id + "}."
	if nearest := entry.File.NearestID(id); nearest != "" {
		hint = fmt.Sprintf("Did you mean %q?", "#"+nearest)
	}
	r.Diagnostics.Add(diag.BrokenAnchor, ref.At, fmt.Sprintf("there is no anchor %q on %s", "#"+id, entry.Path()), hint)
	return suffix
}

// translatedID returns the id of the heading that translates the original's with this id, or "". Headings
// are matched by their order, so the two files must have the same outline.
func (r *resolution) translatedID(entry *page.Linked, id string) string {
	if r.DefaultLocale == nil {
		return ""
	}
	original := r.DefaultLocale.PageOfOriginal(entry.Original)
	sameLevel := func(a, b manifest.Heading) bool { return a.Level == b.Level }
	if original == nil || len(original.File.HeadingIDs) != len(entry.File.HeadingIDs) || !slices.EqualFunc(original.File.Headings, entry.File.Headings, sameLevel) {
		return ""
	}
	if i := slices.Index(original.File.HeadingIDs, id); i >= 0 {
		return entry.File.HeadingIDs[i]
	}
	return ""
}
