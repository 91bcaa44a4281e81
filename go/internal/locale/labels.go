package locale

import (
	"cmp"
	"fmt"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Message is an entry in a JSON file of translations.
type Message struct {
	Message     yamldata.Field[string] `yaml:"message" jsonschema:"required"`
	Description string                 `yaml:"description"`
}

// ReadMessages reads a JSON file of translations by key. One that is missing has none.
func ReadMessages(tree *source.Tree, file string, diags *diag.List) (messages map[string]Message) {
	if !tree.Exists(file) {
		return nil
	}
	d, root := yamldata.Open(tree, file, diags)
	if root != nil && root.Kind != yaml.MappingNode {
		d.Mismatch(root, "keys, each with its message")
	}
	messages = map[string]Message{}
	for key, value := range yamldata.Pairs(root) {
		var message Message
		if value.Kind != yaml.MappingNode {
			d.Report(diag.InvalidValue, value, fmt.Sprintf("the translation of %q is not an object", key.Value), `Write it as {"message": "…"}.`)
		} else if d.Decode(value, &message); message.Message.IsSet() {
			messages[key.Value] = message
		}
	}
	return messages
}

// Labels translates texts of the site's own, such as those of its navbar, from one JSON file.
type Labels struct {
	File string
	// Asked lists each text that the file could translate, in order of first use.
	Asked []Label

	messages map[string]Message
	seen     map[string]bool
}

// Label is a text as the site has it.
type Label struct{ Key, Original string }

// Labels reads a file of labels.
func (t *Translations) Labels(file string, diags *diag.List) *Labels {
	labels := &Labels{File: file, seen: map[string]bool{}}
	if t.isOn {
		labels.messages = ReadMessages(t.tree, file, diags)
	}
	t.labels = append(t.labels, labels)
	return labels
}

// AllLabels lists the files of labels that compiling the locale has asked for, whether or not they exist.
func (t *Translations) AllLabels() []*Labels { return t.labels }

// Translate returns the message under key, or else the original.
func (l *Labels) Translate(key, original string) string {
	if original != "" && !l.seen[key] {
		l.seen[key], l.Asked = true, append(l.Asked, Label{key, original})
	}
	return cmp.Or(l.messages[key].Message.Value, original)
}
