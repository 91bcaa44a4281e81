package yamldata

import (
	"bytes"
	"encoding/json"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// jsonReader gives valid JSON the nodes that yaml.v3 would, several times as fast, which an API's description of
// megabytes needs. Package json tells no positions.
type jsonReader struct {
	rest         []byte
	line, column int
}

func readJSON(valid []byte) *yaml.Node {
	r := jsonReader{rest: valid, line: 1, column: 1}
	return r.value()
}

// value returns nil at the end of a list or an object.
func (r *jsonReader) value() *yaml.Node {
	r.take(len(r.rest) - len(bytes.TrimLeft(r.rest, " \t\r\n,:")))
	if r.rest[0] == ']' || r.rest[0] == '}' {
		r.take(1)
		return nil
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: r.line, Column: r.column}
	switch r.rest[0] {
	case '[', '{':
		if node.Kind, node.Style = yaml.SequenceNode, yaml.FlowStyle; r.take(1)[0] == '{' {
			node.Kind = yaml.MappingNode
		}
		for child := r.value(); child != nil; child = r.value() {
			node.Content = append(node.Content, child)
		}
	case '"':
		node.Style, node.Value = yaml.DoubleQuotedStyle, r.text()
	default:
		end := bytes.IndexAny(r.rest, " \t\r\n,]}")
		if end < 0 {
			end = len(r.rest)
		}
		node.Value = string(r.take(end))
	}
	node.Tag = node.ShortTag()
	return node
}

func (r *jsonReader) text() (text string) {
	end, isEscaped := 1, false
	for ; r.rest[end] != '"'; end++ {
		if r.rest[end] == '\\' {
			end, isEscaped = end+1, true
		}
	}
	written := r.take(end + 1)
	if !isEscaped {
		return string(written[1:end])
	}
	_ = json.Unmarshal(written, &text) // It is valid.
	return text
}

func (r *jsonReader) take(size int) (taken []byte) {
	taken, r.rest = r.rest[:size], r.rest[size:]
	for _, c := range taken {
		if c == '\n' {
			r.line, r.column = r.line+1, 1
		} else if utf8.RuneStart(c) {
			r.column++
		}
	}
	return taken
}
