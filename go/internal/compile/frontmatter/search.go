package frontmatter

import (
	"fmt"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

const minBoost, maxBoost = 0.1, 10

// Search steers the site's search for one page. `search: false` is short for its Exclude.
type Search struct {
	Boost   yamldata.Field[float64] `yaml:"boost"`
	Exclude bool                    `yaml:"exclude"`
}

// DecodeYAML implements yamldata.Unmarshaler. Any other shape of value is the author's data.
func (s *Search) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	switch node.Kind {
	case yaml.MappingNode:
		d.DecodeFields(withKeysOf(s, node), s)
	case yaml.ScalarNode:
		var setting yamldata.Switch[string]
		setting.DecodeYAML(d, node)
		s.Exclude = !setting.On
	}
}

// CheckBoost returns boost, or none if it is out of range.
func CheckBoost(boost yamldata.Field[float64], diags *diag.List) yamldata.Field[float64] {
	if boost.IsSet() && (boost.Value < minBoost || boost.Value > maxBoost) {
		diags.Add(diag.InvalidValue, boost.At, fmt.Sprintf("a search boost cannot be %v", boost.Value),
			fmt.Sprintf("Use a factor from %v to %v, where 1 changes nothing. To leave a page out, exclude it.", minBoost, maxBoost))
		boost.Value = 0
	}
	return boost
}
