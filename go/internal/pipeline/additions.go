package pipeline

import (
	"fmt"
	"io/fs"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Additions is what site plugins, which run in Node, have added to a site.
type Additions struct {
	// Files lies over the site. It may be nil.
	Files fs.FS
	// Locales is keyed by code.
	Locales     map[string]LocaleAdditions
	Diagnostics diag.List
}

// LocaleAdditions is what site plugins have added to one locale.
type LocaleAdditions struct {
	// Routes have paths below the base URL.
	Routes                              []manifest.ReactPage
	HeadTags, PreBodyTags, PostBodyTags []manifest.HeadTag
}

// report adds what the plugins have to say or, if nothing has run them, that the site needs that.
func (a *Additions) report(entries []config.Plugin, diags *diag.List) {
	if a != nil {
		*diags = append(*diags, a.Diagnostics...)
		return
	}
	for _, entry := range entries {
		if entry.Module != "" {
			diags.Add(diag.NeedsNode, entry.At, fmt.Sprintf("the plugin %q needs Node, which the compiler does not run by itself", entry.Module),
				"Build this site with `octavo build`.")
		}
	}
}

func (a *Additions) addTo(p *plan, l *locale.Locale) {
	if a == nil {
		return
	}
	added := a.Locales[l.Code]
	for _, route := range added.Routes {
		route.Path = l.Style.Path(route.Path)
		p.react = append(p.react, route)
	}
	p.site.HeadTags = append(p.site.HeadTags, added.HeadTags...)
	p.site.PreBodyTags, p.site.PostBodyTags = added.PreBodyTags, added.PostBodyTags
}
