package request

import (
	"fmt"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/manifest"
)

// field is a parameter or a field of a form, with the value that the samples send, or nil.
type field struct {
	manifest.APIField
	value spec.Value
}

// escape percent-encodes all but the unreserved characters and those in kept.
func escape(text, kept string) string {
	var out strings.Builder
	for _, c := range []byte(text) {
		if 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || strings.IndexByte("-._~", c) >= 0 || strings.IndexByte(kept, c) >= 0 {
			out.WriteByte(c)
		} else {
			fmt.Fprintf(&out, "%%%02X", c)
		}
	}
	return out.String()
}

const (
	// reserved lacks the characters that no query may hold.
	reserved = ":/?@!$&'()*+,;="
	// printable is what every client can send in a header.
	printable = reserved + " \"#%<>[\\]^`{|}"
)

// items returns the encoded items of a value. Those of an object are "key=value" if it is exploded, and else alternate.
func (f field) items(encode func(string) string) (items []string) {
	v := f.value
	switch {
	case f.ContentType != "" || v.Kind == yaml.ScalarNode:
		return []string{encode(f.Value)}
	case v.Kind == yaml.MappingNode && f.Explode:
		for i := 0; i < len(v.Content); i += 2 {
			items = append(items, encode(v.Content[i].Value)+"="+encode(textOf(v.Content[i+1])))
		}
	default:
		for _, item := range v.Content {
			items = append(items, encode(textOf(item)))
		}
	}
	return items
}

// textOf spells null as nothing.
func textOf(v spec.Value) string {
	if spec.Literal(v) == "null" {
		return ""
	}
	return spec.Text(v)
}

func (f field) isExplodedObject() bool {
	return f.Explode && f.ContentType == "" && f.value.Kind == yaml.MappingNode
}

func (f field) inPath() string {
	items, name := f.items(func(text string) string { return escape(text, "") }), escape(f.Name, "")
	switch {
	case f.Style == "label" && f.Explode:
		return "." + strings.Join(items, ".")
	case f.Style == "label":
		return "." + strings.Join(items, ",")
	case f.Style != "matrix":
		return strings.Join(items, ",")
	case f.isExplodedObject():
		return ";" + strings.Join(items, ";")
	case f.Explode:
		return ";" + name + "=" + strings.Join(items, ";"+name+"=")
	}
	return ";" + name + "=" + strings.Join(items, ",")
}

func (f field) inHeader() string {
	return strings.TrimSpace(strings.Join(f.items(func(text string) string { return escape(text, printable) }), ","))
}

// pairs returns each encoded "name=value" of a query, a form or a cookie.
func (f field) pairs() []string {
	kept := ""
	if f.AllowReserved {
		kept = reserved
	}
	encode := func(text string) string { return escape(text, kept) }
	if f.Style == "deepObject" && f.ContentType == "" {
		return deepPairs(f.Name, f.value, encode)
	}
	items, name := f.items(encode), escape(f.Name, "")
	switch {
	case f.isExplodedObject():
	case f.Explode:
		for i, item := range items {
			items[i] = name + "=" + item
		}
	case f.Style == "spaceDelimited":
		return []string{name + "=" + strings.Join(items, "%20")}
	case f.Style == "pipeDelimited":
		return []string{name + "=" + strings.Join(items, "%7C")}
	default:
		return []string{name + "=" + strings.Join(items, ",")}
	}
	return items
}

func deepPairs(name string, v spec.Value, encode func(string) string) (pairs []string) {
	if v.Kind == yaml.ScalarNode {
		return []string{escape(name, "") + "=" + encode(textOf(v))}
	}
	for i, item := range v.Content {
		if v.Kind == yaml.SequenceNode {
			pairs = append(pairs, deepPairs(name+"["+strconv.Itoa(i)+"]", item, encode)...)
		} else if i%2 == 1 {
			pairs = append(pairs, deepPairs(name+"["+v.Content[i-1].Value+"]", item, encode)...)
		}
	}
	return pairs
}
