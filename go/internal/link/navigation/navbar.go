// Package navigation resolves the navbar and the footer.
package navigation

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/link/links"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Frame makes the parts that stand around every page.
type Frame struct {
	Collections *collection.Set
	HasLocales  bool
	Style       route.Style
	Static      links.StaticFiles
	Link        page.Linker
	Diags       *diag.List
}

var itemTypes = []string{"link", "dropdown", "doc", "docSidebar", "docsVersion", "docsVersionDropdown", "localeDropdown", "search", "html"}

// Navbar resolves the configured navbar. Without items it leads to the docs, their versions, the blogs and the locales.
func (f Frame) Navbar(written config.Navbar, siteTitle string) manifest.Navbar {
	navbar := manifest.Navbar{Title: written.Title.Value, Logo: f.logo(written.Logo), HideOnScroll: written.HideOnScroll, Style: written.Style}
	if !written.Title.IsSet() && written.Logo == nil {
		navbar.Title = siteTitle
	}
	navbar.Items = append([]manifest.NavbarItem{}, f.items(written.Items)...)
	if written.Items == nil {
		navbar.Items = append(navbar.Items, f.defaultItems()...)
	}
	return navbar
}

func (f Frame) defaultItems() (items []manifest.NavbarItem) {
	for _, c := range f.Collections.Docs {
		item := manifest.NavbarItem{Type: "doc", Position: "left", Label: c.Title, Collection: c.ID, Targets: map[string]manifest.NavbarTarget{}}
		for _, v := range c.Versions {
			if target, _ := v.DocTarget(v.MainDocID); target.Href != "" {
				item.Targets[v.Name] = target
			}
		}
		if len(item.Targets) > 0 {
			items = append(items, item)
		}
	}
	for _, b := range f.Collections.Blogs {
		items = append(items, manifest.NavbarItem{Type: "link", Position: "left", Label: b.Description.Title, Href: b.Description.Path})
	}
	for _, c := range f.Collections.Docs {
		if len(c.Versions) > 1 {
			items = append(items, manifest.NavbarItem{Type: "docsVersionDropdown", Position: "right", Collection: c.ID})
		}
	}
	if f.HasLocales {
		items = append(items, manifest.NavbarItem{Type: "localeDropdown", Position: "right"})
	}
	return items
}

func (f Frame) items(list []config.NavbarItem) (items []manifest.NavbarItem) {
	for _, written := range list {
		if item, ok := f.item(written); ok {
			items = append(items, item)
		}
	}
	return items
}

func (f Frame) item(written config.NavbarItem) (item manifest.NavbarItem, ok bool) {
	item = manifest.NavbarItem{
		Type: written.Type.Value, Position: cmp.Or(written.Position, "left"), Label: written.Label,
		Href: f.href(written.To, written.Href), HTML: cmp.Or(written.HTML, written.Value), ClassName: written.ClassName,
		ActiveBaseRegex: written.ActiveBaseRegex.Value, Props: written.Others,
		Items: f.items(slices.Concat(written.Items, written.DropdownItemsAfter)), ItemsBefore: f.items(written.DropdownItemsBefore),
	}
	if written.ActiveBasePath != "" {
		item.ActiveBasePath = f.Style.Address(written.ActiveBasePath)
	}
	if item.Type == "" || item.Type == "default" {
		if item.Type = "link"; written.Items != nil {
			item.Type = "dropdown"
		}
	}

	switch item.Type {
	case "link":
		return item, f.require(written, item.Href, "to or href")
	case "html":
		return item, f.require(written, item.HTML, "value")
	case "dropdown", "localeDropdown", "search":
		return item, true
	case "doc":
		c := f.docsOf(written, &item)
		return item, c != nil && f.require(written, written.DocID.Value, "docId") && f.targetDoc(c, written.DocID, &item)
	case "docSidebar":
		c := f.docsOf(written, &item)
		return item, c != nil && f.require(written, written.SidebarID.Value, "sidebarId") && f.targetSidebar(c, written.SidebarID, &item)
	case "docsVersion", "docsVersionDropdown":
		c := f.docsOf(written, &item)
		return item, c != nil
	}
	if strings.HasPrefix(item.Type, "custom-") {
		return item, true
	}
	f.Diags.Add(diag.UnknownNavbarItem, written.Type.At, fmt.Sprintf("unknown navbar item type %q", item.Type), suggest.Hint(item.Type, itemTypes))
	return item, false
}

func (f Frame) require(written config.NavbarItem, value, keys string) bool {
	if value == "" {
		hint := "Add it."
		for _, key := range slices.Sorted(maps.Keys(written.Others)) {
			if meant := suggest.NewIndex(strings.Split(keys, " or ")).Nearest(key); meant != "" {
				hint = fmt.Sprintf("Did you mean %q for %q?", meant, key)
			}
		}
		f.Diags.Add(diag.InvalidValue, written.At, "this navbar item lacks "+keys, hint)
	}
	return value != ""
}

func (f Frame) href(to, href config.Text) string {
	if to.IsSet() {
		href = to
	}
	return f.Link(href.Value, href.At)
}

func (f Frame) logo(written *config.Logo) *manifest.Logo {
	if written == nil {
		return nil
	}
	return &manifest.Logo{
		Src: f.Static.Address(written.Src, f.Diags), SrcDark: f.Static.Address(written.SrcDark, f.Diags), Alt: written.Alt,
		Href: f.Link(written.Href.Value, written.Href.At), Width: string(written.Width), Height: string(written.Height),
	}
}
