package protocol

import "github.com/octavo-docs/octavo/go/manifest"

// PluginsParams tell how the site will be built or previewed.
type PluginsParams struct {
	SiteDir string   `json:"siteDir"`
	BaseURL string   `json:"baseUrl,omitempty"`
	Locales []string `json:"locales,omitempty"`
	Preview bool     `json:"preview,omitempty"`
}

// SitePlugins is what site plugins are run with.
type SitePlugins struct {
	Entries []PluginEntry `json:"entries"`
	// Locales starts with the default one.
	Locales []PluginLocale `json:"locales"`
}

// PluginLocale is a locale as plugins see it.
type PluginLocale struct {
	Code string `json:"code"`
	// Site lacks its collections and navigation.
	Site *manifest.Site `json:"site"`
	// IsBuilt is false for a locale that is only needed for its addresses.
	IsBuilt bool `json:"isBuilt"`
	// Dir holds its translations.
	Dir string `json:"dir"`
	// Folders gives, for each folder of pages, the folder of its translations.
	Folders map[string]string `json:"folders"`
}

// Additions is what site plugins add to a site before it is compiled.
type Additions struct {
	// Files holds the text of generated files, by name in the site.
	Files map[string]string `json:"files"`
	// Locales is keyed by code.
	Locales  map[string]LocaleAdditions `json:"locales"`
	Findings []Finding                  `json:"findings"`
}

// LocaleAdditions is what site plugins add to one locale.
type LocaleAdditions struct {
	// Routes have paths below the base URL, and specifiers in place of files.
	Routes       []manifest.ReactPage `json:"routes"`
	HeadTags     []manifest.HeadTag   `json:"headTags"`
	PreBodyTags  []manifest.HeadTag   `json:"preBodyTags"`
	PostBodyTags []manifest.HeadTag   `json:"postBodyTags"`
}

// DraftParams name the folder for a copy of the build.
type DraftParams struct {
	Dir string `json:"dir"`
	// NoIndex is as for commit.
	NoIndex []string `json:"noIndex"`
}

// Draft is a build that may be changed before it is published.
type Draft struct {
	Pages []PlannedPage `json:"pages"`
}
