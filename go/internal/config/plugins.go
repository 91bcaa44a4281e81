package config

import (
	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Plugin is an entry in a list of plugins: a package, a JavaScript or TypeScript file, or [that, options].
type Plugin struct {
	At diag.Position `yaml:"-"`
	// Module is empty if the entry is wrong, which has then been reported.
	Module string `yaml:"-"`
	// Options holds only what JSON can. It is nil if there are none.
	Options any `yaml:"-"`
}

// DecodeYAML implements yamldata.Unmarshaler.
func (p *Plugin) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	p.At = d.At(node)
	parts := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		parts = node.Content
	}
	if len(parts) == 0 || len(parts) > 2 || parts[0].Kind != yaml.ScalarNode || parts[0].Value == "" || yamldata.IsNull(parts[0]) {
		d.Report(diag.InvalidValue, node, "this is not the entry of a plugin",
			"Name a package or a file, as in `- ./plugins/mine.js`. With options, write `- [./plugins/mine.js, {key: value}]`.")
		return
	}
	p.Module = parts[0].Value
	if len(parts) == 2 {
		p.Options = yamldata.Plain(parts[1])
	}
}
