package frontmatter

import (
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// hidingKey returns "draft" or "unlisted" if key is one of them, in any case, or is close to one.
func hidingKey(key string) (hiding string, exact bool) {
	written := letters(key)
	switch plain := strings.TrimPrefix(written, "is"); {
	case plain == "drafted" || suggest.Within(plain, "draft", 1):
		hiding = "draft"
	case suggest.Within(plain, "unlisted", 2):
		hiding = "unlisted"
	}
	// In YAML, _draft is a way to switch a key off.
	return hiding, hiding != "" && written == hiding && !strings.ContainsAny(key, "_-")
}

// mayHide reports whether a key that is close to draft or unlisted has a value that may be meant to hide the page.
func mayHide(key, value string) bool {
	value = strings.ToLower(strings.Trim(value, ` "',;`))
	if strings.TrimPrefix(letters(key), "is") == "listed" {
		return slices.Contains([]string{"false", "no", "off", "n", "0"}, value)
	}
	return slices.Contains([]string{"true", "yes", "on", "y", "1"}, value)
}

// decodeVisibility reads draft and unlisted.
func (f *Fields) decodeVisibility(d *yamldata.Decoder, root *yaml.Node) {
	targets := map[string]*bool{"draft": &f.Draft, "unlisted": &f.Unlisted}
	seen := map[string]*yaml.Node{}
	unclear := func(node *yaml.Node, message, hint string) {
		d.Report(diag.UnclearVisibility, node, message, hint)
		f.Unclear = true
	}
	for key, value := range yamldata.Pairs(root) {
		hiding, exact := hidingKey(key.Value)
		if hiding == "" {
			continue
		}
		switch on, isBool := yamldata.ParseBool(value); {
		case !exact && mayHide(key.Value, value.Value):
			unclear(key, fmt.Sprintf("the key %q does not hide this page", key.Value),
				fmt.Sprintf("To hide it, write %s: true. If the key means something else, give it a name less like that.", hiding))
		case !exact:
		case !isBool:
			unclear(value, key.Value+" must be true or false", "Write one of the two, or remove the key to publish the page.")
		case seen[hiding] != nil && on != *targets[hiding]:
			unclear(key, fmt.Sprintf("the key %q contradicts line %d", key.Value, d.At(seen[hiding]).Line), "Keep one of the two.")
		default:
			*targets[hiding], seen[hiding] = on, value
		}
	}
	if f.Draft && f.Unlisted {
		d.Report(diag.InvalidValue, seen["unlisted"], "a page cannot be both a draft and unlisted",
			"Keep draft to leave it out of the site, or unlisted to publish it without links to it.")
		f.Unclear = true
	}
}
