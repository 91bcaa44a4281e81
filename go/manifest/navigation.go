package manifest

// Navbar is the bar at the top of every page.
type Navbar struct {
	Title        string       `json:"title,omitempty"`
	Logo         *Logo        `json:"logo,omitempty"`
	HideOnScroll bool         `json:"hideOnScroll,omitempty"`
	Items        []NavbarItem `json:"items"`
	// Style is dark or primary for a bar that does not have the page's colours.
	Style string `json:"style,omitempty"`
}

// Logo is an image that may differ in dark mode.
type Logo struct {
	Src     string `json:"src"`
	SrcDark string `json:"srcDark,omitempty"`
	Alt     string `json:"alt"`
	Href    string `json:"href,omitempty"`
	Width   string `json:"width,omitempty"`
	Height  string `json:"height,omitempty"`
}

// NavbarItem is an item of the navbar or of one of its dropdowns.
type NavbarItem struct {
	// Type is "link", "dropdown", "doc", "docSidebar", "docsVersion", "docsVersionDropdown",
	// "localeDropdown", "search", "html", or "custom-" and a name that the app knows.
	Type     string `json:"type"`
	Position string `json:"position" jsonschema:"enum=left,enum=right"`
	Label    string `json:"label,omitempty"`
	Href     string `json:"href,omitempty"`
	// HTML is the markup of an html item, or stands in place of a label.
	HTML      string `json:"html,omitempty"`
	ClassName string `json:"className,omitempty"`
	// ActiveBasePath and ActiveBaseRegex tell on which paths a link is active. Without them, it
	// is active on its own path and below.
	ActiveBasePath  string `json:"activeBasePath,omitempty"`
	ActiveBaseRegex string `json:"activeBaseRegex,omitempty"`
	// Items are those of a dropdown. In one of versions or locales they follow those.
	Items []NavbarItem `json:"items,omitempty"`
	// ItemsBefore precede the versions or the locales in a dropdown of those.
	ItemsBefore []NavbarItem `json:"itemsBefore,omitempty"`
	// Collection is the id of the docs that a doc, sidebar or version item belongs to.
	Collection string `json:"collection,omitempty"`
	// Targets tells where a doc or docSidebar item leads in each version that has it.
	Targets map[string]NavbarTarget `json:"targets,omitempty"`
	// Props holds every other key: attributes such as aria-label and target, or a custom item's props.
	Props map[string]any `json:"props,omitempty"`
}

// NavbarTarget is where a navbar item leads in one version.
type NavbarTarget struct {
	Label string `json:"label"`
	Href  string `json:"href"`
	// Sidebar is the sidebar on whose pages the item is active.
	Sidebar string `json:"sidebar,omitempty"`
}

// Footer ends every page. A plain row of links is one column without a title.
type Footer struct {
	Logo    *Logo          `json:"logo,omitempty"`
	Columns []FooterColumn `json:"columns,omitempty"`
	// Copyright is HTML.
	Copyright string `json:"copyright,omitempty"`
	// Style is dark for a footer that is so in both colour modes.
	Style string `json:"style,omitempty"`
}

// FooterColumn is a group of links in the footer.
type FooterColumn struct {
	Title string       `json:"title,omitempty"`
	Items []FooterItem `json:"items"`
}

// FooterItem is a link, or the author's own markup.
type FooterItem struct {
	Label     string `json:"label,omitempty"`
	Href      string `json:"href,omitempty"`
	HTML      string `json:"html,omitempty"`
	ClassName string `json:"className,omitempty"`
}
