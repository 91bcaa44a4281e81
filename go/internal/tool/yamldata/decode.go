package yamldata

import (
	"encoding/json"
	"fmt"
	"iter"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Unmarshaler is a type that may be written in more than one way.
type Unmarshaler interface {
	DecodeYAML(d *Decoder, node *yaml.Node)
}

// Pairs yields the keys and values of a mapping, in order.
func Pairs(node *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		for i := 0; node != nil && node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
			if !yield(node.Content[i], node.Content[i+1]) {
				return
			}
		}
	}
}

// Decode sets what target points to. What the node leaves out, or gets wrong, keeps its value, so
// a target can hold its defaults. A single value may stand for a list of one.
func (d *Decoder) Decode(node *yaml.Node, target any) {
	if node != nil {
		d.decode(node, reflect.ValueOf(target).Elem())
	}
}

func (d *Decoder) decode(node *yaml.Node, value reflect.Value) {
	if field, ok := value.Addr().Interface().(nullable); ok && IsNull(node) {
		field.setNull(d.At(node))
	}
	if IsNull(node) || isUnfilled(node, value.Kind()) {
		return
	}
	if custom, ok := value.Addr().Interface().(Unmarshaler); ok {
		custom.DecodeYAML(d, node)
		return
	}
	switch value.Kind() {
	case reflect.Pointer:
		if value.IsNil() {
			value.Set(reflect.New(value.Type().Elem()))
		}
		d.decode(node, value.Elem())
	case reflect.Struct:
		d.decodeStruct(node, value)
	case reflect.Slice:
		d.decodeList(node, value)
	case reflect.Map:
		d.decodeMap(node, value)
	case reflect.Interface:
		value.Set(reflect.ValueOf(Plain(node)))
	default:
		d.decodeScalar(node, value)
	}
}

// isUnfilled reports whether a node is "" in place of a number or a boolean, as editing forms write it.
func isUnfilled(node *yaml.Node, wanted reflect.Kind) bool {
	return node.Kind == yaml.ScalarNode && node.Value == "" && (wanted == reflect.Bool || wanted == reflect.Int || wanted == reflect.Float64)
}

func (d *Decoder) decodeList(node *yaml.Node, list reflect.Value) {
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		items = slices.DeleteFunc(slices.Clone(node.Content), IsNull)
	}
	list.Set(reflect.MakeSlice(list.Type(), len(items), len(items)))
	for i, item := range items {
		d.decode(item, list.Index(i))
	}
}

func (d *Decoder) decodeMap(node *yaml.Node, mapping reflect.Value) {
	if node.Kind != yaml.MappingNode {
		d.Mismatch(node, "keys and values")
		return
	}
	mapping.Set(reflect.MakeMap(mapping.Type()))
	for key, child := range Pairs(node) {
		value := reflect.New(mapping.Type().Elem()).Elem()
		d.decodeKey(key.Value, child, value)
		mapping.SetMapIndex(reflect.ValueOf(key.Value).Convert(mapping.Type().Key()), value)
	}
}

func (d *Decoder) decodeKey(key string, node *yaml.Node, value reflect.Value) {
	d.keys = append(d.keys, key)
	d.decode(node, value)
	d.keys = d.keys[:len(d.keys)-1]
}

func (d *Decoder) decodeScalar(node *yaml.Node, value reflect.Value) {
	switch number, isNumber := parseNumber(node); value.Kind() {
	case reflect.String:
		if node.Kind != yaml.ScalarNode {
			d.Mismatch(node, "text")
			return
		}
		value.SetString(node.Value)
	case reflect.Bool:
		on, ok := ParseBool(node)
		if !ok {
			d.Mismatch(node, "true or false")
			return
		}
		value.SetBool(on)
	case reflect.Int:
		if !isNumber || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
			d.Mismatch(node, "a whole number")
			return
		}
		value.SetInt(int64(number))
	case reflect.Float64:
		if !isNumber {
			d.Mismatch(node, "a number")
			return
		}
		value.SetFloat(number)
	default:
		panic("yamldata cannot decode into " + value.Type().String())
	}
}

// ParseBool reads a boolean in any of the spellings that people use.
func ParseBool(node *yaml.Node) (value, ok bool) {
	switch strings.ToLower(strings.TrimSpace(node.Value)) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

func parseNumber(node *yaml.Node) (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(node.Value), 64)
	return number, err == nil && !math.IsInf(number, 0) && !math.IsNaN(number)
}

// Mismatch reports that a node is not of the kind wanted, such as "a list".
func (d *Decoder) Mismatch(node *yaml.Node, wanted string) {
	found, hint := strconv.Quote(node.Value), "Correct the value, or remove the key to get its default."
	switch node.Kind {
	case yaml.SequenceNode:
		found = "a list"
	case yaml.MappingNode:
		found = "keys and values"
	}
	if wanted == "text" {
		hint = "If this is meant as text, put it in quotes."
	}
	d.Report(diag.InvalidValue, node, fmt.Sprintf("%s must be %s, not %s", d.subject(), wanted, found), hint)
}

// subject names the value being decoded.
func (d *Decoder) subject() string {
	if len(d.keys) == 0 {
		return "this"
	}
	return strings.Join(d.keys, ".")
}

// Plain returns a node as the values that encoding/json uses. Dates stay text.
func Plain(node *yaml.Node) any {
	switch node.Kind {
	case yaml.MappingNode:
		values := make(map[string]any, len(node.Content)/2)
		for key, value := range Pairs(node) {
			values[key.Value] = Plain(value)
		}
		return values
	case yaml.SequenceNode:
		values := make([]any, len(node.Content))
		for i, item := range node.Content {
			values[i] = Plain(item)
		}
		return values
	}
	switch node.Tag {
	case "!!null":
		return nil
	case "!!bool":
		on, _ := ParseBool(node)
		return on
	case "!!int", "!!float":
		if number, err := strconv.ParseInt(node.Value, 0, 64); err == nil {
			return float64(number)
		}
		if number, ok := parseNumber(node); ok {
			return number
		}
	}
	return node.Value
}

// Canonical writes a node as YAML in which every version of the language finds the values of Plain.
func Canonical(node *yaml.Node) []byte {
	text, _ := yaml.Marshal(canonical(node)) // Such a tree has nothing that cannot be written.
	return text
}

func canonical(node *yaml.Node) *yaml.Node {
	written := &yaml.Node{Kind: node.Kind}
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 {
			child = &yaml.Node{Kind: yaml.ScalarNode, Value: child.Value}
		}
		written.Content = append(written.Content, canonical(child))
	}
	if node.Kind == yaml.ScalarNode {
		if _, isText := Plain(node).(string); isText {
			written.Value, written.Style = node.Value, yaml.DoubleQuotedStyle
		} else {
			literal, _ := json.Marshal(Plain(node))
			written.Value = string(literal)
		}
	}
	return written
}
