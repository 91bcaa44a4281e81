package content

import (
	"cmp"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// portablePage is a compiled doc whose body does not depend on where its file lies, so that each
// version with the same text can use it.
type portablePage struct {
	text     output.Key
	document *markdown.Document
	analysis func() []byte
}

func (c compiled) isPortable() bool {
	return !c.located && len(c.uses)+len(c.rewrites)+len(c.Modules)+len(c.Diagnostics) == 0
}

// movedTo returns a portable document as the file name gives it.
func movedTo(name string, portable *markdown.Document) *markdown.Document {
	document := *portable
	document.Refs = slices.Clone(document.Refs)
	for i := range document.Refs {
		document.Refs[i].At.File = name
	}
	return &document
}

// compileOnce compiles and analyses a file, unless the same doc in another version of the locale has had the same text.
func (l *Loader) compileOnce(id compilation, source page, others *snapshot, earlier []Rewritten) (compiled, *Record) {
	original := cmp.Or(l.opts.Originals.Of(id.Name), id.Name)
	doc := compilation{l.opts.Originals.inCurrentVersion(original), id.Kind, id.Settings}
	if stored, ok := l.portable.Load(doc); ok && stored.(*portablePage).text == source.key {
		page := stored.(*portablePage)
		document := movedTo(id.Name, page.document)
		record := l.newRecord(id, source.text, document)
		record.Analysis = page.analysis
		return compiled{Document: document}, record
	}

	result := l.compile(id, source, others, earlier)
	record := l.newRecord(id, result.textOr(source.text), result.Document)
	record.Analysis = l.analysisOf(id.Name, record, result.Sections)
	// Only the search index needs them.
	if !l.isShared(id) {
		result.Sections = nil
	}
	if result.isPortable() {
		l.portable.Store(doc, &portablePage{source.key, result.Document, record.Analysis})
	}
	return result, record
}
