// Package navigation resolves the navbar and the footer.
package navigation

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/docs"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Frame makes the parts that stand around every page.
type Frame struct {
	In   *page.Inputs
	Docs *docs.Collection
	// Blog may be nil.
	Blog *manifest.Blog
	Link page.Linker
}

var itemTypes = []string{"link", "dropdown", "doc", "docSidebar", "docsVersion", "docsVersionDropdown", "search", "html"}

// Navbar resolves the configured navbar. Without items it leads to the docs, their versions and the blog.
func (f Frame) Navbar() manifest.Navbar {
	written := f.In.Config.Navbar
	navbar := manifest.Navbar{Title: written.Title.Value, Logo: f.logo(written.Logo), HideOnScroll: written.HideOnScroll}
	if !written.Title.IsSet() && written.Logo == nil {
		navbar.Title = f.In.Config.Title
	}
	navbar.Items = append([]manifest.NavbarItem{}, f.items(written.Items)...)
	if written.Items == nil {
		navbar.Items = append(navbar.Items, f.defaultItems()...)
	}
	return navbar
}

func (f Frame) defaultItems() (items []manifest.NavbarItem) {
	if len(f.Docs.Versions) > 0 {
		item := manifest.NavbarItem{Type: "doc", Position: "left", Label: "Docs", Collection: docs.CollectionID, Targets: map[string]manifest.NavbarTarget{}}
		for _, v := range f.Docs.Versions {
			if target, _ := v.DocTarget(v.MainDocID); target.Href != "" {
				item.Targets[v.Name] = target
			}
		}
		if len(item.Targets) > 0 {
			items = append(items, item)
		}
	}
	if f.Blog != nil {
		items = append(items, manifest.NavbarItem{Type: "link", Position: "left", Label: f.Blog.Title, Href: f.Blog.Path})
	}
	if len(f.Docs.Versions) > 1 {
		items = append(items, manifest.NavbarItem{Type: "docsVersionDropdown", Position: "right", Collection: docs.CollectionID})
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
		item.ActiveBasePath = f.In.Style.Address(written.ActiveBasePath)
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
	case "dropdown", "search":
		return item, true
	case "doc":
		return item, f.joinDocs(written, &item) && f.require(written, written.DocID.Value, "docId") && f.targetDoc(written.DocID, &item)
	case "docSidebar":
		return item, f.joinDocs(written, &item) && f.require(written, written.SidebarID.Value, "sidebarId") && f.targetSidebar(written.SidebarID, &item)
	case "docsVersion", "docsVersionDropdown":
		return item, f.joinDocs(written, &item)
	}
	if strings.HasPrefix(item.Type, "custom-") {
		return item, true
	}
	f.In.Diags.Add(diag.UnknownNavbarItem, written.Type.At, fmt.Sprintf("unknown navbar item type %q", item.Type), suggest.Hint(item.Type, itemTypes))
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
		f.In.Diags.Add(diag.InvalidValue, written.At, "this navbar item lacks "+keys, hint)
	}
	return value != ""
}

func (f Frame) joinDocs(written config.NavbarItem, item *manifest.NavbarItem) bool {
	item.Collection = written.DocsPluginID.Or(docs.CollectionID)
	switch {
	case item.Collection != docs.CollectionID:
		f.In.Diags.Add(diag.InvalidValue, written.DocsPluginID.At, fmt.Sprintf("there are no docs with the id %q", item.Collection),
			"A site has one docs folder. Remove docsPluginId.")
	case len(f.Docs.Versions) == 0:
		f.In.Diags.Add(diag.InvalidValue, written.At, fmt.Sprintf("this %s item needs docs, and the site has none", item.Type),
			"Add a docs folder, or remove the item.")
	default:
		return true
	}
	return false
}

// targetDoc leaves out an item whose doc is a draft or unlisted.
func (f Frame) targetDoc(id config.Text, item *manifest.NavbarItem) bool {
	item.Targets = map[string]manifest.NavbarTarget{}
	knownAnywhere := false
	for _, v := range f.Docs.Versions {
		target, known := v.DocTarget(id.Value)
		if knownAnywhere = knownAnywhere || known; target.Href != "" {
			item.Targets[v.Name] = target
		}
	}
	if !knownAnywhere {
		f.In.Diags.Add(diag.UnknownDoc, id.At, fmt.Sprintf("there is no doc with the id %q", id.Value), suggest.Hint(id.Value, f.Docs.Last().DocIDs()))
	}
	return len(item.Targets) > 0
}

func (f Frame) targetSidebar(name config.Text, item *manifest.NavbarItem) bool {
	item.Targets = map[string]manifest.NavbarTarget{}
	known := false
	for _, v := range f.Docs.Versions {
		known = known || v.HasUnlistedIn(name.Value)
		if first, ok := v.Sidebars[name.Value]; ok {
			item.Targets[v.Name] = manifest.NavbarTarget{Label: first.Label, Href: first.Href, Sidebar: name.Value}
		}
	}
	if len(item.Targets) == 0 && !known {
		f.In.Diags.Add(diag.UnknownSidebar, name.At, fmt.Sprintf("there is no sidebar %q with a page in it", name.Value),
			suggest.Hint(name.Value, slices.Sorted(maps.Keys(f.Docs.Last().Sidebars))))
	}
	return len(item.Targets) > 0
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
		Src: StaticAddress(f.In, written.Src), SrcDark: StaticAddress(f.In, written.SrcDark), Alt: written.Alt,
		Href: f.Link(written.Href.Value, written.Href.At), Width: string(written.Width), Height: string(written.Height),
	}
}

// StaticAddress resolves a URL, or the name of a file in a static folder, which it checks.
func StaticAddress(in *page.Inputs, written config.Text) string {
	address := in.Style.Address(written.Value)
	if address == "" || route.IsExternal(address) {
		return address
	}
	relative, _, _ := strings.Cut(in.Style.Relative(address), "?")
	if _, ok := in.Assets.Static[route.Unescape(relative)]; !ok {
		names := suggest.NewIndex(slices.Collect(maps.Keys(in.Assets.Static)))
		in.Diags.Add(diag.MissingAsset, written.At, fmt.Sprintf("there is no static file %q", relative), names.Hint(relative, "Put it in the static folder."))
	}
	return address
}
