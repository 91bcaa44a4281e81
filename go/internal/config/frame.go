package config

import (
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Navbar is the bar at the top of every page.
type Navbar struct {
	// The text beside the logo. It is the site's title unless a logo stands alone.
	Title Text  `yaml:"title"`
	Logo  *Logo `yaml:"logo"`
	// A dark bar, or one in the accent colour, in both colour modes.
	Style string `yaml:"style" jsonschema:"enum=dark,enum=primary"`
	// Hides the bar while the reader scrolls down.
	HideOnScroll bool `yaml:"hideOnScroll"`
	// Without any, the bar leads to the docs, their versions and the blog.
	Items []NavbarItem `yaml:"items"`
}

// Logo is an image: a file in a static folder, or a URL.
type Logo struct {
	Src Text `yaml:"src" jsonschema:"required"`
	// The image for dark mode.
	SrcDark Text   `yaml:"srcDark"`
	Alt     string `yaml:"alt"`
	Href    Text   `yaml:"href"`
	Width   Length `yaml:"width"`
	Height  Length `yaml:"height"`
}

// Length is a number of pixels, or a CSS length.
type Length string

// NavbarItem is an item of the navbar. Other keys become attributes, or a custom item's props.
type NavbarItem struct {
	At diag.Position `yaml:"-"`
	// One of link, dropdown, doc, docSidebar, docsVersion, docsVersionDropdown, search and html, or "custom-" and a name.
	Type     Text   `yaml:"type"`
	Position string `yaml:"position" jsonschema:"enum=left,enum=right"`
	Label    string `yaml:"label"`
	// Markup in place of a label.
	HTML string `yaml:"html"`
	// The markup of an html item.
	Value string `yaml:"value"`
	// A path in this site.
	To Text `yaml:"to"`
	// Any address.
	Href      Text   `yaml:"href"`
	ClassName string `yaml:"className"`
	// The path below which a link is shown as active.
	ActiveBasePath string `yaml:"activeBasePath"`
	// A regular expression for the paths on which a link is shown as active.
	ActiveBaseRegex     Text         `yaml:"activeBaseRegex"`
	DocID               Text         `yaml:"docId"`
	SidebarID           Text         `yaml:"sidebarId"`
	DocsPluginID        Text         `yaml:"docsPluginId"`
	Items               []NavbarItem `yaml:"items"`
	DropdownItemsBefore []NavbarItem `yaml:"dropdownItemsBefore"`
	DropdownItemsAfter  []NavbarItem `yaml:"dropdownItemsAfter"`

	Others yamldata.Others `yaml:"-"`
}

// Footer ends every page.
type Footer struct {
	// A dark footer is so in both colour modes.
	Style string `yaml:"style" jsonschema:"enum=light,enum=dark"`
	Logo  *Logo  `yaml:"logo"`
	// Columns, each with a title and items, or one row of links.
	Links []FooterItem `yaml:"links"`
	// HTML.
	Copyright string `yaml:"copyright"`
}

// FooterItem is a column, a link or some markup.
type FooterItem struct {
	At    diag.Position `yaml:"-"`
	Title string        `yaml:"title"`
	Items []FooterItem  `yaml:"items"`
	Label string        `yaml:"label"`
	// A path in this site.
	To Text `yaml:"to"`
	// Any address.
	Href      Text   `yaml:"href"`
	HTML      string `yaml:"html"`
	ClassName string `yaml:"className"`
}

// AnnouncementBar is a notice above the navbar.
type AnnouncementBar struct {
	// Change it to show the bar again to readers who closed it.
	ID string `yaml:"id"`
	// HTML.
	Content         string `yaml:"content" jsonschema:"required"`
	BackgroundColor string `yaml:"backgroundColor"`
	TextColor       string `yaml:"textColor"`
	// On by default.
	IsCloseable yamldata.Field[bool] `yaml:"isCloseable"`
}

// ColorMode tells how light or dark is chosen.
type ColorMode struct {
	DefaultMode   string `yaml:"defaultMode" jsonschema:"enum=light,enum=dark"`
	DisableSwitch bool   `yaml:"disableSwitch"`
	// Follows the system until the reader chooses.
	RespectPrefersColorScheme bool `yaml:"respectPrefersColorScheme"`
}
