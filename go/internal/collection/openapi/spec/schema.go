package spec

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/pb33f/libopenapi/datamodel/low"
	"github.com/pb33f/libopenapi/datamodel/low/base"
	v3 "github.com/pb33f/libopenapi/datamodel/low/v3"
	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Schema is one of either version of OpenAPI, with the parts of its allOf merged into it. Schemas may form cycles.
type Schema struct {
	// Name is empty unless something refers to it.
	Name, Title string
	Description Markdown
	// Types lacks "null", for which Nullable stands.
	Types                                     []string
	Format                                    string
	Nullable, ReadOnly, WriteOnly, Deprecated bool
	// Never is set for the schema false, and IsFile for one of bytes.
	Never, IsFile    bool
	Default, Example Value
	// Enum has one value for a const. EnumNotes is keyed by the text of a value.
	Enum      []Value
	EnumNotes map[string]Markdown
	// Limits gives the value, as it was written, of keywords such as minimum and pattern.
	Limits map[string]string

	Fields []Field
	// Others is the schema of additionalProperties, and Tuple holds prefixItems.
	Items, Others *Schema
	Tuple         []*Schema
	Choices       []*Choice
	// Clauses go by their keywords, such as not and if.
	Clauses []Field
	XML     XML

	// Shape is the schema whose structure this one has: itself, unless it only annotates another.
	Shape *Schema
	// Base is the first named part of its allOf, or nil.
	Base    *Schema
	HasPage bool
	At      diag.Position

	parts    []*Schema
	required []string
	state    mergeState
}

// Field is a property of an object.
type Field struct {
	Name string
	*Schema
	// IsPattern is set for one of patternProperties.
	Required, IsPattern bool
}

// Choice is a oneOf or an anyOf, or the subtypes that a discriminator tells apart.
type Choice struct {
	IsAnyOf bool
	// Discriminator is the name of a property, or "".
	Discriminator string
	Variants      []Variant

	ofSubtypes bool
}

// Variant is an option of a choice, with the values of the discriminator that select it.
type Variant struct {
	*Schema
	Values []string
}

// XML tells how a value is written as XML.
type XML struct {
	Name, Namespace, Prefix string
	Attribute, Wrapped      bool
}

// MaxInlineEnum is the number of values up to which an enum is shown wherever it is used.
const MaxInlineEnum = 16

// HasStructure reports whether the schema is more than a row can say.
func (s *Schema) HasStructure() bool {
	return len(s.Fields)+len(s.Choices)+len(s.Clauses)+len(s.Tuple) > 0 || s.Items != nil || s.Others != nil && !s.Others.Never || len(s.Enum) > MaxInlineEnum
}

// Is reports whether the schema has a type, declared or implied.
func (s *Schema) Is(name string) bool { return slices.Contains(s.Types, name) }

type schemaConverter struct {
	*bundler
	// named holds the components by key, and inline the schemas of responses and parameters, which operations share.
	named  map[string]*Schema
	inline map[*yaml.Node]*Schema
	// components is in order, and all holds every schema.
	components, all []*Schema
}

func newSchemaConverter(b *bundler, components *v3.Components) *schemaConverter {
	c := &schemaConverter{bundler: b, named: map[string]*Schema{}, inline: map[*yaml.Node]*Schema{}}
	for key := range components.Schemas.Value.KeysFromOldest() {
		s := c.add(&Schema{Name: line(b.schemaNames[key.Value])})
		c.named[key.Value], c.components = s, append(c.components, s)
	}
	for key, proxy := range components.Schemas.Value.FromOldest() {
		c.fill(c.named[key.Value], proxy.Value, b.origin(key.KeyNode))
	}
	return c
}

func (c *schemaConverter) add(s *Schema) *Schema {
	s.Shape, c.all = s, append(c.all, s)
	return s
}

// convert returns nil for a schema that is not there.
func (c *schemaConverter) convert(proxy *base.SchemaProxy) *Schema {
	if proxy == nil {
		return nil
	}
	if proxy.IsReference() {
		return c.named[path.Base(proxy.GetReference())]
	}
	from := c.origin(proxy.GetValueNode())
	if c.inline[from.Node] == nil {
		c.inline[from.Node] = c.add(&Schema{})
		c.fill(c.inline[from.Node], proxy, from)
	}
	return c.inline[from.Node]
}

func (c *schemaConverter) convertAll(list []low.ValueReference[*base.SchemaProxy]) (all []*Schema) {
	for _, proxy := range list {
		all = append(all, c.convert(proxy.Value))
	}
	return all
}

func (c *schemaConverter) fill(s *Schema, proxy *base.SchemaProxy, from node) {
	own := proxy.Schema()
	if s.At = from.at(); own == nil {
		c.diags.Add(diag.InvalidOpenAPI, s.At, fmt.Sprintf("this schema cannot be read: %v", proxy.GetBuildError()), "Correct it, as JSON Schema describes.")
		return
	}
	s.Never = from.Kind == yaml.ScalarNode && Literal(from.Node) == "false"
	s.Title, s.Description, s.Format = line(own.Title.Value), c.markdown(own.Description), line(own.Format.Value)
	s.Nullable, s.ReadOnly, s.WriteOnly, s.Deprecated = own.Nullable.Value, own.ReadOnly.Value, own.WriteOnly.Value, own.Deprecated.Value
	s.IsFile = s.Format == "binary" || own.ContentMediaType.Value != "" && own.ContentEncoding.Value == "" && own.Type.ValueNode == nil ||
		own.ContentMediaType.Value == "application/octet-stream" && own.ContentEncoding.Value == ""
	c.fillTypes(s, own)
	c.fillValues(s, own, from)
	s.Limits = limitsOf(from)
	if xml := own.XML.Value; xml != nil {
		s.XML = XML{xml.Name.Value, xml.Namespace.Value, xml.Prefix.Value, xml.Attribute.Value, xml.Wrapped.Value}
	}
	c.fillChildren(s, own)
	c.fillChoices(s, own)
}

func (c *schemaConverter) fillTypes(s *Schema, own *base.Schema) {
	known := []string{"string", "number", "integer", "boolean", "array", "object", "null"}
	for _, name := range own.Type.Value.B {
		if name.Value == "null" {
			s.Nullable = true
			continue
		}
		if s.Types = append(s.Types, name.Value); !slices.Contains(known, name.Value) {
			s.IsFile = s.IsFile || name.Value == "file"
			c.diags.Add(diag.DoubtfulOpenAPI, c.origin(name.ValueNode).at(), fmt.Sprintf("JSON Schema has no type %q", name.Value), suggest.Hint(name.Value, known))
		}
	}
	if len(own.Type.Value.B) > 0 && s.Types == nil {
		s.Types, s.Nullable = []string{"null"}, false
	}
}

func (c *schemaConverter) fillValues(s *Schema, own *base.Schema, from node) {
	s.Default, s.Example = c.origin(own.Default.ValueNode).Node, c.origin(own.Example.ValueNode).Node
	if examples := own.Examples.Value; len(examples) > 0 {
		s.Example = cmp.Or(s.Example, c.origin(examples[0].ValueNode).Node)
	}
	for _, value := range own.Enum.Value {
		s.Enum = append(s.Enum, c.origin(value.ValueNode).Node)
	}
	if value := c.origin(own.Const.ValueNode).Node; value != nil {
		s.Enum = []Value{value}
	}
	note := func(value string, text *yaml.Node) {
		if s.EnumNotes == nil {
			s.EnumNotes = map[string]Markdown{}
		}
		s.EnumNotes[value] = Markdown{Text: text.Value, At: from.with(text).at()}
	}
	notes := from.with(cmp.Or(from.get("x-enumDescriptions").Node, from.get("x-enum-descriptions").Node))
	for value, text := range yamldata.Pairs(notes.Node) {
		note(value.Value, text)
	}
	for i, text := range notes.items()[:min(len(notes.items()), len(s.Enum))] {
		note(Text(s.Enum[i]), text)
	}
}

var limitKeywords = []string{
	"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength", "pattern", "minItems", "maxItems",
	"uniqueItems", "minContains", "maxContains", "minProperties", "maxProperties", "contentMediaType", "contentEncoding",
}

// limitsOf reads them as they are written, since a float would change the digits of a large integer.
func limitsOf(from node) (limits map[string]string) {
	for key, value := range yamldata.Pairs(from.Node) {
		if text := from.with(value).text(); text != "" && text != "false" && slices.Contains(limitKeywords, key.Value) {
			if limits == nil {
				limits = map[string]string{}
			}
			limits[key.Value] = text
		}
	}
	// In OpenAPI 3.0 these are flags on the bounds.
	for flag, bound := range map[string]string{"exclusiveMinimum": "minimum", "exclusiveMaximum": "maximum"} {
		if limits[flag] == "true" {
			limits[flag] = limits[bound]
			delete(limits, bound)
		}
	}
	return limits
}

func (c *schemaConverter) fillChildren(s *Schema, own *base.Schema) {
	s.required, s.parts, s.Tuple = values(own.Required.Value), c.convertAll(own.AllOf.Value), c.convertAll(own.PrefixItems.Value)
	for name, proxy := range byName(c.bundler, own.Properties.Value) {
		s.Fields = append(s.Fields, Field{Name: name.Value, Schema: c.convert(proxy)})
	}
	for name, proxy := range byName(c.bundler, own.PatternProperties.Value) {
		s.Fields = append(s.Fields, Field{Name: name.Value, Schema: c.convert(proxy), IsPattern: true})
	}
	if items := own.Items.Value; items != nil {
		s.Items = c.convert(items.A)
	}
	if others := own.AdditionalProperties.Value; others != nil {
		s.Others = c.convert(others.A)
	}
	for _, clause := range []low.NodeReference[*base.SchemaProxy]{own.Not, own.If, own.Then, own.Else, own.Contains, own.PropertyNames} {
		if clause.Value != nil {
			s.Clauses = append(s.Clauses, Field{Name: clause.KeyNode.Value, Schema: c.convert(clause.Value)})
		}
	}
	for name, proxy := range byName(c.bundler, own.DependentSchemas.Value) {
		s.Clauses = append(s.Clauses, Field{Name: "dependentSchemas." + name.Value, Schema: c.convert(proxy)})
	}
}

func (c *schemaConverter) fillChoices(s *Schema, own *base.Schema) {
	for i, list := range [][]*Schema{c.convertAll(own.OneOf.Value), c.convertAll(own.AnyOf.Value)} {
		choice := &Choice{IsAnyOf: i == 1}
		for _, variant := range list {
			choice.Variants = append(choice.Variants, Variant{Schema: variant})
		}
		if len(list) > 0 {
			s.Choices = append(s.Choices, choice)
		}
	}
	discriminator := own.Discriminator.Value
	if discriminator == nil {
		return
	}
	if s.Choices == nil {
		s.Choices = []*Choice{{ofSubtypes: true}}
	}
	choice := s.Choices[0]
	choice.Discriminator = discriminator.PropertyName.Value
	places := map[*Schema]int{}
	for i, variant := range choice.Variants {
		places[variant.Schema] = i
	}
	for value, key := range byName(c.bundler, discriminator.Mapping.Value) {
		mapped := c.named[key]
		if _, isListed := places[mapped]; !isListed {
			if !choice.ofSubtypes || mapped == s || mapped == nil {
				continue
			}
			places[mapped], choice.Variants = len(choice.Variants), append(choice.Variants, Variant{Schema: mapped})
		}
		variant := &choice.Variants[places[mapped]]
		variant.Values = append(variant.Values, value.Value)
	}
}
