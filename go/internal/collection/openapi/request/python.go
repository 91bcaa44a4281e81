package request

import (
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
)

var inTripleQuotes = strings.NewReplacer(`\`, `\\`, `'`, `\'`)

func python(c call) string {
	function, arguments := strings.ToLower(c.method), []string{spec.Quote(c.url)}
	if c.method == "TRACE" {
		function, arguments = "request", []string{spec.Quote(c.method), spec.Quote(c.url)}
	}
	if c.isBasic {
		arguments = append(arguments, `auth=("`+username+`", "`+password+`")`)
	}
	if len(c.headers) > 0 {
		headers := "headers={\n"
		for _, header := range c.headers {
			headers += "        " + spec.Quote(header[0]) + ": " + spec.Quote(header[1]) + ",\n"
		}
		arguments = append(arguments, headers+"    }")
	}
	if c.kind != "" {
		arguments = append(arguments, pythonBody(c))
	}
	return "import requests\n\nresponse = requests." + function + "(\n    " + strings.Join(arguments, ",\n    ") + ",\n)\nprint(response.text)"
}

func pythonBody(c call) string {
	file := "open(" + spec.Quote(fileName) + `, "rb")`
	switch {
	case c.kind == fileBody:
		return "data=" + file
	case c.kind == multipartBody:
		files := "files=[\n"
		for _, p := range c.parts {
			content := "None, " + spec.Quote(p.text)
			if p.isFile {
				content = spec.Quote(fileName) + ", " + file
			}
			if p.contentType != "" {
				content += ", " + spec.Quote(p.contentType)
			}
			files += "        (" + spec.Quote(p.name) + ", (" + content + ")),\n"
		}
		return files + "    ]"
	// With json=None, requests would send no body.
	case c.value != nil && isExactLiteral(c.value) && spec.Literal(c.value) != "null":
		words := map[string]string{"true": "True", "false": "False", "null": "None"}
		return "json=" + spec.Notation{Indent: "    ", Margin: "    ", Words: words}.Write(c.value)
	case c.kind == formBody:
		return "data=" + spec.Quote(c.text)
	case isPlainLines(c.text):
		return "data='''" + inTripleQuotes.Replace(c.text) + "'''.encode()"
	}
	return "data=" + spec.Quote(c.text) + ".encode()"
}
