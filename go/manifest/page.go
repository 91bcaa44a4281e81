package manifest

import (
	"cmp"
	"encoding/json"
	"slices"
)

// Page is the data of one route: *DocPage, *CategoryPage, *DocTagsPage, *DocTagPage, *PostPage,
// *BlogListPage, *BlogArchivePage, *BlogTagsPage, *BlogTagPage, *BlogAuthorsPage, *BlogAuthorPage,
// *MarkdownPage, *AppPage or *RedirectPage.
type Page interface {
	variant
	// Meta returns what pages of every kind have.
	Meta() *PageMeta
}

// PageMeta is what pages of every kind have.
type PageMeta struct {
	Path string `json:"path"`
	// Title is the one that Docusaurus gives. It may be empty, or hold the Markdown of an h1.
	Title string `json:"title"`
	// PlainTitle is shown in place of a Title that would not read well.
	PlainTitle string `json:"plainTitle,omitempty"`
	// HeadTitle replaces both in the document's title.
	HeadTitle   string   `json:"headTitle,omitempty"`
	Description string   `json:"description,omitempty"`
	Keywords    []string `json:"keywords,omitempty"`
	// Image is shown where the page is shared.
	Image   string `json:"image,omitempty"`
	NoIndex bool   `json:"noIndex,omitempty"`
	// Modules lists the modules that must be loaded before the page renders.
	Modules []string `json:"modules,omitempty"`
	// Translations leads to the same page in each other locale that has it, by code. Each is a path at that locale's URL.
	Translations map[string]string `json:"translations,omitempty"`
}

// Meta returns m.
func (m *PageMeta) Meta() *PageMeta { return m }

// ShownTitle returns the title that readers see.
func (m *PageMeta) ShownTitle() string { return cmp.Or(m.PlainTitle, m.Title) }

// Article is what pages made from a Markdown file have.
type Article struct {
	// Source is the Markdown file, relative to the site folder.
	Source string `json:"source"`
	Body   Nodes  `json:"body"`
	Landing
	// HideTitle is set when the body or the hero has an h1, or the author wants none.
	HideTitle bool `json:"hideTitle,omitempty"`
	// TOC holds the headings of the configured levels. It is absent when the author hides it.
	TOC        []Heading   `json:"toc,omitempty"`
	Tags       []Link      `json:"tags,omitempty"`
	EditURL    string      `json:"editUrl,omitempty"`
	LastUpdate *LastUpdate `json:"lastUpdate,omitempty"`
	Unlisted   bool        `json:"unlisted,omitempty"`
	// Untranslated is set where the page is shown in the default locale's language, for want of a translation.
	Untranslated bool `json:"untranslated,omitempty"`
	// MarkdownPath is the address of the page's Markdown copy.
	MarkdownPath string `json:"markdownPath,omitempty"`
	// FrontMatter holds every key of the front matter, known or not.
	FrontMatter map[string]any `json:"frontMatter,omitempty"`
}

// Content returns a. Test for this method to find the pages that have a body.
func (a *Article) Content() *Article { return a }

// Link is a labelled address.
type Link struct {
	Label string `json:"label"`
	Href  string `json:"href"`
}

// LastUpdate tells of the latest change to a page.
type LastUpdate struct {
	// Date is in RFC 3339 form, in UTC.
	Date   string `json:"date,omitempty"`
	Author string `json:"author,omitempty"`
}

// Tag is a tag and the number of pages that carry it.
type Tag struct {
	Label       string `json:"label"`
	Href        string `json:"href"`
	Description string `json:"description,omitempty"`
	Count       int    `json:"count"`
}

// MarkdownPage is a Markdown file in src/pages, or a page that a caller added.
type MarkdownPage struct {
	Kind tag[MarkdownPage] `json:"kind"`
	PageMeta
	Article
}

// AppPage is a route that the app renders by itself: a React page, or the search page.
type AppPage struct {
	Kind tag[AppPage] `json:"kind"`
	PageMeta
}

// RedirectPage sends its reader elsewhere.
type RedirectPage struct {
	Kind tag[RedirectPage] `json:"kind"`
	PageMeta
	To string `json:"to"`
}

var pageKinds = []Page{
	&DocPage{}, &CategoryPage{}, &DocTagsPage{}, &DocTagPage{},
	&PostPage{}, &BlogListPage{}, &BlogArchivePage{}, &BlogTagsPage{}, &BlogTagPage{},
	&BlogAuthorsPage{}, &BlogAuthorPage{},
	&MarkdownPage{}, &AppPage{}, &RedirectPage{},
}

// DecodePage decodes the JSON of a page of any known kind.
func DecodePage(data []byte) (Page, error) {
	var head struct{ Kind string }
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, err
	}
	return decodeVariant(data, head.Kind, pageKinds)
}

// IsKnownKind reports whether this release has a kind of page. A later one may add more.
func IsKnownKind(kind string) bool {
	return slices.ContainsFunc(pageKinds, func(page Page) bool { return Kind(page) == kind })
}

// Kind returns the name that tells page apart in JSON, such as "doc" or "post".
func Kind(page Page) string { return page.variantName() }

func (MarkdownPage) variantName() string { return "page" }
func (AppPage) variantName() string      { return "app" }
func (RedirectPage) variantName() string { return "redirect" }
