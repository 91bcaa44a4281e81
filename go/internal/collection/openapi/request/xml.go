package request

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// asXML writes an object or an array as the xml keys of its schema say.
func asXML(v spec.Value, s *spec.Schema) string {
	root := *cmp.Or(s, &spec.Schema{})
	root.XML.Wrapped = true
	var out strings.Builder
	writeElement(&out, cmp.Or(root.Name, "root"), v, &root, "")
	return strings.TrimSuffix(out.String(), "\n")
}

func qualified(name string, xml spec.XML) string {
	return strings.TrimPrefix(xml.Prefix+":"+strings.ReplaceAll(cmp.Or(xml.Name, name), " ", "_"), ":")
}

func writeElement(out *strings.Builder, name string, v spec.Value, s *spec.Schema, margin string) {
	s = cmp.Or(s, &spec.Schema{})
	if v.Kind == yaml.SequenceNode && !s.XML.Wrapped {
		for _, item := range v.Content {
			writeElement(out, name, item, s.Items, margin)
		}
		return
	}
	tag := qualified(name, s.XML)
	out.WriteString(margin + "<" + tag)
	if s.XML.Namespace != "" {
		out.WriteString(" " + strings.TrimSuffix("xmlns:"+s.XML.Prefix, ":") + `="` + html.EscapeString(s.XML.Namespace) + `"`)
	}
	var inside strings.Builder
	for key, value := range yamldata.Pairs(v) {
		var own *spec.Schema
		if i := slices.IndexFunc(s.Fields, func(f spec.Field) bool { return f.Name == key.Value }); i >= 0 {
			own = s.Fields[i].Schema
		}
		if own != nil && own.XML.Attribute {
			out.WriteString(" " + qualified(key.Value, own.XML) + `="` + html.EscapeString(textOf(value)) + `"`)
		} else {
			writeElement(&inside, key.Value, value, own, margin+"  ")
		}
	}
	for i := 0; v.Kind == yaml.SequenceNode && i < len(v.Content); i++ {
		writeElement(&inside, cmp.Or(s.XML.Name, name), v.Content[i], s.Items, margin+"  ")
	}
	if out.WriteString(">"); inside.Len() > 0 {
		out.WriteString("\n" + inside.String() + margin)
	} else if v.Kind == yaml.ScalarNode {
		out.WriteString(html.EscapeString(textOf(v)))
	}
	out.WriteString("</" + tag + ">\n")
}
