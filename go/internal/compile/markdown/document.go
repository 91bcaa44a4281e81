// Package markdown compiles one Markdown or MDX file to a page body. It knows nothing of routes:
// it lists the addresses that a page refers to, and Body fills them in once the site is known.
package markdown

import (
	"github.com/yuin/goldmark"

	"github.com/octavo-docs/octavo/go/internal/compile/highlight"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/code"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/locale/catalog"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Options hold for every page of a site.
type Options struct {
	// Format is "mdx", "md" (CommonMark and GFM, with raw HTML) or "detect" (by file extension).
	// The front matter key mdx.format overrides it.
	Format string
	// Npm2Yarn turns fences marked npm2yarn into tabs, and SyncNpm2Yarn makes them switch together.
	Npm2Yarn, SyncNpm2Yarn bool
	// Components names the components that the app registers, which need no import.
	Components []string
	// HasRegistry tells that the site has a src/theme/MDXComponents, whose names Components may lack.
	HasRegistry bool
	// HasAPI tells that the site has an OpenAPI description, without which ApiOperation is a name like any other.
	HasAPI bool
	// Overrides names the tags (img, a, table) and built-ins (Admonition, CodeBlock, Details) that
	// the app renders itself. They become nodes instead of HTML.
	Overrides []string
	// StaticDirs names the static folders, in which an import that starts with a slash is looked for too.
	StaticDirs []string
	// NoEmoji leaves emoji codes as text.
	NoEmoji bool
	// MagicComments are the site's own, beside highlight-next-line and its kin.
	MagicComments []code.MagicComment
	// Admonitions names the site's own types of admonition.
	Admonitions []string
	// Variables holds the text for each {{name}}.
	Variables syntax.Variables
	Diagrams  Diagrams
	Math      Math
	// OptimizeImages lets the img tags that an author wrote be responsive, as Markdown's images may always be.
	OptimizeImages bool
	// Extensions are the caller's own.
	Extensions []goldmark.Extender
}

// Files is all that a page can see of its site. Names are slash-separated and relative to the site
// folder. The caller records each use, to know when the page must be compiled again.
type Files interface {
	// ReadText returns a file as UTF-8 with line feeds and no byte-order mark.
	ReadText(name string) ([]byte, error)
	// Exists reports whether name is a file.
	Exists(name string) bool
	// Locate returns the name that a relative path in the file from stands for.
	Locate(from, relative string) string
}

// Input is one page.
type Input struct {
	// File is its name in the site, and Source its text as Files.ReadText gives it.
	File   string
	Source []byte
	Files  Files
	// Post removes an opening h1 from the body, and makes a preview.
	Post bool
	// Imported is set for a file that code imports, which may pass it props and use its exports.
	Imported bool
	// FindOperation is called only if Options.HasAPI is set.
	FindOperation OperationFinder
	// Rewrite runs remark and rehype plugins on the page or a partial. It is nil if there are none.
	Rewrite func(unified.RewriteJob) unified.Rewrite
	// Highlight may be nil, for highlight.Append.
	Highlight highlight.Func
	// Media typesets formulas. It is needed where Math has a version.
	Media media.Runner
}

// Summary is what the rest of the site needs to know of a page. It is plain data, and is cached.
type Summary struct {
	// FrontMatter is the YAML between the fences, and FrontMatterLine the line on which it starts.
	FrontMatter     []byte
	FrontMatterLine int
	// Title is the text of the h1 that opens the body, if one does.
	Title string
	// WrittenTitle is that title as Docusaurus has it, with its markup.
	WrittenTitle string
	// OwnTitle is set when the first heading of a body is an h1, even if something precedes it.
	// The page then needs no generated title.
	OwnTitle bool
	// Excerpt is the first line of prose, without markup.
	Excerpt string
	// Headings holds the h2 to h6 of the page and its partials, or the page's exported toc.
	Headings []manifest.Heading
	// HeadingIDs holds the id of each h2 to h6, in order.
	HeadingIDs []string
	// OtherIDs holds every other id, and each name of an a element.
	OtherIDs []string
	// Refs lists the addresses that Body needs a target for.
	Refs []Ref
	// Landing is set by AddLanding.
	Landing Landing
	// Modules lists what must be loaded before the page renders.
	Modules []manifest.Module
	// Script is the page's own JavaScript, if it has any.
	Script *Script
	// NoIndex is set when a meta tag of the page asks search engines not to index it.
	NoIndex bool
	// UsesFrontMatter is set when the page's JavaScript names frontMatter. A sample of code does not.
	UsesFrontMatter bool
	// ListsCards is set when the body has a DocCardList with no items of its own.
	ListsCards bool
	// Truncated is set when a post has a truncate marker, and Words counts the words of a post.
	Truncated bool
	Words     int
	// Diagnostics are at their default levels.
	Diagnostics diag.List
}

// Script is a generated module. Modules names it as "@manifest/" and Path.
type Script struct {
	// Path is its address in the manifest: modules/, a hash of Code, and .jsx.
	Path string
	Code string
}

// RefKind tells how an address is resolved.
type RefKind uint8

const (
	// LinkRef is a Markdown link: to a Markdown file, an asset or a URL.
	LinkRef RefKind = iota
	// HrefRef is the href of an a element or the to of a Link: a URL, never a file.
	HrefRef
	// ImageRef is a Markdown image.
	ImageRef
	// AssetRef is a file that require() or an import names.
	AssetRef
	// StaticRef is the argument of useBaseUrl(): an address that only gains the base URL.
	StaticRef
	// MediaRef is the src of a typed image, video or sound: a static file, or else a file beside the page.
	MediaRef
)

// Ref is an address as its author wrote it, with Markdown's escapes and entities resolved.
// Addresses with a scheme other than pathname: need no resolving and are not listed.
type Ref struct {
	Kind RefKind
	Dest string
	// IsImage is set for the file of an image in a tag, which may be optimised as that of an ImageRef may.
	IsImage bool
	// Text is what a link shows.
	Text string
	// At is in the file that holds the address, which may be a partial.
	At diag.Position
}

// Target is what a Ref leads to.
type Target struct {
	// URL is final and percent-encoded.
	URL string
	// Width and Height are those of an image, in pixels, or 0.
	Width, Height int
	// Srcset offers an image at several widths. It follows from URL.
	Srcset string
	// NewTab marks a link to something that is not a page. The app leaves such links to the browser.
	NewTab bool
}

// Links is what a body needs from the site.
type Links struct {
	// Targets has one entry for each of the Refs.
	Targets []Target
	// Cards are the items of a DocCardList that has none of its own.
	Cards []manifest.Card
	// CardsFile is the address of them all, if Cards is only their start.
	CardsFile string
	// Messages are those of the page's locale. Without them, the interface is in English.
	Messages *catalog.Catalog
}

// Section is the plain text from one heading to the next.
type Section struct {
	// Anchor and Heading are empty, and Level is 0, for the text before the first heading.
	Anchor  string
	Heading string
	Level   int
	// Text holds the prose, with inline code; Code holds the code blocks.
	Text string
	Code string
}
