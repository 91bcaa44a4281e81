package authoring

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/locale/catalog"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Text is something to translate.
type Text struct {
	Key         string `json:"id"`
	Message     string `json:"message"`
	Description string `json:"description"`
}

// Update tells what became of one file of translations.
type Update struct {
	File  string
	Added int
	// Unused lists the keys that nothing in the site asks for. They are kept.
	Unused []string
}

// WriteTranslations adds to a compiled locale's JSON files each text that they lack, and keeps the messages that
// they have. inCode lists the texts of the site's own code. If it adds an error to diags, it writes nothing.
func WriteTranslations(ctx context.Context, siteDir string, tree *source.Tree, l *locale.Locale, inCode []Text, diags *diag.List) ([]Update, error) {
	wanted := map[string][]Text{l.CodeFile(): codeTexts(l.Catalog, inCode)}
	for _, labels := range l.AllLabels() {
		for _, label := range labels.Asked {
			wanted[labels.File] = append(wanted[labels.File], Text{Key: label.Key, Message: label.Original})
		}
	}
	var updates []Update
	var changes []change
	for _, file := range slices.Sorted(maps.Keys(wanted)) {
		if len(wanted[file]) == 0 {
			continue
		}
		entries, update := merge(readObject(tree, file, diags), wanted[file])
		if update.File = file; update.Added > 0 {
			changes = append(changes, jsonFile(file, entries))
		}
		updates = append(updates, update)
	}
	if diags.HasErrors() {
		return nil, nil
	}
	return updates, apply(ctx, siteDir, changes)
}

// codeTexts lists the site's own texts, and then the interface's, each as the locale shows it now. Where both use an
// id, the first counts.
func codeTexts(messages *catalog.Catalog, inCode []Text) (texts []Text) {
	for _, text := range inCode {
		if problem, _ := catalog.Check(text.Key, text.Message); problem == "" {
			text.Message = cmp.Or(messages.Translations()[text.Key], text.Message)
			texts = append(texts, text)
		}
	}
	for _, entry := range messages.Entries() {
		texts = append(texts, Text{Key: entry.ID, Message: entry.Message, Description: entry.Description})
	}
	return texts
}

func merge(entries object, wanted []Text) (object, Update) {
	var update Update
	present, asked := map[string]bool{}, map[string]bool{}
	for _, entry := range entries {
		present[entry.key] = true
	}
	for _, text := range wanted {
		if asked[text.Key] = true; present[text.Key] {
			continue
		}
		entry := object{{"message", text.Message}}
		if text.Description != "" {
			entry = append(entry, member{"description", text.Description})
		}
		entries, present[text.Key] = append(entries, member{text.Key, entry}), true
		update.Added++
	}
	for _, entry := range entries {
		if !asked[entry.key] {
			update.Unused = append(update.Unused, entry.key)
		}
	}
	return entries, update
}
