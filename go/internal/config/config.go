// Package config reads octavo.yaml. The doc comments of its types are the help that editors show,
// through the JSON Schema that is generated from them.
package config

import (
	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Text is text that remembers where it was written.
type Text = yamldata.Field[string]

// Config is a site's octavo.yaml. Every key is optional.
type Config struct {
	// File is the name of the file, even if the site has none.
	File string `yaml:"-"`

	// The site's name, in the navbar and in the title of each page.
	Title string `yaml:"title"`
	// One line about the site.
	Tagline string `yaml:"tagline"`
	// What stands between a page's title and the site's.
	TitleDelimiter string `yaml:"titleDelimiter"`
	// The origin at which the site is served, such as https://docs.example.org. Without it, no feed and no sitemap is written.
	URL Text `yaml:"url"`
	// The path at which the site is served, such as /manual/.
	BaseURL Text `yaml:"baseUrl"`
	// True ends every path with a slash. False ends none so, and writes /a to a.html. Unset, paths stay as the content gives them.
	TrailingSlash *bool `yaml:"trailingSlash"`
	// A file in a static folder, or a URL. By default, favicon.svg or favicon.ico if there is one.
	Favicon Text `yaml:"favicon"`
	// The image shown where a page is shared: a file in a static folder, or a URL.
	Image Text `yaml:"image"`
	// Draws such an image for each page, from its title: true, or how. It needs the package @takumi-rs/core.
	SocialCards yamldata.Switch[SocialCards] `yaml:"socialCards"`
	// How the images of pages are published.
	Images Images `yaml:"images"`
	// Asks search engines to leave the whole site out. It then has no sitemap and no llms.txt.
	NoIndex bool `yaml:"noIndex"`
	// The site's language, if it has one only: a tag such as pt-BR, or its settings.
	Locale Locale `yaml:"locale"`
	// Writes llms.txt, which lists the site's pages for language models.
	LLMsTxt bool `yaml:"llmsTxt"`
	// Joins the Markdown copies of the pages in llms.txt into llms-full.txt.
	LLMsFullTxt bool `yaml:"llmsFullTxt"`
	// Serves each page as Markdown too, at its address with .md added.
	MarkdownCopies bool `yaml:"markdownCopies"`

	// The site's languages, if it has several.
	I18n I18n `yaml:"i18n"`

	// The docs, a list of several, or false for none.
	Docs DocsList `yaml:"docs"`
	// The descriptions of HTTP APIs that become docs.
	OpenAPI []OpenAPI `yaml:"openapi"`
	// The blog, a list of several, or false for none.
	Blog BlogList `yaml:"blog"`
	// Which files of src/pages become pages.
	Pages Pages `yaml:"pages"`
	// How pages are read.
	Markdown Markdown `yaml:"markdown"`
	// Which headings are listed beside a page.
	TableOfContents TableOfContents `yaml:"tableOfContents"`
	// Folders whose files are served as they are. The first that has a file wins. One that you name must exist.
	StaticDirectories []Text `yaml:"staticDirectories"`
	// Folders on disk, relative to the site folder, by the name at which each appears in the site.
	Mounts map[string]Text `yaml:"mounts"`
	// Paths that the app renders by itself, so that they are prerendered and links to them check.
	Routes []Text `yaml:"routes"`
	// Old addresses that lead to new ones.
	Redirects []Redirect `yaml:"redirects"`
	// The host that _redirects is written for. Unset, its rules suit both.
	Host string `yaml:"host" jsonschema:"enum=netlify,enum=cloudflare"`
	// Has the host restrict scripts to the site's own and the configured ones: true, or further sources to allow.
	ContentSecurityPolicy yamldata.Switch[ContentSecurityPolicy] `yaml:"contentSecurityPolicy"`
	// The level of each diagnostic code: error, warning or ignore.
	Diagnostics map[string]Text `yaml:"diagnostics"`

	// The bar at the top of every page.
	Navbar Navbar `yaml:"navbar"`
	// What ends every page.
	Footer Footer `yaml:"footer"`
	// A notice above the navbar.
	AnnouncementBar *AnnouncementBar `yaml:"announcementBar"`
	// How light or dark mode is chosen.
	ColorMode ColorMode `yaml:"colorMode"`
	// Search, or false for none.
	Search yamldata.Switch[Search] `yaml:"search"`
	// Searches a hosted DocSearch index in place of the built-in one.
	Algolia *Algolia `yaml:"algolia"`
	// How browser storage is used.
	Storage Storage `yaml:"storage"`

	// The module that composes the app, in place of the default one.
	App Text `yaml:"app"`
	// The site's own style sheets, or one that a package of Octavo's offers: @octavo/theme/infima.css.
	CustomCSS []Text `yaml:"customCss"`
	// Modules that run on every page: each a file of the site, or a module of a package.
	ClientModules []Text `yaml:"clientModules"`
	// Site plugins: each a package, a JavaScript or TypeScript file, or [that, options].
	Plugins []Plugin `yaml:"plugins"`
	// Scripts on every page: each an address, or the attributes of a script element.
	Scripts []Resource `yaml:"scripts"`
	// Style sheets on every page: each an address, or the attributes of a link element.
	Stylesheets []Resource `yaml:"stylesheets"`
	// Elements in the head of every page.
	HeadTags []HeadTag `yaml:"headTags"`
	// Counts page views with the Google tag. A preview counts none.
	Gtag *Tracker `yaml:"gtag"`
	// Counts page views with Google's older analytics.js.
	GoogleAnalytics *Tracker `yaml:"googleAnalytics"`
	// Loads a container of Google Tag Manager.
	GoogleTagManager *TagManager `yaml:"googleTagManager"`
	// Any data, for the site's own components.
	CustomFields map[string]any `yaml:"customFields"`
}

// Style returns how the site spells its paths.
func (c *Config) Style() route.Style {
	return route.Style{BaseURL: c.BaseURL.Value, TrailingSlash: c.TrailingSlash}
}

// Markdown tells how pages are read.
type Markdown struct {
	// Whether files are MDX, plain Markdown, or either by their extension.
	Format string `yaml:"format" jsonschema:"enum=mdx,enum=md,enum=detect"`
	// Turns code blocks marked npm2yarn into a tab for each package manager.
	Npm2Yarn yamldata.Switch[Npm2Yarn] `yaml:"npm2yarn"`
	// Draws code blocks marked mermaid as diagrams: true, or how. It needs the package mermaid.
	Mermaid yamldata.Switch[Mermaid] `yaml:"mermaid"`
	// Typesets TeX between dollar signs and in code blocks marked math: true, or how. It needs the package katex.
	Math yamldata.Switch[Math] `yaml:"math"`
	// Turns codes such as :wave: into emoji.
	Emoji bool `yaml:"emoji"`
	// Which admonitions the site has.
	Admonitions Admonitions `yaml:"admonitions"`
	// Comments of the site's own that give lines of code a class.
	MagicComments []MagicComment `yaml:"magicComments"`
	// The text that stands for each {{name}} in a page.
	Variables map[string]string `yaml:"variables"`
	// Components that the app registers, which pages may use without an import.
	Components []string `yaml:"components"`
	// Tags and built-in components that the app renders itself, such as img or CodeBlock.
	Overrides []string `yaml:"overrides"`
	MarkdownPlugins
}

// Admonitions tells which admonitions a site has.
type Admonitions struct {
	// Types of the site's own, besides note, tip, info, warning and danger.
	Keywords []string `yaml:"keywords"`
}

// MagicComment is a comment that a code block obeys and does not show.
type MagicComment struct {
	// The class of the lines that it marks.
	ClassName string `yaml:"className" jsonschema:"required"`
	// The comment that marks the next line.
	Line string `yaml:"line"`
	// The comments that stand before and after several lines.
	Block CommentPair `yaml:"block"`
}

// CommentPair encloses lines of code.
type CommentPair struct {
	// The comment before the lines.
	Start string `yaml:"start" jsonschema:"required"`
	// The comment after them.
	End string `yaml:"end" jsonschema:"required"`
}

// Npm2Yarn tells how package-manager tabs behave.
type Npm2Yarn struct {
	// Makes all such tabs switch together.
	Sync bool `yaml:"sync"`
}

// TableOfContents tells which headings are listed.
type TableOfContents struct {
	// The highest level that is listed, from 2 to 6. By default 2.
	MinHeadingLevel yamldata.Field[int] `yaml:"minHeadingLevel"`
	// The lowest level that is listed, from 2 to 6. By default 3.
	MaxHeadingLevel yamldata.Field[int] `yaml:"maxHeadingLevel"`
}

// Redirect keeps old addresses working.
type Redirect struct {
	// The old paths.
	From []Text `yaml:"from" jsonschema:"required"`
	// A path in this site, or a URL.
	To Text `yaml:"to" jsonschema:"required"`
}

// Storage tells how browser storage is used.
type Storage struct {
	// Keeps this site's keys apart from those of others on its origin: a name, or true to derive one.
	Namespace yamldata.Switch[string] `yaml:"namespace"`
}

// Algolia searches a hosted DocSearch index in place of the built-in one.
type Algolia struct {
	// The id of the Algolia application.
	AppID string `yaml:"appId" jsonschema:"required"`
	// The public, search-only key.
	APIKey string `yaml:"apiKey" jsonschema:"required"`
	// The index that the crawler fills.
	IndexName string `yaml:"indexName" jsonschema:"required"`
	// Limits results to the reader's language and docs version. On by default.
	ContextualSearch yamldata.Field[bool] `yaml:"contextualSearch"`
	// Results whose address matches are left whole, and load as another site.
	ExternalURLRegex Text `yaml:"externalUrlRegex"`
	// Sent to Algolia with each query.
	SearchParameters map[string]any `yaml:"searchParameters"`
	// Rewrites the address of each result.
	ReplaceSearchResultPathname *Replacement `yaml:"replaceSearchResultPathname"`
}

// Replacement replaces each match of from with to.
type Replacement struct {
	// Literal text or, with regex, a regular expression.
	From Text `yaml:"from" jsonschema:"required"`
	// What takes its place.
	To string `yaml:"to"`
	// Reads from as a regular expression.
	Regex bool `yaml:"regex"`
}

// Resource is a script or a style sheet: an address, or the attributes of its element.
type Resource struct {
	At         diag.Position   `yaml:"-"`
	Address    string          `yaml:"-"`
	Attributes yamldata.Others `yaml:"-"`
}

// DecodeYAML lets an address alone stand for a resource.
func (r *Resource) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	d.DecodeShort(node, &r.Address, r)
}

// HeadTag is an element in the head of every page.
type HeadTag struct {
	// The name of the element.
	TagName string `yaml:"tagName" jsonschema:"required,enum=meta,enum=link,enum=script,enum=style,enum=noscript,enum=base"`
	// Its attributes.
	Attributes map[string]any `yaml:"attributes"`
	// Its content.
	InnerHTML string `yaml:"innerHTML"`
}

// StaticDirs names the static folders.
func (c *Config) StaticDirs() (dirs []string) {
	for _, dir := range c.StaticDirectories {
		if dir.Value != "" {
			dirs = append(dirs, dir.Value)
		}
	}
	return dirs
}
