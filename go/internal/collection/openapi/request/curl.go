package request

import (
	"fmt"
	"strings"
	"unicode"
)

// shellWord quotes text for a POSIX shell. A control character would not survive copying, so text with one is
// spelled as bash and zsh allow.
func shellWord(text string) string {
	isControl := func(r rune) bool { return r < unicode.MaxASCII && unicode.IsControl(r) && r != '\n' && r != '\t' }
	if !strings.ContainsFunc(text, isControl) {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	var out strings.Builder
	for _, r := range text {
		if isControl(r) || r == '\'' || r == '\\' {
			fmt.Fprintf(&out, `\x%02x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return "$'" + out.String() + "'"
}

var inCurlQuotes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func curl(c call) string {
	first := "curl "
	switch {
	case c.method == "HEAD":
		first += "--head "
	case c.method != "GET" || c.kind != "":
		first += "-X " + c.method + " "
	}
	if strings.ContainsAny(c.url, "[]") {
		first += "--globoff "
	}
	lines := []string{first + shellWord(c.url)}
	if c.isBasic {
		lines = append(lines, "-u "+shellWord(username+":"+password))
	}
	for _, header := range c.headers {
		if header[1] == "" {
			// With a colon, curl would leave the header out.
			lines = append(lines, "-H "+shellWord(header[0]+";"))
		} else {
			lines = append(lines, "-H "+shellWord(header[0]+": "+header[1]))
		}
	}
	switch c.kind {
	case "":
	case fileBody:
		lines = append(lines, "--data-binary "+shellWord("@"+fileName))
	case multipartBody:
		for _, p := range c.parts {
			lines = append(lines, curlPart(p))
		}
	case formBody:
		for pair := range strings.SplitSeq(c.text, "&") {
			lines = append(lines, curlData(pair))
		}
	default:
		lines = append(lines, curlData(c.text))
	}
	return strings.Join(lines, " \\\n  ")
}

// curlData keeps a leading @ from naming a file.
func curlData(text string) string {
	if strings.HasPrefix(text, "@") {
		return "--data-raw " + shellWord(text)
	}
	return "-d " + shellWord(text)
}

func curlPart(p part) string {
	name, typed := strings.ReplaceAll(p.name, "=", "%3D")+"=", ""
	if p.contentType != "" {
		typed = ";type=" + essence(p.contentType)
	}
	switch {
	case p.isFile:
		return "-F " + shellWord(name+"@"+fileName+typed)
	case typed != "":
		return "-F " + shellWord(name+`"`+inCurlQuotes.Replace(p.text)+`"`+typed)
	}
	return "--form-string " + shellWord(name+p.text)
}
