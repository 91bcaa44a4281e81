// Package unified describes the stage that runs remark and rehype plugins. Node takes a file and gives
// back Markdown, which is compiled like any other. Offsets count bytes.
package unified

// Runner has Node run plugins. It is safe for concurrent use.
type Runner struct {
	// SiteDir is the site's folder on disk.
	SiteDir string
	Run     func(RewriteJob) Rewrite
}

// Stage tells when a plugin runs, by the name of its list in octavo.yaml.
type Stage string

// The stages, in their order.
const (
	BeforeRemark Stage = "beforeDefaultRemarkPlugins"
	Remark       Stage = "remarkPlugins"
	BeforeRehype Stage = "beforeDefaultRehypePlugins"
	Rehype       Stage = "rehypePlugins"
)

// MarkdownPlugin is a remark or rehype plugin.
type MarkdownPlugin struct {
	Stage   Stage  `json:"stage" jsonschema:"enum=beforeDefaultRemarkPlugins,enum=remarkPlugins,enum=beforeDefaultRehypePlugins,enum=rehypePlugins"`
	Module  string `json:"module"`
	Options any    `json:"options,omitempty"`
}

// RewriteJob is a page or a partial, with what the compiler's own parser has found in it.
type RewriteJob struct {
	SiteDir string `json:"siteDir"`
	// Plugins are in the order of their stages.
	Plugins     []MarkdownPlugin `json:"plugins"`
	Name        string           `json:"name"`
	Text        string           `json:"text"`
	IsMDX       bool             `json:"isMdx"`
	FrontMatter map[string]any   `json:"frontMatter,omitempty"`
	// Variables holds the text for each {{name}}.
	Variables map[string]string `json:"variables,omitempty"`
	// Body is where the front matter ends.
	Body      int        `json:"body"`
	Landmarks []Landmark `json:"landmarks,omitempty"`
}

// Landmark is something that remark would read otherwise than the compiler, or knows less about.
type Landmark struct {
	// Kind is "code" for indented code, "fence" for one of an mdx-code-block, "text" for a "<" that
	// opens no tag, "tag" for one that MDX would refuse, and "pipe" for a "|" that ends no cell.
	Kind  string `json:"kind" jsonschema:"enum=comment,enum=admonition,enum=heading,enum=code,enum=fence,enum=statement,enum=text,enum=tag,enum=pipe,enum=formula"`
	Start int    `json:"start"`
	End   int    `json:"end,omitempty"`
	// Value is the id of a heading, or the text of code.
	Value string `json:"value,omitempty"`
}

// Rewrite is what plugins have made of a file.
type Rewrite struct {
	// Text is empty if they have changed nothing.
	Text string `json:"text,omitempty"`
	// NeedsMDX is set if they have put components or statements in a file of the format md.
	NeedsMDX bool `json:"needsMdx,omitempty"`
	// Origins are in the order of Text.
	Origins  []Origin        `json:"origins,omitempty"`
	Messages []PluginMessage `json:"messages,omitempty"`
	// Files names the plugins' code and all that they read, as seen from the site folder.
	Files []string `json:"files,omitempty"`
	// Halts is set if no other file should be tried, since a plugin cannot be loaded, hangs or exits.
	Halts bool `json:"halts,omitempty"`
}

// Failed reports whether a message is fatal.
func (r *Rewrite) Failed() bool {
	for _, message := range r.Messages {
		if message.Fatal {
			return true
		}
	}
	return false
}

// Origin tells where the author wrote what starts at an offset of a rewritten text.
type Origin struct {
	Offset int `json:"offset"`
	Line   int `json:"line"`
	Column int `json:"column"`
	// Verbatim is set if the text goes on as the author's does.
	Verbatim bool `json:"verbatim,omitempty"`
	// Attributes are those of a link, an image or a heading that Markdown cannot express.
	Attributes map[string]string `json:"attributes,omitempty"`
	// Copy stands for the text up to End in the page's Markdown copy.
	Copy string `json:"copy,omitempty"`
	End  int    `json:"end,omitempty"`
}

// PluginMessage is a plugin's warning or failure.
type PluginMessage struct {
	Message string `json:"message"`
	Hint    string `json:"hint"`
	Fatal   bool   `json:"fatal,omitempty"`
	// File is a name in the site.
	File   string `json:"file"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}
