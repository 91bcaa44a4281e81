package yamldata

import (
	"encoding/json"
	"reflect"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Field is a value that remembers whether and where it was written.
type Field[T any] struct {
	Value T
	At    diag.Position
	// Null is set when the key is there and its value is null.
	Null bool
}

type nullable interface{ setNull(diag.Position) }

func (f *Field[T]) setNull(at diag.Position) { f.At, f.Null = at, true }

// DecodeYAML implements Unmarshaler.
func (f *Field[T]) DecodeYAML(d *Decoder, node *yaml.Node) {
	f.At = d.At(node)
	f.Null = isUnfilled(node, reflect.TypeFor[T]().Kind())
	d.Decode(node, &f.Value)
}

// IsSet reports whether a value other than null was written.
func (f Field[T]) IsSet() bool { return f.At.File != "" && !f.Null }

// Or returns the value, or fallback if none was written.
func (f Field[T]) Or(fallback T) T {
	if f.IsSet() {
		return f.Value
	}
	return fallback
}

// Switch is a setting that is true, false, or a value, which turns it on.
type Switch[T any] struct {
	Value T
	On    bool
	At    diag.Position
}

// DecodeYAML implements Unmarshaler.
func (s *Switch[T]) DecodeYAML(d *Decoder, node *yaml.Node) {
	s.At = d.At(node)
	on, isBool := ParseBool(node)
	if s.On = on || !isBool; !isBool {
		d.Decode(node, &s.Value)
	}
}

// Commas is a list that may also be written as one line: `tags: a, b`.
type Commas[T any] []T

// DecodeYAML implements Unmarshaler.
func (c *Commas[T]) DecodeYAML(d *Decoder, node *yaml.Node) {
	if node.Kind == yaml.ScalarNode {
		list := &yaml.Node{Kind: yaml.SequenceNode}
		for part := range strings.SplitSeq(node.Value, ",") {
			item := *node
			if item.Value = strings.TrimSpace(part); item.Value != "" {
				list.Content = append(list.Content, &item)
			}
		}
		node = list
	}
	d.Decode(node, (*[]T)(c))
}

// Object is any keys and values, held as JSON so that it can be cached.
type Object []byte

// DecodeYAML implements Unmarshaler.
func (o *Object) DecodeYAML(d *Decoder, node *yaml.Node) {
	if node.Kind != yaml.MappingNode {
		d.Mismatch(node, "keys and values")
		return
	}
	*o, _ = json.Marshal(Plain(node)) // Plain gives nothing that JSON cannot hold.
}

// Map returns a new copy of the keys and values, or nil if there are none.
func (o Object) Map() (values map[string]any) {
	if len(o) > 0 {
		_ = json.Unmarshal(o, &values) // It was marshalled above.
	}
	return values
}
