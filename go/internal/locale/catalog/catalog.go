// Package catalog holds every message of the interface: in English, and in each language that Octavo ships.
//
// messages/en.json defines them, and the types in @octavo/manifest are generated from it. An id that starts
// with "theme." is Docusaurus's, with the same placeholders. "|" divides plural forms.
package catalog

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

//go:embed messages/*.json
var files embed.FS

// Entry is a message of the interface.
type Entry struct {
	ID          string `json:"-"`
	Message     string `json:"message"`
	Description string `json:"description"`
	// Placeholders lists those that a translation may use besides the English message's.
	Placeholders []string `json:"placeholders"`
}

var english = sync.OnceValue(func() map[string]Entry { return read[Entry]("en") })

// IDs lists those of all messages, in order.
var IDs = sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(english())) })

func read[T any](name string) (messages map[string]T) {
	data, err := files.ReadFile("messages/" + name + ".json")
	if err == nil {
		err = json.Unmarshal(data, &messages)
	}
	if err != nil {
		panic(fmt.Errorf("the embedded messages of %s: %w", name, err))
	}
	return messages
}

// translatedLanguages lists the tags of the shipped translations.
func translatedLanguages() (tags []string) {
	names, _ := fs.Glob(files, "messages/*.json") // The pattern is well formed.
	for _, name := range names {
		if tag := strings.TrimSuffix(path.Base(name), ".json"); tag != "en" {
			tags = append(tags, tag)
		}
	}
	return tags
}

// shipped returns the translation in a tag's language and script: pt-BR for pt, and zh-Hant for zh-TW.
func shipped(tag language.Tag) map[string]string {
	base, _ := tag.Base()
	script, _ := tag.Script()
	for _, name := range translatedLanguages() {
		otherBase, _ := language.Make(name).Base()
		otherScript, _ := language.Make(name).Script()
		if otherBase == base && otherScript == script {
			return read[string](name)
		}
	}
	return map[string]string{}
}

// Catalog is the messages of one locale. It never changes. A nil one is English.
type Catalog struct {
	tag          language.Tag
	translations map[string]string
	key          output.Key
}

// New lays a site's own messages over the shipped translation for a language tag, if there is one.
func New(htmlLang string, own map[string]string) *Catalog {
	c := &Catalog{tag: language.Make(htmlLang)}
	c.translations = shipped(c.tag)
	for id, message := range own {
		// `octavo translations` writes English where it has nothing else. That keeps its plural rules, and is not sent twice.
		if entry, ok := english()[id]; !ok || message != entry.Message || c.IsTranslated(id) {
			c.translations[id] = message
		}
	}
	encoded, _ := output.JSON(c.translations) // Strings can always be encoded.
	c.key = output.KeyOf([]byte(htmlLang), encoded)
	return c
}

// Translations returns the messages that take the place of English ones, and those of the site's own code.
func (c *Catalog) Translations() map[string]string {
	if c == nil {
		return nil
	}
	return c.translations
}

// Key stands for all the messages.
func (c *Catalog) Key() output.Key {
	if c == nil {
		return output.Key{}
	}
	return c.key
}

// Entries lists the messages of the interface in order of id, each as the locale has it.
func (c *Catalog) Entries() (entries []Entry) {
	for _, id := range IDs() {
		entry := english()[id]
		entry.ID, entry.Message = id, c.Text(id)
		entries = append(entries, entry)
	}
	return entries
}

// IsTranslated reports whether the locale has a message of its own with this id.
func (c *Catalog) IsTranslated(id string) bool {
	_, ok := c.Translations()[id]
	return ok
}

// Text returns a message, with its placeholders filled from pairs of a name and a value.
func (c *Catalog) Text(id string, pairs ...string) string {
	entry, ok := english()[id]
	if !ok {
		panic("the catalog has no message " + id)
	}
	if c.IsTranslated(id) {
		return Fill(c.translations[id], pairs...)
	}
	return Fill(entry.Message, pairs...)
}

// Count returns the plural form of a message for a number, which fills its {count}.
func (c *Catalog) Count(id string, count int) string {
	tag := language.English
	if c.IsTranslated(id) {
		tag = c.tag
	}
	return Fill(pluralForm(c.Text(id), count, tag), "count", strconv.Itoa(count))
}

// Default translates a setting whose value is still the English message, and leaves any other as it is.
func (c *Catalog) Default(id, value string) string {
	if value == english()[id].Message {
		return c.Text(id)
	}
	return value
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// Fill replaces the placeholders of a message from pairs of a name and a value. It does not look into the values.
func Fill(message string, pairs ...string) string {
	if len(pairs) == 0 {
		return message
	}
	before, rest, found := strings.Cut(message, "{"+pairs[0]+"}")
	if !found {
		return Fill(message, pairs[2:]...)
	}
	return Fill(before, pairs[2:]...) + pairs[1] + Fill(rest, pairs...)
}
