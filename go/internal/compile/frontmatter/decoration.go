package frontmatter

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Icon is a name from Lucide, an emoji or the address of an image.
type Icon struct {
	Name string
	At   diag.Position
}

// DecodeYAML implements yamldata.Unmarshaler. A value that is not text is the author's data.
func (i *Icon) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	if name := strings.TrimSpace(node.Value); name != "" {
		*i = Icon{name, d.At(node)}
	}
}

// BadgeTypes lists the colours of a badge. The first is the accent, and the others are those of admonitions.
var BadgeTypes = []string{"default", "note", "tip", "info", "warning", "danger", "success", "caution"}

// Badge is a text, or a text with its type.
type Badge struct {
	Text string `yaml:"text"`
	Type string `yaml:"type"`
}

// DecodeYAML implements yamldata.Unmarshaler. Any other shape of value is the author's data.
func (b *Badge) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	if node.Kind != yaml.MappingNode {
		if node.Tag != "!!bool" {
			b.Text = strings.TrimSpace(node.Value)
		}
		return
	}
	if d.DecodeFields(withKeysOf(b, node), b); b.Text != "" && b.Type != "" && !slices.Contains(BadgeTypes, b.Type) {
		d.Report(diag.InvalidComponent, yamldata.Child(node, "type"), fmt.Sprintf("a badge has no type %q", b.Type), suggest.Hint(b.Type, BadgeTypes))
		b.Type = ""
	}
}

// Shown returns the badge as the manifest has it, or nil if it has no text.
func (b Badge) Shown() *manifest.Badge {
	if b.Text == "" {
		return nil
	}
	return &manifest.Badge{Text: b.Text, Type: cmp.Or(b.Type, BadgeTypes[0])}
}
