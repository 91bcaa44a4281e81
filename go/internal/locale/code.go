package locale

import (
	"path"

	"github.com/octavo-docs/octavo/go/internal/locale/catalog"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// CodeFile holds the site's translations of the interface, and of the messages in its own code.
func (t *Translations) CodeFile() string { return path.Join(t.Dir, "code.json") }

// readCatalog reads the CodeFile even of a locale that leaves its pages as they are, as Docusaurus does.
func (l *Locale) readCatalog(diags *diag.List) *catalog.Catalog {
	own := map[string]string{}
	for id, written := range ReadMessages(l.tree, l.CodeFile(), diags) {
		if problem, hint := catalog.Check(id, written.Message.Value); problem != "" {
			diags.Add(diag.InvalidMessage, written.Message.At, problem, hint)
		} else {
			own[id] = written.Message.Value
		}
	}
	return catalog.New(l.HTMLLang, own)
}
