package openapi

import (
	"cmp"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
)

// factsOf lists the allowed values, the default, the limits and the example of a schema and of the items that it holds.
func (w *writer) factsOf(s *spec.Schema, example spec.Value, direction spec.Direction) (facts []phrase) {
	inner := innermost(s)
	if len(inner.Enum) <= spec.MaxInlineEnum && inner.EnumNotes == nil {
		facts = append(facts, fact(message("allowedValues"), valuesOf(inner.Enum)))
	}
	if s.Default != nil {
		facts = append(facts, fact(message("default"), code(spec.Text(s.Default))))
	}
	// Only who sends a value needs to know this, and generators say it of every object.
	if s.Others != nil && s.Others.Never && direction != spec.FromServer {
		facts = append(facts, fact(text("additionalProperties"), code("false")))
	}
	if facts = append(facts, limitsOf(s)...); inner != s && !inner.HasStructure() {
		facts = append(facts, limitsOf(inner)...)
	}
	const maxExampleLength = 120
	if example = cmp.Or(example, s.Example); example != nil && (example.Kind == yaml.ScalarNode || !inner.HasStructure()) {
		if shown := spec.Text(example); len(shown) <= maxExampleLength {
			facts = append(facts, fact(message("example"), code(shown)))
		}
	}
	return facts
}

func valuesOf(values []spec.Value) phrase {
	all := make([]phrase, len(values))
	for i, value := range values {
		all[i] = code(spec.Text(value))
	}
	return join(" ", all...)
}

func limitsOf(s *spec.Schema) (facts []phrase) {
	l := s.Limits
	if l == nil {
		return nil
	}
	bounds := func(label string, signsAndKeywords ...string) phrase {
		var all []phrase
		for i := 0; i < len(signsAndKeywords); i += 2 {
			if value := l[signsAndKeywords[i+1]]; value != "" {
				all = append(all, code(signsAndKeywords[i]+value))
			}
		}
		return fact(message(label), join(" ", all...))
	}
	facts = append(facts,
		bounds("range", "≥ ", "minimum", "> ", "exclusiveMinimum", "≤ ", "maximum", "< ", "exclusiveMaximum"),
		bounds("length", "≥ ", "minLength", "≤ ", "maxLength"), bounds("itemCount", "≥ ", "minItems", "≤ ", "maxItems"), bounds("pattern", "", "pattern"))
	// The rarer ones go by their keywords.
	for _, keyword := range []string{"multipleOf", "uniqueItems", "minContains", "maxContains", "minProperties", "maxProperties", "contentMediaType", "contentEncoding"} {
		if l[keyword] != "" {
			facts = append(facts, fact(text(keyword), code(l[keyword])))
		}
	}
	return facts
}

// serializationOf tells how a parameter with several values is written.
func serializationOf(p spec.Parameter) phrase {
	switch {
	case p.ContentType != "":
		return fact(text("content"), code(p.ContentType))
	case p.Style == "" || !p.Schema.Is("array") && !p.Schema.Is("object") && p.Style != "label" && p.Style != "matrix":
		return phrase{}
	}
	return join(" ", fact(text("style"), code(p.Style)), fact(text("explode"), code(strconv.FormatBool(p.Explode))))
}

// enumNotes writes the values of a short enum that describes them.
func (w *writer) enumNotes(s *spec.Schema) {
	if s = innermost(s); s.EnumNotes != nil && len(s.Enum) <= spec.MaxInlineEnum {
		w.label(message("allowedValues"))
		w.values(s)
	}
}

func (w *writer) values(s *spec.Schema) {
	if s.EnumNotes == nil {
		w.facts(valuesOf(s.Enum))
		return
	}
	w.tags(`<ul class="oc-api-fields oc-api-values">`)
	for _, value := range s.Enum {
		w.item("", code(spec.Text(value)), func() { w.describe(s.EnumNotes[spec.Text(value)]) })
	}
	w.tags("</ul>")
}
