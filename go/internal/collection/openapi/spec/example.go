package spec

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// Direction tells which of the fields that are readOnly or writeOnly belong to a value.
type Direction uint8

// The directions. A schema's own page shows all fields.
const (
	Either Direction = iota
	ToServer
	FromServer
)

// Omits reports whether a field is no part of a value that goes this way.
func (d Direction) Omits(s *Schema) bool {
	return d == ToServer && s.ReadOnly || d == FromServer && s.WriteOnly
}

// Past the first limit an example gets no more optional fields, and past the second no more at all.
const (
	ampleValues = 120
	maxValues   = 300
)

// maxExampleDepth counts objects and arrays.
const maxExampleDepth = 10

type exampleMaker struct {
	direction Direction
	values    int
	open      []*Schema
}

// ExampleOf returns the schema's own example, or makes a value that fits it.
func ExampleOf(s *Schema, direction Direction) Value {
	return cmp.Or((&exampleMaker{direction: direction}).make(s, true), &yaml.Node{Kind: yaml.MappingNode})
}

// make returns nil for a value that is better left out.
func (m *exampleMaker) make(s *Schema, isNeeded bool) Value {
	m.values++
	if given := cmp.Or(s.Example, s.Default, firstOf(s.Enum)); given != nil && (s.Example != nil || Literal(given) != "null") {
		return s.Coerce(given)
	}
	if s.Never || !s.HasStructure() {
		return plainExample(s)
	}
	if slices.Contains(m.open, s.Shape) || m.values > maxValues || len(m.open) > maxExampleDepth || !isNeeded && s.Shape.isShared() && m.pagesOpen() > 1 {
		return nil
	}
	m.open = append(m.open, s.Shape)
	defer func() { m.open = m.open[:len(m.open)-1] }()
	if s.Is("array") && s.Choices == nil {
		return m.array(s, isNeeded)
	}
	object := m.object(s)
	for _, choice := range s.Choices {
		variant := choice.Variants[0]
		switch value := m.make(variant.Schema, isNeeded); {
		case value == nil:
		case value.Kind == yaml.MappingNode:
			for i := 0; i < len(value.Content); i += 2 {
				// A variant that only requires a field knows less of it than the schema does.
				if key := value.Content[i].Value; member(object, key) == nil || slices.ContainsFunc(variant.Fields, func(f Field) bool { return f.Name == key && f.Types != nil }) {
					set(object, key, value.Content[i+1])
				}
			}
			if len(variant.Values) > 0 {
				set(object, choice.Discriminator, scalar("!!str", variant.Values[0]))
			}
		case len(object.Content) == 0 && (variant.Types != nil || s.Types == nil):
			return value
		}
	}
	if len(object.Content) == 0 && s.Types != nil && !s.Is("object") {
		return plainExample(s)
	}
	return object
}

func (s *Schema) isShared() bool { return s.HasPage || s.Name == "" && s.Base != nil && s.Base.HasPage }

func firstOf(values []Value) Value {
	if len(values) == 0 {
		return nil
	}
	return values[0]
}

func (m *exampleMaker) pagesOpen() (count int) {
	for _, s := range m.open {
		if s.isShared() && len(s.Fields) > 0 {
			count++
		}
	}
	return count
}

func set(object Value, name string, value Value) {
	for i := 0; i < len(object.Content); i += 2 {
		if object.Content[i].Value == name {
			object.Content[i+1] = value
			return
		}
	}
	object.Content = append(object.Content, scalar("!!str", name), value)
}

func (m *exampleMaker) object(s *Schema) Value {
	object := &yaml.Node{Kind: yaml.MappingNode}
	for _, field := range s.Fields {
		isSpare := field.Deprecated || m.values > ampleValues && len(m.open) > 1
		if field.IsPattern || field.Never || m.direction.Omits(field.Schema) || isSpare && !field.Required {
			continue
		}
		value := m.make(field.Schema, field.Required)
		if value == nil && field.Required {
			value = plainExample(field.Schema)
		}
		if value != nil {
			object.Content = append(object.Content, scalar("!!str", field.Name), value)
		}
	}
	if s.Fields == nil && s.Others != nil && s.Others.Types != nil {
		if value := m.make(s.Others, false); value != nil {
			set(object, "key", value)
		}
	}
	return object
}

func (m *exampleMaker) array(s *Schema, isNeeded bool) Value {
	array := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range s.Tuple {
		array.Content = append(array.Content, cmp.Or(m.make(item, true), plainExample(item)))
	}
	const maxItems = 5
	least, _ := number(s.Limits["minItems"])
	for s.Items != nil && !s.Items.Never && len(array.Content) < int(min(max(least, 1), maxItems)) {
		item := m.make(s.Items, isNeeded && (least > 0 || len(m.open) == 1))
		if item == nil {
			break
		}
		array.Content = append(array.Content, item)
	}
	return array
}

// Coerce reads `example: 12345` as text where the schema allows nothing else.
func (s *Schema) Coerce(v Value) Value {
	if literal := Literal(v); len(s.Types) == 1 && s.Is("string") && literal != "" && literal != "null" {
		return scalar("!!str", v.Value)
	}
	return v
}

func plainExample(s *Schema) Value {
	switch {
	case s.Is("object"):
		return &yaml.Node{Kind: yaml.MappingNode}
	case s.Is("array"):
		return &yaml.Node{Kind: yaml.SequenceNode}
	case s.Is("string"):
	case s.Is("integer"), s.Is("number"):
		return scalar("!!float", strconv.FormatFloat(numberExample(s), 'f', -1, 64))
	case s.Is("boolean"):
		return scalar("!!bool", "true")
	case s.Is("null"):
		return scalar("!!null", "null")
	}
	return scalar("!!str", stringExample(s))
}

func number(text string) (float64, bool) {
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil && !math.IsInf(value, 0) && !math.IsNaN(value)
}

// numberExample gives 1 or, if that is out of bounds, the nearest number within them.
func numberExample(s *Schema) float64 {
	low, high := math.Inf(-1), math.Inf(1)
	if bound, ok := number(s.Limits["minimum"]); ok {
		low = bound
	}
	if bound, ok := number(s.Limits["maximum"]); ok {
		high = bound
	}
	above, hasAbove := number(s.Limits["exclusiveMinimum"])
	below, hasBelow := number(s.Limits["exclusiveMaximum"])
	if hasAbove {
		low = max(low, math.Floor(above)+1)
	}
	if hasBelow {
		high = min(high, math.Ceil(below)-1)
	}
	value := min(max(1, low), high)
	if low > high && hasAbove && hasBelow {
		value = (above + below) / 2
	}
	if step, ok := number(s.Limits["multipleOf"]); ok && step >= 1 {
		value = math.Ceil(value/step) * step
	}
	return value
}

func stringExample(s *Schema) string {
	switch s.Format {
	case "date-time":
		return "2025-01-15T09:30:00Z"
	case "date":
		return "2025-01-15"
	case "time":
		return "09:30:00Z"
	case "duration":
		return "P3D"
	case "email", "idn-email":
		return "user@example.com"
	case "hostname", "idn-hostname":
		return "example.com"
	case "uri", "url", "uri-reference", "iri":
		return "https://example.com/"
	case "uuid":
		return "7b1e4c52-9d3a-4f68-a0c7-2e5d8f1b6a94"
	case "ipv4":
		return "192.0.2.1"
	case "ipv6":
		return "2001:db8::1"
	case "byte", "base64":
		return "c3RyaW5n"
	}
	const maxLength = 64
	least, _ := number(s.Limits["minLength"])
	length := max(len("string"), int(min(least, maxLength)))
	if most, ok := number(s.Limits["maxLength"]); ok {
		length = int(max(0, min(most, float64(length))))
	}
	return strings.Repeat("string", length/len("string")+1)[:length]
}
