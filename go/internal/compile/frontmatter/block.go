package frontmatter

import (
	"bytes"
	"regexp"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Block tells where a file's front matter is. It is all zeros if there is none.
type Block struct {
	// Start and End bound the YAML, and Body is where the rest of the file starts.
	Start, End, Body int
	// Unclosed is set when there is no second fence. The YAML then ends at the first blank line.
	Unclosed bool
}

var (
	yamlKey      = regexp.MustCompile(`^\s*(?:#.*\n\s*)*["']?[\pL\d_.-]+["']?[ \t]*:(?:\s|$)`)
	openingFence = regexp.MustCompile(`^---[\s\p{Zs}]*(?:ya?ml|json)?\s*$`)
	// As in Docusaurus, whatever follows the closing fence on its line starts the body.
	closingFence = regexp.MustCompile(`^-{3,}[\s\p{Zs}]*`)
)

// Find finds the front matter of a file. Blank lines may precede it, and only a fence
// that is not indented ends it.
func Find(text []byte) Block {
	opener := len(text) - len(bytes.TrimLeft(text, " \t\n"))
	line, _, _ := bytes.Cut(text[opener:], []byte("\n"))
	start := opener + len(line) + 1
	if !openingFence.Match(line) || start > len(text) || opener > 0 && !yamlKey.Match(text[start:]) {
		return Block{}
	}
	end := start
	for line := range bytes.Lines(text[start:]) {
		if fence := closingFence.Find(line); fence != nil {
			return Block{Start: start, End: end, Body: end + len(fence)}
		}
		end += len(line)
	}
	if text[min(start, len(text)-1)] == '\n' || !yamlKey.Match(text[start:]) {
		return Block{}
	}
	if blank := bytes.Index(text[start:], []byte("\n\n")); blank >= 0 {
		end = start + blank + 1
	}
	return Block{Start: start, End: end, Body: end, Unclosed: true}
}

func lineAt(text []byte, offset int) int { return bytes.Count(text[:offset], []byte("\n")) + 1 }

// parse is the one reading of front matter. The node is a mapping, or nil if the block is empty or at fault.
func (b Block) parse(file string, text []byte, diags *diag.List) (*yamldata.Decoder, *yaml.Node) {
	if b.Start == b.End {
		return nil, nil
	}
	d, root := yamldata.Parse(file, lineAt(text, b.Start), text[b.Start:b.End], diags)
	if root != nil && root.Kind != yaml.MappingNode {
		d.Report(diag.InvalidYAML, root, "front matter must be keys and values", "Write lines such as title: My page, with a space after the colon.")
		return d, nil
	}
	return d, root
}

// Values returns the front matter as a page's JavaScript sees it.
func (b Block) Values(file string, text []byte, diags *diag.List) map[string]any {
	if _, root := b.parse(file, text, diags); root != nil {
		return yamldata.Plain(root).(map[string]any)
	}
	return map[string]any{}
}

// Canonical returns the front matter as YAML that any decoder reads as Octavo does.
func (b Block) Canonical(file string, text []byte) []byte {
	// Decode reports the mistakes.
	if _, root := b.parse(file, text, &diag.List{}); root != nil {
		return yamldata.Canonical(root)
	}
	return nil
}
