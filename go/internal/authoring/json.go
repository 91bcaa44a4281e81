package authoring

import (
	"bytes"
	"encoding/json"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// object is a JSON object that keeps the order of its keys, which matters in sidebars and to translators.
type object []member

type member struct {
	key   string
	value any
}

func (o object) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(o))
	for i, m := range o {
		key, _ := output.JSON(m.key) // Any text can be encoded.
		value, err := output.JSON(m.value)
		if err != nil {
			return nil, err
		}
		members[i] = slices.Concat(key, []byte(":"), value)
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}

// ordered is yamldata.Plain with the order of keys kept.
func ordered(node *yaml.Node) any {
	switch node.Kind {
	case yaml.MappingNode:
		o := object{}
		for key, value := range yamldata.Pairs(node) {
			o = append(o, member{key.Value, ordered(value)})
		}
		return o
	case yaml.SequenceNode:
		items := make([]any, len(node.Content))
		for i, item := range node.Content {
			items[i] = ordered(item)
		}
		return items
	}
	return yamldata.Plain(node)
}

// readObject reads a JSON or YAML file. One that is missing or at fault has no members.
func readObject(tree *source.Tree, name string, diags *diag.List) (o object) {
	if !tree.Exists(name) {
		return nil
	}
	if d, root := yamldata.Open(tree, name, diags); root != nil && root.Kind != yaml.MappingNode {
		d.Mismatch(root, "keys and values")
	} else if root != nil {
		o = ordered(root).(object)
	}
	return o
}

func jsonFile(name string, value any) change {
	encoded, _ := output.JSON(value) // It holds only what was read as data.
	var indented bytes.Buffer
	_ = json.Indent(&indented, encoded, "", "  ")
	return fileOf(name, indented.Bytes())
}
