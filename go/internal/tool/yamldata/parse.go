// Package yamldata decodes YAML and JSON into Go types. It reports every mistake with its position
// and carries on, and it reads a scalar by the type that is wanted: `title: 1984` is text, and
// `draft: "true"` is a boolean.
package yamldata

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Decoder decodes one file, or the front matter of one.
type Decoder struct {
	file string
	// linesBefore is the number of lines in the file above the text.
	linesBefore int
	diags       *diag.List
	keys        []string // from the root to the value being decoded
}

// Open parses a file of the site. The node is nil if the file is empty or at fault.
func Open(tree *source.Tree, name string, diags *diag.List) (*Decoder, *yaml.Node) {
	text, err := tree.ReadText(name)
	if err != nil {
		source.Report(diags, diag.Position{File: name}, name, err)
	}
	return ParseFile(name, text, diags)
}

// ParseFile is Open for a file that has been read.
func ParseFile(name string, text []byte, diags *diag.List) (*Decoder, *yaml.Node) {
	if json.Valid(text) {
		d, root := &Decoder{file: name, diags: diags}, readJSON(text)
		if IsNull(root) {
			return d, nil
		}
		return d, d.expand(root, len(text))
	}
	if strings.HasSuffix(name, ".json") {
		text = jsonAsYAML(text)
	}
	return Parse(name, 1, text, diags)
}

// DecodeFile decodes a file of the site into what target points to.
func DecodeFile(tree *source.Tree, name string, target any, diags *diag.List) {
	decoder, root := Open(tree, name, diags)
	decoder.Decode(root, target)
}

// Parse parses text that starts on firstLine of file. The node is nil if the text is empty or at
// fault. It has no aliases, merge keys or repeated keys.
func Parse(file string, firstLine int, text []byte, diags *diag.List) (*Decoder, *yaml.Node) {
	d := &Decoder{file: file, linesBefore: firstLine - 1, diags: diags}
	documents, err := parseDocuments(text)
	if err != nil {
		documents, err = parseYAML12(text)
	}
	switch {
	case err != nil:
		d.reportSyntax(text, err)
	case len(documents) > 1:
		diags.Add(diag.InvalidYAML, d.At(documents[1]), "a second YAML document starts here", "Remove this --- line.")
	case len(documents) == 1:
		return d, d.expand(documents[0].Content[0], len(text))
	}
	return d, nil
}

// parseDocuments returns the documents that are not empty.
func parseDocuments(text []byte) (documents []*yaml.Node, err error) {
	for stream := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		switch err := stream.Decode(&document); {
		case errors.Is(err, io.EOF):
			return documents, nil
		case err != nil:
			return nil, err
		case len(document.Content) > 0 && !IsNull(document.Content[0]):
			documents = append(documents, &document)
		}
	}
}

// At returns the position of a node.
func (d *Decoder) At(node *yaml.Node) diag.Position {
	return diag.Position{File: d.file, Line: d.linesBefore + node.Line, Column: node.Column}
}

// Report records a mistake at a node.
func (d *Decoder) Report(code diag.Code, node *yaml.Node, message, hint string) {
	d.diags.Add(code, d.At(node), message, hint)
}

// IsNull reports whether a node is null, or a value that was left out.
func IsNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

var (
	syntaxError   = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	unquotedValue = regexp.MustCompile("^\\s*(?:- )?[\\w.-]+: +(?:[@`*%&!]|[^\"'\\[{].*(?:: |:$)|[\"'\\[{].*[\"'\\]}] *[^\\s\"'\\]}#,])")
	crampedKey    = regexp.MustCompile(`^\s*[\w-]+:[^\s/]`)
)

const fenceHint = "Remove this code fence."

func (d *Decoder) reportSyntax(text []byte, err error) {
	message, line := err.Error(), 1
	if match := syntaxError.FindStringSubmatch(message); match != nil {
		message = match[2]
		line, _ = strconv.Atoi(match[1])
	}
	lines := strings.Split(strings.TrimRight(string(text), "\n"), "\n")
	line = min(max(line, 1), len(lines))
	reported := line
	line, hint := likelyCause(lines, line)
	language := "YAML"
	if strings.HasSuffix(d.file, ".json") {
		language = "JSON"
		if hint != fenceHint {
			hint = "Look for a missing comma, quote or bracket on or after this line."
			// yaml.v3 names the line on which the object starts, which in a long file of messages is the first.
			if fault, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(any))); ok {
				if at := 1 + bytes.Count(text[:max(fault.Offset-1, 0)], []byte("\n")); at >= reported {
					line, message = at, fault.Error()
					hint = "Look for a missing or extra comma, quote or bracket on this line or the one before."
				}
			}
		}
	}
	d.diags.Add(diag.InvalidYAML, diag.Position{File: d.file, Line: d.linesBefore + line, Column: 1},
		fmt.Sprintf("invalid %s: %s", language, message), hint)
}

// likelyCause looks for a common slip from the reported line on, since yaml.v3 often names the
// line before the fault, or the one on which the enclosing block starts.
func likelyCause(lines []string, reported int) (line int, hint string) {
	// A key that lacks its plain space is text, and only the key after it is at fault.
	if before := reported - 1; before > 0 && strings.Contains(lines[before-1], ":\u00a0") {
		reported = before
	}
	for i := reported - 1; i < len(lines); i++ {
		text := lines[i]
		indent := text[:len(text)-len(strings.TrimLeft(text, " \t\u00a0"))]
		switch {
		case indent == text:
		case strings.Contains(indent, "\t"):
			return i + 1, "Indent with spaces: YAML allows no tab there."
		case strings.Contains(indent, "\u00a0"):
			return i + 1, "Indent with plain spaces: this line has a no-break space."
		case strings.Contains(text, ":\u00a0"):
			return i + 1, "Put a plain space after the colon: this line has a no-break space."
		case strings.HasPrefix(text, "```"):
			return i + 1, fenceHint
		case unquotedValue.MatchString(text):
			return i + 1, `Put the whole value in quotes, as in title: "Note: read this".`
		case crampedKey.MatchString(text):
			return i + 1, "Put a space after the colon."
		}
	}
	return reported, "Check the indentation, quotes and brackets on and after this line."
}
