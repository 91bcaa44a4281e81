package frontmatter

import (
	"fmt"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Landing holds the keys that make a landing page of a doc or a page. Sites also keep data of their own under
// them, so a value of another shape is passed over.
type Landing struct {
	Hero     Hero     `yaml:"hero"`
	Features Features `yaml:"features"`
}

// Hero is the opening of a landing page. At is zero if there is none.
type Hero struct {
	At      diag.Position
	Title   string    `yaml:"title"`
	Tagline string    `yaml:"tagline"`
	Image   HeroImage `yaml:"image"`
	Actions []Action  `yaml:"actions"`
}

// DecodeYAML implements yamldata.Unmarshaler.
func (h *Hero) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	if node.Kind == yaml.MappingNode && len(withKeysOf(h, node).Content) > 0 {
		decodeRenamed(d, node, h, map[string]string{"name": "title"})
	}
}

// HeroImage is an address, or one for each colour mode.
type HeroImage struct {
	Src     yamldata.Field[string] `yaml:"src"`
	SrcDark yamldata.Field[string] `yaml:"srcDark"`
	Alt     string                 `yaml:"alt"`
}

// DecodeYAML implements yamldata.Unmarshaler.
func (i *HeroImage) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	if node.Kind == yaml.ScalarNode {
		d.Decode(node, &i.Src)
		return
	}
	decodeRenamed(d, node, i, map[string]string{"file": "src", "light": "src", "dark": "srcDark"})
}

// Action is a button of a hero.
type Action struct {
	At      diag.Position
	Label   string                 `yaml:"label"`
	To      yamldata.Field[string] `yaml:"to"`
	Icon    Icon                   `yaml:"icon"`
	Variant string                 `yaml:"variant"`
}

// DecodeYAML implements yamldata.Unmarshaler.
func (a *Action) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	decodeRenamed(d, node, a, map[string]string{"text": "label", "link": "to", "href": "to", "theme": "variant"})
}

// Feature is a card of a landing page.
type Feature struct {
	At          diag.Position
	Title       string                 `yaml:"title"`
	Description string                 `yaml:"description"`
	Icon        Icon                   `yaml:"icon"`
	To          yamldata.Field[string] `yaml:"to"`
}

// DecodeYAML implements yamldata.Unmarshaler.
func (f *Feature) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	decodeRenamed(d, node, f, map[string]string{"details": "description", "link": "to", "href": "to"})
}

// Features is a list in which something has a title.
type Features []Feature

// DecodeYAML implements yamldata.Unmarshaler.
func (f *Features) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	hasTitle := func(item *yaml.Node) bool {
		return item.Kind == yaml.MappingNode && yamldata.Child(item, "title") != nil
	}
	if node.Kind == yaml.SequenceNode && slices.ContainsFunc(node.Content, hasTitle) {
		d.Decode(node, (*[]Feature)(f))
	}
}

// decodeRenamed also takes the names that VitePress and Starlight give the keys, and warns of any other key.
func decodeRenamed(d *yamldata.Decoder, node *yaml.Node, target any, aliases map[string]string) {
	renamed, known := *node, yamldata.Keys(target)
	if node.Kind == yaml.MappingNode {
		renamed.Content = nil
		for key, value := range yamldata.Pairs(node) {
			name := *key
			if meant := aliases[key.Value]; meant != "" && yamldata.Child(node, meant) == nil && yamldata.Child(&renamed, meant) == nil {
				name.Value = meant
			}
			if slices.Contains(known, name.Value) {
				renamed.Content = append(renamed.Content, &name, value)
			} else {
				d.Report(diag.MisspelledKey, key, fmt.Sprintf("the key %q has no effect", key.Value), suggest.Hint(key.Value, known))
			}
		}
	}
	d.DecodeFields(&renamed, target)
}
