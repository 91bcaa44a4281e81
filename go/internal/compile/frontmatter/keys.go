package frontmatter

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Misspelling is a key that has no effect, and is close to one that has. It is a mistake unless the
// site's own code reads it.
type Misspelling struct {
	At         diag.Position
	Key, Meant string
}

// Report records the misspelling as a mistake.
func (m Misspelling) Report(diags *diag.List) {
	diags.Add(diag.MisspelledKey, m.At, fmt.Sprintf("the key %q has no effect", m.Key), fmt.Sprintf("Did you mean %q?", m.Meant))
}

// misspellings compares the keys of root with the known ones that it lacks.
func misspellings(d *yamldata.Decoder, root *yaml.Node, known []string) (found []Misspelling) {
	for key, value := range yamldata.Pairs(root) {
		if slices.Contains(known, key.Value) {
			continue
		}
		// What may hide a page is read, or reported, with the visibility.
		if hiding, exact := hidingKey(key.Value); exact || hiding != "" && mayHide(key.Value, value.Value) {
			continue
		}
		for _, meant := range known {
			if isSlip(letters(key.Value), letters(meant)) && yamldata.Child(root, meant) == nil {
				found = append(found, Misspelling{d.At(key), key.Value, meant})
				break
			}
		}
	}
	return found
}

// letters drops the case and the separators of a key, in which Sidebar-Label and sidebarLabel differ.
func letters(key string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, key)
}

// isSlip allows more slips in a longer key. A short one may only have its own letters swapped,
// doubled or dropped, since many words are one letter apart: date and data.
func isSlip(written, key string) bool {
	switch {
	case len(key) >= 10:
		return suggest.Within(written, key, 2)
	case len(key) >= 5:
		return suggest.Within(written, key, 1)
	case len(key) == 4 && len(written) == 4:
		return suggest.Within(written, key, 1) && strings.Trim(key, written) == ""
	case len(key) == 4:
		return suggest.Within(written, key, 1) && strings.Trim(written, key) == ""
	}
	return written == key
}
