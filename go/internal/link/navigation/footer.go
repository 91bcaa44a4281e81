package navigation

import (
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Footer resolves the configured footer. Links outside any column share one without a title.
func (f Frame) Footer(written config.Footer) manifest.Footer {
	footer := manifest.Footer{Logo: f.logo(written.Logo), Copyright: written.Copyright, Style: written.Style}
	var loose []config.FooterItem
	for _, item := range written.Links {
		if item.Title == "" && item.Items == nil {
			loose = append(loose, item)
			continue
		}
		footer.Columns = append(footer.Columns, manifest.FooterColumn{Title: item.Title, Items: f.footerItems(item.Items)})
	}
	if loose != nil {
		footer.Columns = append(footer.Columns, manifest.FooterColumn{Items: f.footerItems(loose)})
	}
	return footer
}

func (f Frame) footerItems(list []config.FooterItem) []manifest.FooterItem {
	items := []manifest.FooterItem{}
	for _, written := range list {
		item := manifest.FooterItem{Label: written.Label, Href: f.href(written.To, written.Href), HTML: written.HTML, ClassName: written.ClassName}
		if item.HTML == "" && (item.Label == "" || item.Href == "") {
			f.Diags.Add(diag.InvalidValue, written.At, "this footer item is neither a link nor markup", "Give it a label with to or href, or give it html.")
			continue
		}
		items = append(items, item)
	}
	return items
}
