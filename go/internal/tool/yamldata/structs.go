package yamldata

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
)

// Others is the type of a field that takes the keys that its struct has no field for. Without one,
// such keys are mistakes.
type Others map[string]any

// layout is what the tags of a struct say. The yaml tag names a key; the jsonschema tag, which the
// schema for editors is made from too, may hold "required" and "enum=…". A diag.Position field gets
// the position of the mapping.
type layout struct {
	keys             []string
	fields           map[string]field
	others, position []int
}

type field struct {
	index    []int
	required bool
	allowed  []string
}

var layouts sync.Map // of reflect.Type to *layout; a memo of constants

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{fields: map[string]field{}}
	for _, f := range reflect.VisibleFields(t) {
		key := f.Tag.Get("yaml")
		switch {
		case f.Type == reflect.TypeFor[Others]():
			l.others = f.Index
		case f.Type == reflect.TypeFor[diag.Position]():
			l.position = f.Index
		case key != "" && key != "-":
			described := field{index: f.Index}
			for rule := range strings.SplitSeq(f.Tag.Get("jsonschema"), ",") {
				described.required = described.required || rule == "required"
				if value, ok := strings.CutPrefix(rule, "enum="); ok {
					described.allowed = append(described.allowed, value)
				}
			}
			l.keys, l.fields[key] = append(l.keys, key), described
		}
	}
	layouts.Store(t, l)
	return l
}

// Keys lists the keys of the struct that target points to.
func Keys(target any) []string { return layoutOf(reflect.TypeOf(target).Elem()).keys }

// DecodeFields decodes a mapping into a struct by its tags, even if the struct is an Unmarshaler.
func (d *Decoder) DecodeFields(node *yaml.Node, target any) {
	d.decodeStruct(node, reflect.ValueOf(target).Elem())
}

func (d *Decoder) decodeStruct(node *yaml.Node, value reflect.Value) {
	l := layoutOf(value.Type())
	if l.position != nil {
		value.FieldByIndex(l.position).Set(reflect.ValueOf(d.At(node)))
	}
	if node.Kind != yaml.MappingNode {
		d.Mismatch(node, "keys and values")
		return
	}
	others := Others{}
	for key, child := range Pairs(node) {
		f, known := l.fields[key.Value]
		switch {
		case !known && l.others != nil:
			others[key.Value] = Plain(child)
		case !known:
			d.Report(diag.UnknownKey, key, fmt.Sprintf("unknown key %q", strings.Join(append(slices.Clip(d.keys), key.Value), ".")),
				suggest.Hint(key.Value, l.keys))
		case d.allows(key.Value, f, child):
			d.decodeKey(key.Value, child, value.FieldByIndex(f.index))
		}
	}
	if len(others) > 0 {
		value.FieldByIndex(l.others).Set(reflect.ValueOf(others))
	}
	for _, key := range l.keys {
		if l.fields[key].required && Child(node, key) == nil {
			d.Report(diag.InvalidValue, node, fmt.Sprintf("%s lacks the key %q", d.subject(), key), "Add it.")
		}
	}
}

func (d *Decoder) allows(key string, f field, node *yaml.Node) bool {
	values := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		values = node.Content
	}
	for _, value := range values {
		if f.allowed != nil && !IsNull(value) && !slices.Contains(f.allowed, value.Value) {
			d.Report(diag.InvalidValue, value, fmt.Sprintf("%s cannot be %q", key, value.Value), suggest.Hint(value.Value, f.allowed))
			return false
		}
	}
	return true
}

// Child returns the value of a key in a mapping, or nil if it is absent or null.
func Child(mapping *yaml.Node, key string) *yaml.Node {
	for name, value := range Pairs(mapping) {
		if name.Value == key && !IsNull(value) {
			return value
		}
	}
	return nil
}

// DecodeShort decodes a scalar into short, and anything else into the fields of target.
func (d *Decoder) DecodeShort(node *yaml.Node, short, target any) {
	if node.Kind == yaml.ScalarNode {
		d.Decode(node, short)
		return
	}
	d.DecodeFields(node, target)
}
