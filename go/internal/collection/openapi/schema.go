package openapi

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
)

// These keep a page small however schemas are shared.
const (
	// A schema with a page of its own is also shown in place while the page stays within so many rows: as a
	// field's value, or as an option of a whole body.
	rowsWithShared, rowsWithVariants = 40, 200
	// As a field's value, it must also have so few fields, as an amount has, or lie in an envelope that has.
	fewFields = 8
	// Nothing is shown a second time past so many rows, or at all past so many levels.
	rowsWithRepeats, maxLevels = 600, 24
)

// place tells where in a body a schema is shown.
type place struct {
	// anchor starts the ids of its fields.
	anchor    string
	direction spec.Direction
	// open holds the shapes that it lies within, of which pages have a page of their own.
	open  []*spec.Schema
	pages int
	// isInField is false for the body itself, its items and its options.
	isInField bool
}

// typeOf names a schema's type, with a link to each page that tells more.
func (w *writer) typeOf(s *spec.Schema, depth int) phrase {
	const maxDepth, maxNamed = 3, 4
	var name phrase
	switch shape := s.Shape; {
	case s.Never:
		return text("never")
	case shape.HasPage && (depth > 0 || w.subject != shape):
		name = w.linkTo(w.pageOf[shape], text(shape.Name))
	case depth < maxDepth && len(s.Types) == 1 && s.Is("array") && s.Items != nil && s.Tuple == nil:
		if name = w.typeOf(s.Items, depth+1); strings.Contains(name.md, " | ") {
			name = join("", text("("), name, text(")"))
		}
		name = join("", name, text("[]"))
	case depth < maxDepth && s.Fields == nil && s.Choices == nil && s.Others != nil && !s.Others.Never:
		name = join("", text("map<string, "), w.typeOf(s.Others, depth+1), text(">"))
	case s.Base != nil && s.Base.HasPage && s.Name == "":
		name = join("", w.linkTo(w.pageOf[s.Base], text(s.Base.Name)), text(" & "+cmp.Or(strings.Join(s.Types, " | "), "object")))
	case depth < maxDepth && s.Types == nil && len(s.Choices) == 1 && len(s.Choices[0].Variants) <= maxNamed:
		var options []phrase
		for _, variant := range s.Choices[0].Variants {
			if option := w.typeOf(variant.Schema, depth+1); !slices.Contains(options, option) {
				options = append(options, option)
			}
		}
		name = join(" | ", options...)
	case s.Types == nil && s.Choices != nil && !slices.ContainsFunc(s.Choices[0].Variants, func(v spec.Variant) bool { return !v.Is("object") }):
		name = text("object")
	case s.Format != "" && len(s.Types) == 1:
		name = text(s.Types[0] + "<" + s.Format + ">")
	default:
		name = text(cmp.Or(strings.Join(s.Types, " | "), "any"))
	}
	if s.Nullable {
		return join(" | ", name, text("null"))
	}
	return name
}

// flag is a word beside a name.
func flag(isSet bool, name string) phrase {
	if !isSet {
		return phrase{}
	}
	return message(name).styled("oc-api-flag oc-api-" + name)
}

// field writes a row for a property or a parameter. Its description and example, which may be zero, beat the schema's.
func (w *writer) field(f spec.Field, own spec.Parameter, at place) {
	w.rows++
	name := f.Name
	if f.IsPattern {
		name = "/" + name + "/"
	}
	at.anchor, at.isInField = at.anchor+"."+f.Name, true
	head := join(" ", code(name), w.typeOf(f.Schema, 1).styled("oc-api-type"), flag(f.Required, "required"),
		flag(f.ReadOnly, "readOnly"), flag(f.WriteOnly, "writeOnly"), flag(f.Deprecated || own.Deprecated, "deprecated"))
	w.item(w.id(at.anchor), head, func() {
		w.describe(cmp.Or(own.Description, descriptionOf(f.Schema)))
		w.facts(append(w.factsOf(f.Schema, own.Example, at.direction), serializationOf(own))...)
		w.enumNotes(f.Schema)
		inner := innermost(f.Schema)
		if base := inner.Base; base != nil && base.HasPage && inner.Shape.Name == "" {
			if !w.mayShow(base, at) {
				inner = extensionOf(inner)
			}
			at.pages++
		}
		if inner.HasStructure() && w.mayShow(inner, at) {
			w.fold("oc-api-fold", "", phrase{html: foldTitle(inner).html}, false, func() { w.structure(inner, at) })
		}
	})
}

// extensionOf leaves what a schema adds to its base, whose own page has the rest.
func extensionOf(s *spec.Schema) *spec.Schema {
	own := *s
	own.Fields = slices.DeleteFunc(slices.Clone(s.Fields), func(f spec.Field) bool { return slices.Contains(s.Base.Fields, f) })
	own.Choices = slices.DeleteFunc(slices.Clone(s.Choices), func(c *spec.Choice) bool { return slices.Contains(s.Base.Choices, c) })
	return &own
}

func descriptionOf(s *spec.Schema) spec.Markdown {
	return cmp.Or(s.Description, innermost(s).Description)
}

func foldTitle(s *spec.Schema) phrase {
	switch {
	case len(s.Fields) > 0:
		return message("fields")
	case len(s.Enum) > spec.MaxInlineEnum:
		return message("allowedValues")
	case s.Choices != nil:
		return message("options")
	}
	return phrase{html: markdown.Message("octavo.details.summary")}
}

// innermost looks through arrays and maps, which the name of the type tells of, to what they hold.
func innermost(s *spec.Schema) *spec.Schema {
	const maxDepth = 3
	for range maxDepth {
		held := cmp.Or(s.Items, s.Others)
		if held == nil || held.Never || len(s.Fields)+len(s.Choices)+len(s.Tuple)+len(s.Clauses) > 0 {
			break
		}
		s = held
	}
	return s
}

// mayShow decides whether a schema's structure is shown in place. If not, the name of its type leads to it.
func (w *writer) mayShow(s *spec.Schema, at place) bool {
	switch shape := s.Shape; {
	case slices.Contains(at.open, shape) || len(at.open) > maxLevels:
		return false
	case !shape.HasPage:
		return !w.shown[shape] || w.rows < rowsWithRepeats
	case at.open == nil && !at.isInField:
		return true
	case !at.isInField:
		return w.rows+len(s.Fields) <= rowsWithVariants
	}
	// A field that holds the base of a schema around it is recursive too.
	isRecursive := slices.ContainsFunc(at.open, func(outer *spec.Schema) bool { return extends(outer, s.Shape) })
	isSlight := len(s.Fields) <= fewFields || at.open == nil || len(at.open[len(at.open)-1].Fields) <= fewFields
	return isSlight && !isRecursive && !w.shown[s.Shape] && at.pages == 0 && w.rows+len(s.Fields)+len(s.Enum) <= rowsWithShared
}

// extends looks only so far, since schemas may extend each other in a circle.
func extends(s, base *spec.Schema) bool {
	for level := 0; s != nil && level < maxLevels; level++ {
		if s = s.Base; s == base {
			return true
		}
	}
	return false
}

// structure writes what a schema is made of.
func (w *writer) structure(s *spec.Schema, at place) {
	if w.shown[s.Shape], at.open = true, append(slices.Clip(at.open), s.Shape); s.Shape.HasPage && at.isInField {
		at.pages++
	}
	if len(s.Enum) > spec.MaxInlineEnum {
		w.rows += len(s.Enum)
		w.values(s)
	}
	var fields []spec.Field
	for _, f := range s.Fields {
		if !at.direction.Omits(f.Schema) {
			fields = append(fields, f)
		}
	}
	for i, item := range s.Tuple {
		fields = append(fields, spec.Field{Name: "[" + strconv.Itoa(i) + "]", Schema: item})
	}
	if s.Items != nil && !s.Items.Never {
		fields = append(fields, spec.Field{Name: "[…]", Schema: s.Items})
	}
	if s.Others != nil && !s.Others.Never {
		fields = append(fields, spec.Field{Name: "{…}", Schema: s.Others})
	}
	if fields != nil {
		w.tags(`<ul class="oc-api-fields">`)
		for _, f := range fields {
			w.field(f, spec.Parameter{}, at)
		}
		w.tags("</ul>")
	}
	for _, choice := range s.Choices {
		w.choice(choice, at)
	}
	for _, clause := range s.Clauses {
		w.option(code(clause.Name), clause.Schema, false, at)
	}
}

func (w *writer) choice(choice *spec.Choice, at place) {
	title := message("oneOf")
	if choice.IsAnyOf {
		title = message("anyOf")
	}
	if choice.Discriminator != "" {
		title = join(" · ", title, join(" ", message("discriminator"), code(choice.Discriminator)))
	}
	w.label(title)
	for i, variant := range choice.Variants {
		name := []phrase{}
		if label := cmp.Or(variant.Title, variant.Shape.Name); label != "" && (!variant.Shape.HasPage || label != variant.Shape.Name) {
			name = append(name, text(label))
		}
		for _, value := range variant.Values {
			name = append(name, code(value))
		}
		if len(name) == 0 && !variant.Shape.HasPage {
			name = append(name, text(strconv.Itoa(i+1)+"."))
		}
		w.option(join(" ", name...), variant.Schema, i == 0 && !at.isInField, at)
	}
}

// option writes a variant of a choice, or a clause.
func (w *writer) option(name phrase, s *spec.Schema, isOpen bool, at place) {
	w.rows++
	title, inner := join(" ", name, w.typeOf(s, 1).styled("oc-api-type"), flag(s.Deprecated, "deprecated")), innermost(s)
	showsStructure := inner.HasStructure() && w.mayShow(inner, at)
	outer := w.margin
	w.paragraph("- " + title.md)
	w.margin += "  "
	inside := func() {
		w.describe(descriptionOf(s))
		w.facts(w.factsOf(s, nil, at.direction)...)
		if w.enumNotes(s); showsStructure {
			w.structure(inner, at)
		}
	}
	if showsStructure {
		w.fold("oc-api-option", "", phrase{html: title.html}, isOpen, inside)
	} else {
		w.tags(`<div class="oc-api-option"><p class="oc-api-head">`, title.html, "</p>")
		inside()
		w.tags("</div>")
	}
	w.margin = outer
}

// body writes a whole schema, whose type the caller has named. One that the page has shown already is left to its own page.
func (w *writer) body(s *spec.Schema, at place) {
	inner := innermost(s)
	if inner.Shape.HasPage && w.shownAsBody[shownBody{inner.Shape, at.direction}] {
		return
	}
	w.shownAsBody[shownBody{inner.Shape, at.direction}] = true
	w.facts(w.factsOf(s, nil, at.direction)...)
	if w.enumNotes(s); inner.HasStructure() && w.mayShow(inner, at) {
		w.structure(inner, at)
	}
}

type shownBody struct {
	shape     *spec.Schema
	direction spec.Direction
}
