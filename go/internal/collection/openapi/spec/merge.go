package spec

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

type mergeState uint8

const (
	unmerged mergeState = iota
	merging
	merged
)

// maxOverlay bounds how deep two definitions of one property are merged, since both may be recursive. Below it, the later wins.
const maxOverlay = 3

// finish merges every schema, and returns those that get a page.
func (c *schemaConverter) finish(operations []*Operation) []*Schema {
	c.addSubtypes()
	for _, s := range c.all {
		s.foldNull()
	}
	for _, s := range c.all {
		c.merge(s)
	}
	for _, s := range c.all {
		s.settle()
	}
	return c.choosePages(operations)
}

// addSubtypes lists under a discriminator the schemas that extend its own, and gives each variant its implicit value.
func (c *schemaConverter) addSubtypes() {
	listed := map[[2]any]bool{}
	for _, s := range c.all {
		for _, choice := range s.Choices {
			for _, variant := range choice.Variants {
				listed[[2]any{choice, variant.Schema}] = true
			}
		}
	}
	for _, s := range c.components {
		for _, part := range s.parts {
			if len(part.Choices) > 0 && part.Choices[0].ofSubtypes && !listed[[2]any{part.Choices[0], s}] {
				part.Choices[0].Variants = append(part.Choices[0].Variants, Variant{Schema: s})
			}
		}
	}
	for _, s := range c.all {
		s.Choices = slices.DeleteFunc(s.Choices, func(choice *Choice) bool { return len(choice.Variants) == 0 })
		for _, choice := range s.Choices {
			for i, variant := range choice.Variants {
				if choice.Discriminator != "" && variant.Values == nil && variant.Name != "" {
					choice.Variants[i].Values = []string{variant.Name}
				}
			}
		}
	}
}

// foldNull reads a choice between something and null as a nullable something.
func (s *Schema) foldNull() {
	s.Choices = slices.DeleteFunc(s.Choices, func(choice *Choice) bool {
		others := slices.DeleteFunc(slices.Clone(choice.Variants), func(v Variant) bool { return v.Is("null") })
		if len(others) == 0 || choice.Discriminator != "" {
			return false
		}
		s.Nullable, choice.Variants = s.Nullable || len(others) < len(choice.Variants), others
		if len(others) == 1 {
			s.parts = append(s.parts, others[0].Schema)
		}
		return len(others) == 1
	})
}

// merge lays a schema's own keywords over those of its parts.
func (c *schemaConverter) merge(s *Schema) {
	if s.state != unmerged {
		return
	}
	if s.state = merging; len(s.parts) > 0 {
		for _, part := range s.parts {
			c.merge(part)
		}
		own := *s
		*s = Schema{Name: own.Name, Title: own.Title, At: own.At, state: merging}
		c.combine(s, append(own.parts, &own), 0)
		if s.Shape == &own {
			s.Shape = s
		}
	}
	s.state = merged
}

// combine fills an empty schema from layers, of which the later win.
func (c *schemaConverter) combine(s *Schema, layers []*Schema, depth int) {
	var shapes []*Schema
	for _, layer := range layers {
		if layer == s {
			continue
		}
		if layer.HasStructure() && !slices.Contains(shapes, layer.Shape) {
			shapes = append(shapes, layer.Shape)
		}
		if s.Base == nil && layer.Shape != s && layer.Shape != nil && layer.Shape.Name != "" {
			s.Base = layer.Shape
		}
		s.takeAnnotations(layer)
		c.takeStructure(s, layer, depth)
	}
	if s.Shape = s; len(shapes) == 1 && shapes[0] != nil && len(s.Choices) == len(shapes[0].Choices) {
		s.Shape = shapes[0]
	}
}

func (s *Schema) takeAnnotations(layer *Schema) {
	s.Description, s.Format, s.XML = cmp.Or(layer.Description, s.Description), cmp.Or(layer.Format, s.Format), cmp.Or(layer.XML, s.XML)
	s.Nullable, s.Deprecated = s.Nullable || layer.Nullable, s.Deprecated || layer.Deprecated
	s.ReadOnly, s.WriteOnly = s.ReadOnly || layer.ReadOnly, s.WriteOnly || layer.WriteOnly
	s.Never, s.IsFile = s.Never || layer.Never, s.IsFile || layer.IsFile
	// The example of one part lacks the fields of the others.
	if len(layer.Fields) > 0 && len(s.Fields) > 0 && layer.Shape != s {
		s.Example = nil
	} else if layer.Example != nil || len(layer.Fields) > 0 {
		s.Example = layer.Example
	}
	s.Default = cmp.Or(layer.Default, s.Default)
	if layer.Types != nil {
		s.Types = layer.Types
	}
	if layer.Enum != nil {
		s.Enum, s.EnumNotes = layer.Enum, layer.EnumNotes
	}
	if layer.Limits != nil {
		limits := map[string]string{}
		maps.Copy(limits, s.Limits)
		for keyword, value := range layer.Limits {
			limits[keyword] = stricter(keyword, limits[keyword], value)
		}
		s.Limits = limits
	}
}

// stricter picks the bound that a value must keep to in order to keep to both.
func stricter(keyword, earlier, later string) string {
	a, isBound := number(earlier)
	b, _ := number(later)
	if lower := strings.ToLower(keyword); isBound && (strings.Contains(lower, "min") && a > b || strings.Contains(lower, "max") && a < b) {
		return earlier
	}
	return later
}

func (c *schemaConverter) takeStructure(s, layer *Schema, depth int) {
	places := make(map[string]int, len(s.Fields))
	for i, field := range s.Fields {
		places[field.Name] = i
	}
	for _, field := range layer.Fields {
		if i, isKnown := places[field.Name]; isKnown {
			s.Fields[i].Schema = c.overlay(s.Fields[i].Schema, field.Schema, depth)
		} else {
			s.Fields = append(s.Fields, field)
		}
	}
	s.Items, s.Others = c.overlay(s.Items, layer.Items, depth), cmp.Or(layer.Others, s.Others)
	s.required = slices.Concat(s.required, layer.required)
	slices.Sort(s.required)
	s.required = slices.Compact(s.required)
	if layer.Tuple != nil {
		s.Tuple = layer.Tuple
	}
	for _, clause := range layer.Clauses {
		if !slices.Contains(s.Clauses, clause) {
			s.Clauses = append(s.Clauses, clause)
		}
	}
	for _, choice := range layer.Choices {
		// A subtype is one of its parent's variants, and does not have them.
		isVariant := slices.ContainsFunc(choice.Variants, func(v Variant) bool { return v.Schema == s })
		if !isVariant && !slices.Contains(s.Choices, choice) {
			s.Choices = append(s.Choices, choice)
		}
	}
}

// overlay merges two definitions of one value, either of which may be nil.
func (c *schemaConverter) overlay(earlier, later *Schema, depth int) *Schema {
	if earlier == nil || later == nil || earlier == later || depth == maxOverlay {
		return cmp.Or(later, earlier)
	}
	c.merge(earlier)
	c.merge(later)
	both := c.add(&Schema{Title: cmp.Or(later.Title, earlier.Title), At: later.At, state: merged})
	c.combine(both, []*Schema{earlier, later}, depth+1)
	return both
}

// settle marks the required fields, and infers a type that is left out.
func (s *Schema) settle() {
	// As in `oneOf: [{required: [a]}, {required: [b]}]`.
	if s.Fields == nil && s.Choices == nil {
		for _, name := range s.required {
			unknown := &Schema{}
			unknown.Shape = unknown
			s.Fields = append(s.Fields, Field{Name: name, Schema: unknown})
		}
	}
	slices.Sort(s.required)
	for i, field := range s.Fields {
		_, s.Fields[i].Required = slices.BinarySearch(s.required, field.Name)
	}
	switch {
	case s.Types != nil:
	case s.Fields != nil || s.Others != nil:
		s.Types = []string{"object"}
	case s.Items != nil || s.Tuple != nil:
		s.Types = []string{"array"}
	case s.IsFile || len(s.Enum) > 0 && IsString(s.Enum[0]):
		s.Types = []string{"string"}
	}
}
