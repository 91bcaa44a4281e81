package yamldata

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// Docusaurus reads YAML 1.2 and JSON, and yaml.v3 reads YAML 1.1, so a few spellings are changed before
// parsing. No other parser spares this: yaml/v4 refuses surrogate pairs, goccy/go-yaml refuses blank
// lines with tabs, and neither reads comments in JSON.

const quoted = `"(?:[^"\\\n]|\\.)*"`

var jsonToken = regexp.MustCompile(quoted + `|//.*|/\*(?s:.*?)\*/|\t`)

// jsonAsYAML respells, without moving a line, the few things in JSON that yaml.v3 refuses or
// misreads: tabs, surrogate pairs and the comments that editors allow.
func jsonAsYAML(text []byte) []byte {
	if trimmed := bytes.TrimSpace(text); len(trimmed) == 0 || !strings.Contains("{[/", string(trimmed[:1])) {
		return text
	}
	if bytes.Contains(text, []byte("/*")) {
		return jsonToken.ReplaceAllFunc(text, respellToken)
	}
	// Only such a comment spans lines. The pattern is slow, and most lines of a long file do not need it.
	respelled := make([]byte, 0, len(text))
	for line := range bytes.Lines(text) {
		if bytes.ContainsAny(line, "\\\t") || bytes.Contains(line, []byte("//")) {
			line = jsonToken.ReplaceAllFunc(line, respellToken)
		}
		respelled = append(respelled, line...)
	}
	return respelled
}

func respellToken(token []byte) []byte {
	if token[0] != '"' {
		return append(bytes.Repeat([]byte("\n"), bytes.Count(token, []byte("\n"))), ' ')
	}
	return requote(token)
}

// requote replaces the escapes of a JSON string with those that yaml.v3 knows.
func requote(token []byte) []byte {
	var decoded string
	if bytes.Contains(token, []byte(`\`)) && json.Unmarshal(token, &decoded) == nil {
		return []byte(strconv.Quote(decoded))
	}
	return token
}

var (
	quotedValue = regexp.MustCompile(`([:,\[-][ \t]*)(` + quoted + `)`)
	// harmlessTabs matches the start of a line that is blank or a comment, and a list item's dash.
	harmlessTabs = regexp.MustCompile(`(?m)^[ \t]+(?:#|$)|^ *-\t+`)

	// YAML 1.1 gives these characters a meaning within a value. Noncharacters stand in for them.
	hide   = strings.NewReplacer("?", "\ufdd0", "\u0085", "\ufdd1", "\u2028", "\ufdd2", "\u2029", "\ufdd3")
	reveal = strings.NewReplacer("\ufdd0", "?", "\ufdd1", "\u0085", "\ufdd2", "\u2028", "\ufdd3", "\u2029")
)

// parseYAML12 reads what YAML 1.2, and so Docusaurus, allows and yaml.v3 does not, such as
// `keywords: [why tides?]`. It moves no line.
func parseYAML12(text []byte) ([]*yaml.Node, error) {
	text = harmlessTabs.ReplaceAllFunc(text, func(start []byte) []byte { return bytes.ReplaceAll(start, []byte("\t"), []byte(" ")) })
	text = quotedValue.ReplaceAllFunc(text, func(match []byte) []byte {
		quote := bytes.IndexByte(match, '"')
		return append(match[:quote:quote], requote(match[quote:])...)
	})
	documents, err := parseDocuments([]byte(hide.Replace(string(text))))
	revealAll(documents)
	return documents, err
}

func revealAll(nodes []*yaml.Node) {
	for _, node := range nodes {
		node.Value = reveal.Replace(node.Value)
		revealAll(node.Content)
	}
}
