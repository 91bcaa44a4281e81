package request

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
	"github.com/octavo-docs/octavo/go/manifest"
)

// The kinds of manifest.APIBody.
const (
	jsonBody      = "json"
	textBody      = "text"
	formBody      = "form"
	multipartBody = "multipart"
	fileBody      = "file"
)

// fileName stands for the reader's file.
const fileName = "upload.bin"

// body is that of a request in one media type.
type body struct {
	manifest.APIBody
	// value is that of the first example of JSON, or nil if that is only text.
	value  spec.Value
	fields []field
}

func essence(mediaType string) string {
	bare, _, _ := strings.Cut(strings.ToLower(mediaType), ";")
	return strings.TrimSpace(bare)
}

func isJSON(mediaType string) bool {
	return strings.HasSuffix(essence(mediaType), "/json") || strings.HasSuffix(essence(mediaType), "+json")
}

func isXML(mediaType string) bool { return strings.HasSuffix(essence(mediaType), "xml") }

func kindOf(m *spec.Media) string {
	bare, s := essence(m.Type), cmp.Or(m.Schema, &spec.Schema{})
	switch {
	case bare == "application/x-www-form-urlencoded":
		return formBody
	case bare == "multipart/form-data":
		return multipartBody
	case s.IsFile:
		return fileBody
	case isJSON(bare), (bare == "*/*" || bare == "application/*") && !s.Is("string"):
		return jsonBody
	case m.Schema == nil && m.Examples == nil && !strings.HasPrefix(bare, "text/") && !isXML(bare):
		return fileBody
	}
	return textBody
}

// Language names that in which examples of a media type are highlighted.
func Language(m *spec.Media) string {
	switch bare := essence(m.Type); {
	case isXML(bare):
		return "xml"
	case kindOf(m) == jsonBody:
		return "json"
	case bare == "text/html":
		return "html"
	case strings.HasSuffix(bare, "yaml"):
		return "yaml"
	}
	return "text"
}

// valuesOf lists the file's examples, or else one that is made from the schema.
func valuesOf(m *spec.Media, direction spec.Direction) []spec.Example {
	if m.Examples == nil && m.Schema != nil && !m.Schema.IsFile {
		return []spec.Example{{Value: spec.ExampleOf(m.Schema, direction)}}
	}
	return m.Examples
}

// Examples returns bodies as they are sent.
func Examples(m *spec.Media, direction spec.Direction) (examples []manifest.APIExample) {
	for _, example := range valuesOf(m, direction) {
		examples = append(examples, manifest.APIExample{Label: example.Label, Text: serialize(m, example.Value)})
	}
	return examples
}

// isWrittenJSON reports whether an example of JSON was given as a string that holds it, as many are.
func isWrittenJSON(m *spec.Media, v spec.Value) bool {
	text := strings.TrimSpace(v.Value)
	return spec.IsString(v) && (m.Schema == nil || !m.Schema.Is("string")) && json.Valid([]byte(text)) && strings.ContainsAny(text[:1], "[{")
}

func serialize(m *spec.Media, v spec.Value) string {
	switch kind := kindOf(m); {
	case kind == jsonBody && isWrittenJSON(m, v):
		return strings.TrimSpace(v.Value)
	case kind == jsonBody:
	case v.Kind == yaml.ScalarNode:
		return v.Value
	case isXML(m.Type):
		return asXML(v, m.Schema)
	case kind == formBody:
		return strings.Join(pairsOf(formFields(m, v)), "&")
	}
	return spec.JSON.Write(v)
}

func newBody(m *spec.Media) body {
	b := body{APIBody: manifest.APIBody{MediaType: escape(m.Type, printable), Kind: kindOf(m)}}
	if strings.Contains(m.Type, "*") {
		b.MediaType = cmp.Or(map[string]string{jsonBody: "application/json", textBody: "text/plain"}[b.Kind], "application/octet-stream")
	}
	first := &yaml.Node{Kind: yaml.MappingNode}
	if values := valuesOf(m, spec.ToServer); values != nil {
		first = values[0].Value
	}
	if b.Kind == formBody && spec.IsString(first) {
		b.Kind = textBody
	}
	switch b.Kind {
	case formBody, multipartBody:
		b.fields = formFields(m, first)
		for _, f := range b.fields {
			b.Fields = append(b.Fields, f.APIField)
		}
	case jsonBody, textBody:
		if b.Kind == jsonBody && !isWrittenJSON(m, first) {
			b.value = first
		}
		if m.Examples != nil || m.Schema != nil && !m.Schema.IsFile {
			b.Examples = append(b.Examples, manifest.APIExample{Text: serialize(m, first)})
		} else {
			b.Examples = append(b.Examples, manifest.APIExample{Text: map[string]string{jsonBody: "{}"}[b.Kind]})
		}
		if len(m.Examples) > 1 {
			b.Examples = Examples(m, spec.ToServer)
		}
	}
	return b
}

// formFields lists those of an example, and then the schema's others, which get no value unless they are files.
func formFields(m *spec.Media, example spec.Value) (fields []field) {
	var declared []spec.Field
	if s := m.Schema; s != nil {
		declared = s.Fields
		for _, choice := range s.Choices {
			declared = slices.Concat(declared, choice.Variants[0].Fields)
		}
	}
	byName, seen := map[string]spec.Field{}, map[string]bool{}
	for _, f := range slices.Backward(declared) {
		byName[f.Name] = f
	}
	add := func(name string, value spec.Value) {
		own, isDeclared := byName[name]
		if seen[name] || isDeclared && (own.IsPattern || own.ReadOnly) {
			return
		}
		seen[name] = true
		encoding, hasOwn := m.Encodings[name]
		if !hasOwn {
			encoding = spec.Encoding{Style: "form", Explode: true}
		}
		f := newField(name, cmp.Or(own.Schema, &spec.Schema{}), encoding, value)
		if f.Required = own.Required; kindOf(m) == multipartBody {
			f.asPart(own.Schema)
		}
		fields = append(fields, f)
	}
	for key, value := range yamldata.Pairs(example) {
		add(key.Value, value)
	}
	for _, f := range declared {
		add(f.Name, nil)
	}
	return fields
}

// asPart makes a field one of a multipart body, in which a file is a file and what has structure is JSON.
func (f *field) asPart(s *spec.Schema) {
	if strings.Contains(f.ContentType, "*") {
		f.ContentType = ""
	}
	isNested := f.value != nil && slices.ContainsFunc(f.value.Content, func(item spec.Value) bool { return item.Kind != yaml.ScalarNode })
	if s != nil && (s.IsFile || s.Items != nil && s.Items.IsFile) {
		f.Type, f.Value, f.value = "file", "", nil
	} else if f.ContentType == "" && (f.Type == "object" || isNested) {
		f.ContentType = "application/json"
	}
}

func pairsOf(fields []field) (pairs []string) {
	for _, f := range fields {
		if f.value != nil {
			pairs = append(pairs, f.pairs()...)
		}
	}
	return pairs
}

// part is one of a multipart body.
type part struct {
	name, text, contentType string
	isFile                  bool
}

// inDisposition escapes a name as browsers do. Clients differ in how they would.
var inDisposition = strings.NewReplacer(`"`, "%22", "\r", "%0D", "\n", "%0A")

func partsOf(fields []field) (parts []part) {
	for _, f := range fields {
		p := part{name: inDisposition.Replace(f.Name), text: f.Value, contentType: f.ContentType, isFile: f.Type == "file"}
		switch {
		case f.value != nil && f.value.Kind == yaml.SequenceNode && f.ContentType == "":
			for _, item := range f.value.Content {
				parts = append(parts, part{name: p.name, text: textOf(item)})
			}
		case f.value != nil || p.isFile:
			parts = append(parts, p)
		}
	}
	return parts
}
