package manifest

// Site is what every page needs to know of its site. Its size does not depend on the number of pages.
type Site struct {
	FormatVersion int `json:"formatVersion"`
	// Generator is the name and version of the compiler.
	Generator      string `json:"generator"`
	Title          string `json:"title"`
	Tagline        string `json:"tagline,omitempty"`
	TitleDelimiter string `json:"titleDelimiter"`
	// URL is the origin at which the site is served, without a trailing slash.
	URL string `json:"url,omitempty"`
	// BaseURL starts and ends with a slash.
	BaseURL string `json:"baseUrl"`
	// TrailingSlash is absent when paths are left as the content gives them.
	TrailingSlash *bool  `json:"trailingSlash,omitempty"`
	Favicon       string `json:"favicon,omitempty"`
	// Image is shown where a page with no image of its own is shared.
	Image   string `json:"image,omitempty"`
	NoIndex bool   `json:"noIndex,omitempty"`
	// Locales lists the default locale first.
	Locales []Locale `json:"locales"`
	// Locale is the code of the one that this file describes. A site with one locale leaves it out.
	Locale string `json:"locale,omitempty"`
	// Messages is the address of the locale's Messages. It is absent where the interface is in English as it comes.
	Messages string `json:"messages,omitempty"`
	// Shared is set where another locale serves the bundle, the images and the static files.
	Shared      *SharedFiles `json:"shared,omitempty"`
	Collections []Collection `json:"collections"`
	// Blog is the first blog. Blogs lists them all, where there are several.
	Blog            *Blog            `json:"blog,omitempty"`
	Blogs           []Blog           `json:"blogs,omitempty"`
	Navbar          Navbar           `json:"navbar"`
	Footer          Footer           `json:"footer"`
	AnnouncementBar *AnnouncementBar `json:"announcementBar,omitempty"`
	ColorMode       ColorMode        `json:"colorMode"`
	// Search is absent when the site has none.
	Search *Search `json:"search,omitempty"`
	// HeadTags holds the configured scripts, style sheets and other tags.
	HeadTags []HeadTag `json:"headTags,omitempty"`
	// PreBodyTags holds what plugins put at the start of the body.
	PreBodyTags []HeadTag `json:"preBodyTags,omitempty"`
	// PostBodyTags holds what plugins put at its end.
	PostBodyTags []HeadTag `json:"postBodyTags,omitempty"`
	// ContentSecurityPolicy is absent unless the site asks its host to enforce one.
	ContentSecurityPolicy *ContentSecurityPolicy `json:"contentSecurityPolicy,omitempty"`
	// StorageSuffix ends every browser storage key. It is empty or starts with a hyphen.
	StorageSuffix string         `json:"storageSuffix,omitempty"`
	CustomFields  map[string]any `json:"customFields,omitempty"`
}

// AnnouncementBar is a notice above the navbar.
type AnnouncementBar struct {
	// ID names the notice. A reader who closed one sees the bar again when the id changes.
	ID string `json:"id"`
	// Content is HTML.
	Content         string `json:"content"`
	BackgroundColor string `json:"backgroundColor,omitempty"`
	TextColor       string `json:"textColor,omitempty"`
	IsCloseable     bool   `json:"isCloseable"`
}

// ColorMode tells how light or dark is chosen.
type ColorMode struct {
	DefaultMode               string `json:"defaultMode" jsonschema:"enum=light,enum=dark"`
	DisableSwitch             bool   `json:"disableSwitch,omitempty"`
	RespectPrefersColorScheme bool   `json:"respectPrefersColorScheme,omitempty"`
}

// Search tells how a site is searched.
type Search struct {
	// PagePath is the results page, if there is one.
	PagePath string `json:"pagePath,omitempty"`
	// Algolia is absent when the manifest holds the index.
	Algolia *Algolia `json:"algolia,omitempty"`
}

// Algolia is a hosted DocSearch index.
type Algolia struct {
	AppID            string         `json:"appId"`
	APIKey           string         `json:"apiKey"`
	IndexName        string         `json:"indexName"`
	ContextualSearch bool           `json:"contextualSearch"`
	ExternalURLRegex string         `json:"externalUrlRegex,omitempty"`
	SearchParameters map[string]any `json:"searchParameters,omitempty"`
	// ReplaceSearchResultPathname rewrites the address of each result.
	ReplaceSearchResultPathname *Replacement `json:"replaceSearchResultPathname,omitempty"`
}

// Replacement replaces every match of the regular expression From with To.
type Replacement struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// ContentSecurityPolicy tells what a site's policy allows besides its own and its configured scripts.
type ContentSecurityPolicy struct {
	// ScriptSources are spelled as script-src spells them, keywords in quotes.
	ScriptSources []string `json:"scriptSources,omitempty"`
}

// HeadTag is an element in the head of every page.
type HeadTag struct {
	TagName string `json:"tagName"`
	// Attributes are spelled as HTML spells them. A boolean attribute has an empty value.
	Attributes map[string]string `json:"attributes,omitempty"`
	InnerHTML  string            `json:"innerHTML,omitempty"`
}
