package config

// Mermaid tells how diagrams are drawn.
type Mermaid struct {
	Theme MermaidTheme `yaml:"theme"`
	// Mermaid's own configuration.
	Options map[string]any `yaml:"options"`
}

// MermaidTheme names one of Mermaid's themes for each colour mode.
type MermaidTheme struct {
	Light string `yaml:"light"`
	Dark  string `yaml:"dark"`
}
