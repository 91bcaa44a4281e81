package spec

import (
	"cmp"
	"slices"
	"strings"
)

// maxInlineDepth is how many named schemas may be shown within each other before one gets a page.
const maxInlineDepth = 6

// sharing finds the schemas that would be shown more than once: those that are shared, and those that are recursive.
type sharing struct{ seen, repeated map[*Schema]bool }

// choosePages returns the schemas that get a page, by name. One that no published operation uses gets none, unless there are no operations.
func (c *schemaConverter) choosePages(operations []*Operation) (pages []*Schema) {
	s := sharing{map[*Schema]bool{}, map[*Schema]bool{}}
	for _, op := range operations {
		s.operation(op)
	}
	for _, schema := range c.components {
		if len(operations) == 0 && !c.hasInternal {
			s.givePage(schema)
		}
	}
	for _, schema := range c.components {
		if schema.HasPage {
			pages = append(pages, schema)
		}
	}
	slices.SortStableFunc(pages, func(a, b *Schema) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return pages
}

func (s sharing) operation(op *Operation) {
	parameters, content := slices.Clone(op.Parameters), []*Media{}
	if op.Body != nil {
		content = append(content, op.Body.Content...)
	}
	for _, response := range op.Responses {
		parameters, content = append(parameters, response.Headers...), append(content, response.Content...)
	}
	for _, p := range parameters {
		s.visit(p.Schema, 0)
	}
	for _, media := range content {
		s.visit(media.Schema, 0)
	}
	for _, callback := range op.Callbacks {
		s.operation(callback.Operation)
	}
}

func (s sharing) givePage(schema *Schema) {
	if schema != nil && schema.Name != "" && !schema.HasPage {
		schema.HasPage = true
		s.children(schema, 0)
		// Its variants would be repeated with it, and there may be hundreds.
		for _, choice := range schema.Choices {
			for _, variant := range choice.Variants {
				if variant.HasStructure() {
					s.givePage(variant.Shape)
				}
			}
		}
	}
}

func (s sharing) visit(schema *Schema, depth int) {
	if schema == nil || !schema.HasStructure() {
		return
	}
	shape := schema.Shape
	if shape.Name != "" {
		depth++
	}
	switch {
	case shape.Name != "" && (s.seen[shape] || depth > maxInlineDepth):
		s.givePage(shape)
	case s.repeated[shape]:
	case s.seen[shape]:
		// It is written in a schema that others extend, or in a response that operations share.
		s.repeated[shape] = true
		s.givePage(shape.Base)
		for _, child := range shape.children() {
			s.visit(child, depth)
		}
	default:
		s.children(shape, depth)
	}
}

func (s sharing) children(schema *Schema, depth int) {
	if !s.seen[schema] {
		s.seen[schema] = true
		for _, child := range schema.children() {
			s.visit(child, depth)
		}
	}
}

func (s *Schema) children() (all []*Schema) {
	for _, field := range slices.Concat(s.Fields, s.Clauses) {
		all = append(all, field.Schema)
	}
	for _, choice := range s.Choices {
		for _, variant := range choice.Variants {
			all = append(all, variant.Schema)
		}
	}
	return slices.DeleteFunc(append(append(all, s.Tuple...), s.Items, s.Others), func(child *Schema) bool { return child == nil })
}
