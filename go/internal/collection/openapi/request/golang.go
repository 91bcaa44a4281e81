package request

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// goString prefers a raw string for text with quotes or lines.
func goString(text string) string {
	if strings.ContainsAny(text, "\"\n") && strconv.CanBackquote(strings.ReplaceAll(text, "\n", "")) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}

const goCheck = "if err != nil {\n\t\tlog.Fatal(err)\n\t}"

// goProgram is the imports and the statements of a main function.
type goProgram struct{ imports, statements []string }

func (p *goProgram) use(imports ...string) { p.imports = append(p.imports, imports...) }

func (p *goProgram) add(format string, values ...any) {
	p.statements = append(p.statements, fmt.Sprintf(format, values...))
}

func golang(c call) string {
	p, body := &goProgram{imports: []string{"io", "log", "net/http", "os"}}, "body"
	p.add("url := %q", c.url)
	switch c.kind {
	case "":
		body = "nil"
	case fileBody:
		p.use("bytes")
		p.add("file, err := os.ReadFile(%q)\n\t%s\n\tbody := bytes.NewReader(file)", fileName, goCheck)
	case multipartBody:
		p.multipart(c.parts)
	default:
		p.use("strings")
		p.add("body := strings.NewReader(%s)", goString(c.text))
	}
	p.add("req, err := http.NewRequest(%q, url, %s)\n\t%s", c.method, body, goCheck)
	if c.isBasic {
		p.add("req.SetBasicAuth(%q, %q)", username, password)
	}
	for _, header := range c.headers {
		p.add("req.Header.Set(%q, %s)", header[0], goString(header[1]))
	}
	if c.kind == multipartBody {
		p.add(`req.Header.Set("Content-Type", form.FormDataContentType())`)
	}
	p.add("res, err := http.DefaultClient.Do(req)\n\t%s\n\tdefer res.Body.Close()\n\tio.Copy(os.Stdout, res.Body)", goCheck)
	slices.Sort(p.imports)
	return "package main\n\nimport (\n\t\"" + strings.Join(slices.Compact(p.imports), "\"\n\t\"") + "\"\n)\n\nfunc main() {\n\t" + strings.Join(p.statements, "\n\t") + "\n}"
}

func (p *goProgram) multipart(parts []part) {
	p.use("bytes", "mime/multipart")
	if slices.ContainsFunc(parts, func(own part) bool { return own.isFile }) {
		p.add("file, err := os.ReadFile(%q)\n\t%s", fileName, goCheck)
	}
	p.add("body := new(bytes.Buffer)\n\tform := multipart.NewWriter(body)")
	declares := ":="
	for _, own := range parts {
		disposition, content := `form-data; name="`+strings.ReplaceAll(own.name, `\`, `\\`)+`"`, "[]byte("+goString(own.text)+")"
		if own.isFile {
			disposition, content = disposition+`; filename="`+fileName+`"`, "file"
		}
		switch {
		case own.contentType != "":
			p.use("net/textproto")
			p.add("part, _ %s form.CreatePart(textproto.MIMEHeader{\n\t\t\"Content-Disposition\": {%s},\n\t\t\"Content-Type\":        {%q},\n\t})", declares, goString(disposition), own.contentType)
		case own.isFile:
			p.add("part, _ %s form.CreateFormFile(%q, %q)", declares, own.name, fileName)
		default:
			p.add("form.WriteField(%q, %s)", own.name, goString(own.text))
			continue
		}
		p.add("part.Write(%s)", content)
		declares = "="
	}
	p.add("form.Close()")
}
