package config

import "github.com/octavo-docs/octavo/go/internal/tool/yamldata"

// Mermaid tells how diagrams are drawn.
type Mermaid struct {
	// One of Mermaid's themes for each colour mode.
	Theme MermaidTheme `yaml:"theme"`
	// Mermaid's own configuration.
	Options map[string]any `yaml:"options"`
}

// MermaidTheme names one of Mermaid's themes for each colour mode.
type MermaidTheme struct {
	// The theme in light mode.
	Light string `yaml:"light"`
	// The theme in dark mode.
	Dark string `yaml:"dark"`
}

// Math tells how formulas are typeset.
type Math struct {
	// The TeX that each command of the site's own stands for.
	Macros map[string]string `yaml:"macros"`
}

// Images tells how the images of pages are published.
type Images struct {
	// Serves them as WebP at several widths, and takes the location out of photos. It needs the package sharp.
	Optimize yamldata.Field[bool] `yaml:"optimize"`
}

// SocialCards tells how the cards look.
type SocialCards struct {
	// A CSS colour. By default, the accent that customCss sets.
	Accent Text `yaml:"accent"`
}
