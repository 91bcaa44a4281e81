package sitefile

import (
	"maps"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/manifest"
)

func addLocales(site *manifest.Site, project *discover.Project, l *locale.Locale, all []*locale.Locale) {
	for _, each := range all {
		described := each.Locale
		// The default locale is always listed, also where this one is built alone and has taken its address.
		if len(all) == 1 || each != l && !l.CanLeadTo(each) {
			described.URL, described.BaseURL = "", ""
		}
		site.Locales = append(site.Locales, described)
	}
	if len(all) > 1 {
		site.Locale = l.Code
	}
	if l.Host == l {
		return
	}
	site.Shared = &manifest.SharedFiles{BaseURL: l.Host.BaseURL}
	if !project.CodeReadsBaseURL() {
		tops := map[string]bool{}
		for file := range project.Static {
			top, _, _ := strings.Cut(file, "/")
			tops[top] = true
		}
		site.Shared.Static = slices.Sorted(maps.Keys(tops))
	}
}
