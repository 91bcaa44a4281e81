package request

import (
	"fmt"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
)

// isExactLiteral reports whether JavaScript and Python keep a value that is written as a literal: a double holds
// 15 digits, and a key __proto__ sets a prototype.
func isExactLiteral(v spec.Value) bool {
	literal := spec.Literal(v)
	isExact := len(literal) <= 15 && (literal == "true" || literal == "false" || !strings.ContainsAny(literal, "eE"))
	return isExact && v.Value != "__proto__" && !slices.ContainsFunc(v.Content, func(child spec.Value) bool { return !isExactLiteral(child) })
}

var inTemplate = strings.NewReplacer(`\`, `\\`, "`", "\\`", "${", `\${`)

// isPlainLines reports whether text has several lines, and no other character that needs an escape to be seen.
func isPlainLines(text string) bool {
	return strings.Contains(text, "\n") && !strings.Contains(spec.Quote(strings.ReplaceAll(text, `\`, "")), `\u`)
}

func javaScript(c call) string {
	var out strings.Builder
	if c.kind == fileBody || slices.ContainsFunc(c.parts, func(p part) bool { return p.isFile }) {
		out.WriteString("import { openAsBlob } from \"node:fs\";\n\n")
	}
	if c.kind == multipartBody {
		out.WriteString("const form = new FormData();\n")
		for _, p := range c.parts {
			fmt.Fprintf(&out, "form.append(%s, %s);\n", spec.Quote(p.name), javaScriptPart(p))
		}
		out.WriteString("\n")
	}
	var options, headers []string
	if c.method != "GET" {
		options = append(options, "method: "+spec.Quote(c.method))
	}
	if c.isBasic {
		headers = append(headers, `"Authorization": "Basic " + btoa("`+username+":"+password+`")`)
	}
	for _, header := range c.headers {
		headers = append(headers, spec.Quote(header[0])+": "+spec.Quote(header[1]))
	}
	if headers != nil {
		options = append(options, "headers: {\n    "+strings.Join(headers, ",\n    ")+",\n  }")
	}
	switch {
	case c.kind == "":
	case c.kind == multipartBody:
		options = append(options, "body: form")
	case c.kind == fileBody:
		options = append(options, "body: await openAsBlob("+spec.Quote(fileName)+")")
	case c.value != nil && isExactLiteral(c.value):
		options = append(options, "body: JSON.stringify("+spec.Notation{Indent: "  ", Margin: "  "}.Write(c.value)+")")
	case isPlainLines(c.text):
		options = append(options, "body: `"+inTemplate.Replace(c.text)+"`")
	default:
		options = append(options, "body: "+spec.Quote(c.text))
	}
	out.WriteString("const url = " + spec.Quote(c.url) + ";\nconst response = await fetch(url")
	if options != nil {
		out.WriteString(", {\n  " + strings.Join(options, ",\n  ") + ",\n}")
	}
	return out.String() + ");\nconsole.log(await response.text());"
}

func javaScriptPart(p part) string {
	typed := ""
	if p.contentType != "" {
		typed = ", { type: " + spec.Quote(p.contentType) + " }"
	}
	switch name := spec.Quote(fileName); {
	case p.isFile:
		return "await openAsBlob(" + name + typed + "), " + name
	case typed != "":
		return "new Blob([" + spec.Quote(p.text) + "]" + typed + ")"
	}
	return spec.Quote(p.text)
}
