// Package protocol defines what the `octavo` command and `octavoc service` say to each other.
// packages/cli/src/service/protocol.ts is generated from it.
package protocol

import (
	"context"

	"github.com/octavo-docs/octavo/go/manifest"
)

// Methods are the calls that the service answers.
type Methods struct {
	// Plugins reads which site plugins the caller has to run before it builds or previews a site.
	Plugins func(context.Context, PluginsParams) (SitePlugins, error) `json:"plugins"`

	// Build compiles a site. The calls up to commit then put its output together.
	Build func(context.Context, BuildParams) (Outcome, error) `json:"build"`
	// Diagnose treats what the bundler has found as diagnostics of the site.
	Diagnose func(context.Context, DiagnoseParams) (Diagnosis, error) `json:"diagnose"`
	// Scratch makes an empty folder that lasts as long as the build.
	Scratch func(context.Context, None) (string, error) `json:"scratch"`
	// Plan tells which files the caller has to create.
	Plan func(context.Context, PlanParams) (Plan, error) `json:"plan"`
	// Draft copies the finished build to a folder, whose files commit then publishes in its place.
	Draft func(context.Context, DraftParams) (Draft, error) `json:"draft"`
	// Commit publishes the build.
	Commit func(context.Context, CommitParams) (None, error) `json:"commit"`

	// Preview compiles a site with its drafts, and keeps it for refresh and read.
	Preview func(context.Context, PreviewParams) (Update, error) `json:"preview"`
	// Refresh compiles the site again if a file that it depends on has changed.
	Refresh func(context.Context, RefreshParams) (Update, error) `json:"refresh"`
	// Read returns part of a file that the built site would hold.
	Read func(context.Context, ReadParams) (Chunk, error) `json:"read"`

	// Rewritten answers the event rewrite, while another call is in hand.
	Rewritten func(context.Context, RewrittenParams) (None, error) `json:"rewritten"`
	// Made answers the event media, in the same way.
	Made func(context.Context, MadeParams) (None, error) `json:"made"`
}

// Events are what the service sends unasked.
type Events struct {
	Hello Hello `json:"hello"`
	// Waiting tells that another build holds the output folder.
	Waiting None `json:"waiting"`
	// Configured tells all but the modules that pages import.
	Configured Config `json:"configured"`
	// Written tells how far the compiler has come with its own files, which it writes while the caller renders.
	Written Written `json:"written"`
	// Rewrite asks for remark and rehype plugins to be run.
	Rewrite RewriteRequest `json:"rewrite"`
	// Media asks for work that takes an optional package.
	Media MediaRequest `json:"media"`
}

// None stands for no parameters, or no result.
type None struct{}

// Hello is the first message.
type Hello struct {
	Version string `json:"version"`
}

// Config is what the configuration tells a bundler.
type Config struct {
	Site *manifest.Site `json:"site"`
	App  *manifest.App  `json:"app"`
}

// Compiled is all that a bundler needs.
type Compiled struct {
	Config
	// Sites has the site file of each locale that is built. Site is the first.
	Sites []*manifest.Site `json:"sites"`
	// Sources holds the text of each generated module, by specifier.
	Sources map[string]string `json:"sources"`
}

// Outcome is the result of compiling.
type Outcome struct {
	// Compiled is absent if the site has errors.
	Compiled *Compiled `json:"compiled,omitempty"`
	// Report is the diagnostics, as text.
	Report string `json:"report"`
	// Errors is the same without the warnings.
	Errors string `json:"errors"`
}

// BuildParams are the options of `octavo build`.
type BuildParams struct {
	SiteDir     string `json:"siteDir"`
	OutDir      string `json:"outDir"`
	ManifestDir string `json:"manifestDir,omitempty"`
	// CacheDir is absent for a build that reuses and keeps nothing.
	CacheDir string `json:"cacheDir,omitempty"`
	BaseURL  string `json:"baseUrl,omitempty"`
	// Locales lists the codes of those to build. With none, all are.
	Locales        []string `json:"locales,omitempty"`
	Strict         bool     `json:"strict"`
	AllDiagnostics bool     `json:"allDiagnostics,omitempty"`
	// Additions is absent if the site has no plugins.
	Additions *Additions `json:"additions,omitempty"`
}

// DiagnoseParams lists findings.
type DiagnoseParams struct {
	Findings []Finding `json:"findings"`
}

// Finding is what the bundler has to say about a line of the site.
type Finding struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column,omitempty"`
	Code    string `json:"code"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
}

// Diagnosis is findings at the levels that the site gives them.
type Diagnosis struct {
	Report string `json:"report"`
	Failed bool   `json:"failed"`
}

// PlanParams tells what the caller will add to the build.
type PlanParams struct {
	BundleKey string `json:"bundleKey"`
	// Files lists what it adds besides pages. A file of the site with the same path wins.
	Files []PlannedFile `json:"files"`
}

// PlannedFile is a file whose key changes with its content.
type PlannedFile struct {
	Path string `json:"path"`
	Key  string `json:"key"`
}

// PlannedPage is a route and the file that holds its HTML.
type PlannedPage struct {
	Route string `json:"route"`
	// Locale is the code of the page's. A site with one locale leaves it out.
	Locale string `json:"locale,omitempty"`
	File   string `json:"file"`
	// Key stands for all that the page is rendered from, but for the bundle.
	Key string `json:"key"`
	// After is the count of written files at which the page's data and its folder are there.
	After int `json:"after,omitempty"`
}

// Written counts files in the order in which the compiler writes them.
type Written struct {
	Count int `json:"count"`
	// Done is set on the last such event. Failure then tells why, if files are missing.
	Done    bool   `json:"done,omitempty"`
	Failure string `json:"failure,omitempty"`
}

// Plan tells the caller what to create in StageDir. The data that pages share is there by then.
type Plan struct {
	StageDir   string        `json:"stageDir"`
	RouteCount int           `json:"routeCount"`
	Pages      []PlannedPage `json:"pages"`
	Files      []string      `json:"files"`
}

// CommitParams tells what rendering has found.
type CommitParams struct {
	// NoIndex holds the keys of pages whose rendered head says noindex, and may hold keys that no page has any more.
	NoIndex []string `json:"noIndex"`
}

// PreviewParams are the options of `octavo dev`.
type PreviewParams struct {
	SiteDir        string   `json:"siteDir"`
	CacheDir       string   `json:"cacheDir"`
	Locales        []string `json:"locales,omitempty"`
	BaseURL        string   `json:"baseUrl,omitempty"`
	AllDiagnostics bool     `json:"allDiagnostics,omitempty"`
	// Additions is absent if the site has no plugins.
	Additions *Additions `json:"additions,omitempty"`
}

// RefreshParams tells where to look for changes.
type RefreshParams struct {
	// Paths lists the files on disk that may have changed.
	Paths []string `json:"paths"`
	// All also compares the size and time of every file that the site depends on.
	All bool `json:"all"`
	// Additions is absent unless the plugins have run again.
	Additions *Additions `json:"additions,omitempty"`
}

// Update is the news of a previewed site.
type Update struct {
	// Outcome is absent if nothing has changed.
	Outcome *Outcome `json:"outcome,omitempty"`
	// Folders lists every folder whose entries the site depends on. Some may not exist. It is absent if it is as before.
	Folders []string `json:"folders,omitempty"`
}

// ReadParams names a place in a file.
type ReadParams struct {
	// Path is that of a file in the built site.
	Path   string `json:"path"`
	Offset int64  `json:"offset"`
}

// Chunk is part of a file.
type Chunk struct {
	// Content is in base64, and absent if the built site would have no such file.
	Content []byte `json:"content,omitzero"`
	// More is set if the file goes on.
	More bool `json:"more"`
}
