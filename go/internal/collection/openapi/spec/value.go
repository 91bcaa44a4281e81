package spec

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Value is an example, a default or the like. As a node it keeps the order of its keys and the digits of its numbers.
type Value = *yaml.Node

func scalar(tag, text string) Value { return &yaml.Node{Kind: yaml.ScalarNode, Tag: tag, Value: text} }

// member returns the value of a key, or nil.
func member(object Value, name string) Value {
	for key, value := range yamldata.Pairs(object) {
		if key.Value == name {
			return value
		}
	}
	return nil
}

// Literal returns a number, a boolean or null as JSON spells it, and "" for any other value.
func Literal(v Value) string {
	switch v.Tag {
	case "!!null":
		return "null"
	case "!!bool":
		return strings.ToLower(v.Value)
	case "!!int", "!!float":
		if json.Valid([]byte(v.Value)) {
			return v.Value
		}
		// Digits that start with a zero, such as a postcode, are no number in JSON.
		isCode := len(v.Value) > 1 && v.Value[0] == '0' && v.Value[1] != '.'
		if number, err := strconv.ParseFloat(v.Value, 64); err == nil && !isCode && !math.IsInf(number, 0) && !math.IsNaN(number) {
			return strconv.FormatFloat(number, 'f', -1, 64)
		}
	}
	return ""
}

// IsString reports whether JSON has the value as a string.
func IsString(v Value) bool { return v.Kind == yaml.ScalarNode && Literal(v) == "" }

// Text returns a string as it is, and any other value as JSON.
func Text(v Value) string {
	if IsString(v) {
		return v.Value
	}
	return Notation{}.Write(v)
}

// Quote returns a string literal that JSON, JavaScript and Python all read as text.
func Quote(text string) string {
	var out strings.Builder
	out.Grow(len(text) + 2)
	out.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteByte('\\')
			out.WriteRune(r)
		case r == '\n':
			out.WriteString(`\n`)
		case r == '\t':
			out.WriteString(`\t`)
		case r < ' ' || 0x7f <= r && r < 0xa0 || r == '\u2028' || r == '\u2029' || r == '\ufeff':
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	out.WriteByte('"')
	return out.String()
}

// Notation is a way to write values. The zero value writes compact JSON.
type Notation struct {
	// Indent is that of one level, and Margin that of the first line.
	Indent, Margin string
	// Words respells true, false and null.
	Words map[string]string
}

// JSON is indented.
var JSON = Notation{Indent: "  "}

// Write writes a value.
func (n Notation) Write(v Value) string {
	var out strings.Builder
	n.write(&out, v)
	return out.String()
}

func (n Notation) write(out *strings.Builder, v Value) {
	if v.Kind == yaml.ScalarNode {
		switch literal := Literal(v); {
		case literal == "":
			out.WriteString(Quote(v.Value))
		case n.Words[literal] != "":
			out.WriteString(n.Words[literal])
		default:
			out.WriteString(literal)
		}
		return
	}
	brackets, step := "[]", 1
	if v.Kind == yaml.MappingNode {
		brackets, step = "{}", 2
	}
	inner := n
	inner.Margin += n.Indent
	out.WriteByte(brackets[0])
	for i := 0; i < len(v.Content); i += step {
		if i > 0 {
			out.WriteByte(',')
		}
		inner.newLine(out)
		if step == 2 {
			out.WriteString(Quote(v.Content[i].Value))
			if out.WriteByte(':'); n.Indent != "" {
				out.WriteByte(' ')
			}
		}
		inner.write(out, v.Content[i+step-1])
	}
	if len(v.Content) > 0 {
		n.newLine(out)
	}
	out.WriteByte(brackets[1])
}

func (n Notation) newLine(out *strings.Builder) {
	if n.Indent != "" {
		out.WriteByte('\n')
		out.WriteString(n.Margin)
	}
}
