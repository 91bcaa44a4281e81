package diag

// Code names a kind of mistake. Sites refer to codes in octavo.yaml, so a code never changes.
type Code string

// Codes about files and the site as a whole.
const (
	UnreadableFile    Code = "unreadable-file"
	InvalidEncoding   Code = "invalid-encoding"
	LimitExceeded     Code = "limit-exceeded"
	OutsideSite       Code = "outside-site"
	InternalError     Code = "internal-error"
	InvalidYAML       Code = "invalid-yaml"
	UnknownKey        Code = "unknown-key"
	PluginFailed      Code = "plugin-failed"
	PluginMessage     Code = "plugin-message"
	InvalidValue      Code = "invalid-value"
	InvalidMessage    Code = "invalid-message"
	NoContent         Code = "no-content"
	NeedsImport       Code = "needs-import"
	NeedsNode         Code = "needs-node"
	Translations      Code = "translations-ignored"
	ShallowHistory    Code = "shallow-history"
	UnreadableHistory Code = "unreadable-history"
	UnclearVisibility Code = "unclear-visibility"
	UnsupportedHook   Code = "unsupported-hook"
	UnknownDoc        Code = "unknown-doc"
	UnknownSidebar    Code = "unknown-sidebar"
	UnknownLocale     Code = "unknown-locale"
	UnknownVersion    Code = "unknown-version"
	UnknownNavbarItem Code = "unknown-navbar-item"
	UnknownAuthor     Code = "unknown-author"
	DuplicateID       Code = "duplicate-id"
	DuplicateRoute    Code = "duplicate-route"
	InvalidRoute      Code = "invalid-route"
	UnportableRoute   Code = "unportable-route"
	EmptyCategory     Code = "empty-category"
	UndatedPost       Code = "undated-post"
	UndeclaredTag     Code = "undeclared-tag"
	TagCollision      Code = "tag-collision"
	BrokenLink        Code = "broken-link"
	BrokenAnchor      Code = "broken-anchor"
	MissingAsset      Code = "missing-asset"
	AmbiguousDate     Code = "ambiguous-date"
	TransformFailed   Code = "transform-failed"
	MissingPackage    Code = "missing-package"
	MissingFolder     Code = "missing-folder"
	ShadowedFile      Code = "shadowed-file"
	ShadowedPage      Code = "shadowed-page"
	MisspelledKey     Code = "misspelled-key"
)

// Codes about the text of a page.
const (
	MissingModule        Code = "missing-module"
	PartialCycle         Code = "partial-cycle"
	MisplacedFrontMatter Code = "misplaced-front-matter"
	PartialFrontMatter   Code = "partial-front-matter"
	UnclosedComment      Code = "unclosed-comment"
	UnclosedComponent    Code = "unclosed-component"
	UnclosedFrontMatter  Code = "unclosed-front-matter"
	UnclosedAdmonition   Code = "unclosed-admonition"
	UnknownAdmonition    Code = "unknown-admonition"
	UnknownName          Code = "unknown-name"
	ShownAsText          Code = "shown-as-text"
	StrayTag             Code = "stray-tag"
	InvalidMath          Code = "invalid-math"
	InvalidTabs          Code = "invalid-tabs"
	InvalidComponent     Code = "invalid-component"
	UnknownIcon          Code = "unknown-icon"
	MissingCodeFile      Code = "missing-code-file"
	HighlightStalled     Code = "highlight-stalled"
)

// The codes of OpenAPI descriptions.
const (
	InvalidOpenAPI   Code = "invalid-openapi"
	DoubtfulOpenAPI  Code = "doubtful-openapi"
	BrokenRef        Code = "broken-ref"
	UnknownOperation Code = "unknown-operation"
)
