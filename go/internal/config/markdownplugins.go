package config

// MarkdownPlugins lists remark and rehype plugins. Those of a collection run after the site's.
type MarkdownPlugins struct {
	// Remark plugins that run before headings get their ids.
	BeforeDefaultRemarkPlugins []Plugin `yaml:"beforeDefaultRemarkPlugins"`
	// Remark plugins: each a package, a JavaScript or TypeScript file, or [that, options].
	RemarkPlugins []Plugin `yaml:"remarkPlugins"`
	// Rehype plugins that run before the others.
	BeforeDefaultRehypePlugins []Plugin `yaml:"beforeDefaultRehypePlugins"`
	// Rehype plugins: each a package, a JavaScript or TypeScript file, or [that, options].
	RehypePlugins []Plugin `yaml:"rehypePlugins"`
}
