package yamldata

import (
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// The limits that keep a small file from standing for a huge value.
const (
	MaxDepth       = 100
	MaxAliasValues = 100_000
	MaxAliasText   = 8 << 20
)

// The aliases of a long file may stand for more, as where each operation of an API names the same responses.
const aliasValuesPerByte, aliasValuesAtMost = 5, 1_000_000

type expander struct {
	*Decoder
	maxAliasValues         int
	aliasValues, aliasText int
	refused                bool
}

// expand returns a copy of a tree without aliases, merge keys and repeated keys, or nil past a limit. The size is its text's.
func (d *Decoder) expand(root *yaml.Node, size int) *yaml.Node {
	e := expander{Decoder: d, maxAliasValues: min(max(MaxAliasValues, aliasValuesPerByte*size), aliasValuesAtMost)}
	if expanded := e.copy(root, 0, nil); !e.refused {
		return expanded
	}
	return nil
}

// copy expands a node. Inside an alias, via is the outermost one.
func (e *expander) copy(node *yaml.Node, depth int, via *yaml.Node) *yaml.Node {
	if via != nil {
		e.aliasValues++
		e.aliasText += len(node.Value)
	}
	switch {
	case e.refused:
		return node
	case e.aliasValues > e.maxAliasValues:
		return e.refuse(via, fmt.Sprintf("aliases expand to more than the limit of %d values", e.maxAliasValues))
	case e.aliasText > MaxAliasText:
		return e.refuse(via, fmt.Sprintf("aliases expand to more than the limit of %d MiB of text", MaxAliasText>>20))
	case depth > MaxDepth:
		return e.refuse(node, fmt.Sprintf("values are nested deeper than the limit of %d", MaxDepth))
	case node.Kind == yaml.AliasNode && via == nil:
		return e.copy(node.Alias, depth+1, node)
	case node.Kind == yaml.AliasNode:
		return e.copy(node.Alias, depth+1, via)
	case len(node.Content) == 0:
		return node
	}
	expanded := *node
	expanded.Content = make([]*yaml.Node, len(node.Content))
	for i, child := range node.Content {
		expanded.Content[i] = e.copy(child, depth+1, via)
	}
	if node.Kind == yaml.MappingNode && !e.refused {
		expanded.Content = e.merge(&expanded)
	}
	return &expanded
}

func (e *expander) refuse(node *yaml.Node, message string) *yaml.Node {
	e.Report(diag.LimitExceeded, node, message, "Write the values out more simply. An alias cannot contain itself.")
	e.refused = true
	return node
}

// merge returns a mapping's own keys and values, followed by those that its << keys add.
func (e *expander) merge(mapping *yaml.Node) (content []*yaml.Node) {
	var merged []*yaml.Node
	seen := map[string]*yaml.Node{}
	for key, value := range Pairs(mapping) {
		switch first := seen[key.Value]; {
		case key.Tag == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.Tag == "!!merge":
			merged = append(merged, value)
		case first != nil && strings.HasSuffix(e.file, ".json"):
			// JSON allows this, and the last value counts.
			at := slices.Index(content, first)
			e.Report(diag.MisspelledKey, first, fmt.Sprintf("this %q has no effect, since it is set again on line %d", key.Value, e.At(key).Line), "Keep one of the two.")
			content[at+1] = value
		case first != nil:
			e.Report(diag.InvalidYAML, key, fmt.Sprintf("the key %q is already set on line %d", key.Value, e.At(first).Line), "Keep one of the two.")
		default:
			seen[key.Value], content = key, append(content, key, value)
		}
	}
	for _, other := range merged {
		for key, value := range Pairs(other) {
			if seen[key.Value] == nil {
				seen[key.Value], content = key, append(content, key, value)
			}
		}
	}
	return content
}
