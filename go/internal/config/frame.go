package config

import (
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Navbar is the bar at the top of every page.
type Navbar struct {
	// The text beside the logo. It is the site's title unless a logo stands alone.
	Title Text `yaml:"title"`
	// The image that leads to the home page.
	Logo *Logo `yaml:"logo"`
	// A dark bar, or one in the accent colour, in both colour modes.
	Style string `yaml:"style" jsonschema:"enum=dark,enum=primary"`
	// Hides the bar while the reader scrolls down.
	HideOnScroll bool `yaml:"hideOnScroll"`
	// Without any, the bar leads to the docs, their versions and the blog.
	Items []NavbarItem `yaml:"items"`
}

// Logo is an image: a file in a static folder, or a URL.
type Logo struct {
	// A file in a static folder, or a URL.
	Src Text `yaml:"src" jsonschema:"required"`
	// The image for dark mode.
	SrcDark Text `yaml:"srcDark"`
	// The text that stands for it.
	Alt string `yaml:"alt"`
	// Where it leads.
	Href Text `yaml:"href"`
	// A number of pixels, or a CSS length.
	Width Length `yaml:"width"`
	// A number of pixels, or a CSS length.
	Height Length `yaml:"height"`
}

// Length is a number of pixels, or a CSS length.
type Length string

// NavbarItem is an item of the navbar. Other keys become attributes, or a custom item's props.
type NavbarItem struct {
	At diag.Position `yaml:"-"`
	// One of link, dropdown, doc, docSidebar, docsVersion, docsVersionDropdown, localeDropdown, search and html, or "custom-" and a name.
	Type Text `yaml:"type"`
	// The end of the bar at which it stands.
	Position string `yaml:"position" jsonschema:"enum=left,enum=right"`
	// Its text.
	Label string `yaml:"label"`
	// Markup in place of a label.
	HTML string `yaml:"html"`
	// The markup of an html item.
	Value string `yaml:"value"`
	// A path in this site.
	To Text `yaml:"to"`
	// Any address.
	Href Text `yaml:"href"`
	// A class for it.
	ClassName string `yaml:"className"`
	// The path below which a link is shown as active.
	ActiveBasePath string `yaml:"activeBasePath"`
	// A regular expression for the paths on which a link is shown as active.
	ActiveBaseRegex Text `yaml:"activeBaseRegex"`
	// The doc that a doc item leads to, in the reader's version.
	DocID Text `yaml:"docId"`
	// The sidebar whose first page a docSidebar item leads to.
	SidebarID Text `yaml:"sidebarId"`
	// The id of the docs that it is about, on a site with several.
	DocsPluginID Text `yaml:"docsPluginId"`
	// The items of a dropdown.
	Items []NavbarItem `yaml:"items"`
	// Items above the versions or locales of a dropdown.
	DropdownItemsBefore []NavbarItem `yaml:"dropdownItemsBefore"`
	// Items below the versions or locales of a dropdown.
	DropdownItemsAfter []NavbarItem `yaml:"dropdownItemsAfter"`

	Others yamldata.Others `yaml:"-"`
}

// Footer ends every page.
type Footer struct {
	// A dark footer is so in both colour modes.
	Style string `yaml:"style" jsonschema:"enum=light,enum=dark"`
	// An image above the copyright notice.
	Logo *Logo `yaml:"logo"`
	// Columns, each with a title and items, or one row of links.
	Links []FooterItem `yaml:"links"`
	// The last line, as HTML.
	Copyright string `yaml:"copyright"`
}

// FooterItem is a column, a link or some markup.
type FooterItem struct {
	At diag.Position `yaml:"-"`
	// The title of a column.
	Title string `yaml:"title"`
	// The links of a column.
	Items []FooterItem `yaml:"items"`
	// The text of a link.
	Label string `yaml:"label"`
	// A path in this site.
	To Text `yaml:"to"`
	// Any address.
	Href Text `yaml:"href"`
	// Markup in place of a link.
	HTML string `yaml:"html"`
	// A class for it.
	ClassName string `yaml:"className"`
}

// AnnouncementBar is a notice above the navbar.
type AnnouncementBar struct {
	// Change it to show the bar again to readers who closed it.
	ID string `yaml:"id"`
	// What it says, as HTML.
	Content string `yaml:"content" jsonschema:"required"`
	// A CSS colour.
	BackgroundColor string `yaml:"backgroundColor"`
	// A CSS colour.
	TextColor string `yaml:"textColor"`
	// Whether readers can close it. On by default.
	IsCloseable yamldata.Field[bool] `yaml:"isCloseable"`
}

// ColorMode tells how light or dark is chosen.
type ColorMode struct {
	// The mode of a reader who has not chosen.
	DefaultMode string `yaml:"defaultMode" jsonschema:"enum=light,enum=dark"`
	// Leaves the switch out of the navbar.
	DisableSwitch bool `yaml:"disableSwitch"`
	// Follows the system until the reader chooses. The switch then offers the system's mode too.
	RespectPrefersColorScheme bool `yaml:"respectPrefersColorScheme"`
}
