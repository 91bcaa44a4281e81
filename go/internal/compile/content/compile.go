package content

import (
	"sync"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/highlight"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// compiled is a body, and the other files that it took to make it.
type compiled struct {
	*markdown.Document
	uses     []Use
	rewrites []Rewritten
	// located is set if it names a file by a path from its own.
	located bool
}

// textOr returns the page as plugins have left it, since they may change its front matter.
func (c compiled) textOr(written []byte) []byte {
	if len(c.rewrites) > 0 && c.rewrites[0].Rewrite.Text != "" {
		return []byte(c.rewrites[0].Rewrite.Text)
	}
	return written
}

// latestDocument is the last body that a file gave. It is locked while the next is made.
type latestDocument struct {
	sync.Mutex
	compiled
	text output.Key
}

// isShared reports whether other locales may show the same file.
func (l *Loader) isShared(id compilation) bool {
	return l.opts.SeveralLanguages && l.opts.Originals.Of(id.Name) == ""
}

// highlighter lets translations use the code blocks of originals, which translators mostly leave as they are.
func (l *Loader) highlighter(id compilation) highlight.Func {
	switch {
	case !l.opts.HasTranslations:
		return nil
	case l.isShared(id):
		return l.highlighted.Keep
	}
	return l.highlighted.Reuse
}

// compile compiles a file once for all the locales that show it.
func (l *Loader) compile(id compilation, p page, others *snapshot, earlier []Rewritten) compiled {
	text := p.text
	anew := func() compiled {
		if p.generated != nil {
			return compiled{Document: markdown.Generate(id.Name, text, p.generated)}
		}
		seen := &recorder{snapshot: others, originals: l.opts.Originals}
		input := markdown.Input{File: id.Name, Source: text, Files: seen, Media: l.opts.Media, Post: id.Kind == frontmatter.PostKind, Imported: id.Kind == frontmatter.ImportedKind}
		input.FindOperation, input.Highlight = seen.findOperation(id.Name), l.highlighter(id)
		var rewrites []Rewritten
		if l.opts.plugins != nil {
			input.Rewrite = func(job unified.RewriteJob) unified.Rewrite {
				made := l.rewrite(job, earlier, others)
				rewrites, seen.uses = append(rewrites, made), append(seen.uses, made.Uses...)
				return made.Rewrite
			}
		}
		document := l.compiler().Compile(input)
		return compiled{document, seen.uses, rewrites, seen.located}
	}
	if !l.isShared(id) {
		if document := l.originalWith(id, p.key); document != nil {
			return compiled{Document: movedTo(id.Name, document)}
		}
		return anew()
	}
	stored, _ := l.documents.LoadOrStore(compilation{id.Name, id.Kind, l.syntax}, &latestDocument{})
	last := stored.(*latestDocument)
	last.Lock()
	defer last.Unlock()
	if last.text != p.key || !others.agreesWith(last.uses) {
		last.compiled, last.text = anew(), p.key
	}
	return last.compiled
}

// originalWith returns the portable body of a translation's original if that has this text, as it has until a translator
// gets to the copy.
func (l *Loader) originalWith(id compilation, text output.Key) *markdown.Document {
	stored, ok := l.documents.Load(compilation{l.opts.Originals.Of(id.Name), id.Kind, l.syntax})
	if !ok {
		return nil
	}
	last := stored.(*latestDocument)
	last.Lock()
	defer last.Unlock()
	if last.text != text || !last.isPortable() {
		return nil
	}
	return last.Document
}
