package article

import (
	"cmp"
	"path"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// NewEntry fills in what every page with a file has. The caller has set its path, and the titles to
// use if the file gives none.
func (r *Reader) NewEntry(p manifest.Page, s Source, collection config.Collection, diags *diag.List) *page.Entry {
	file := s.File
	entry := &page.Entry{Page: p, File: file, Original: path.Join(s.Root, s.Relative), Root: s.Root, At: cmp.Or(s.GeneratedAt, diag.Position{File: file.Name}), Tag: "default"}
	front, meta, article := file.Front, p.Meta(), entry.Article()
	if front.Slug.IsSet() {
		entry.At = front.Slug.At
	}
	article.Source, article.Untranslated = cmp.Or(s.GeneratedAt.File, file.Name), r.Locale.IsForeign && !s.IsTranslation
	isBlank := front.Title.IsSet() && strings.TrimSpace(front.Title.Value) == ""
	article.HideTitle = front.HideTitle || (file.OwnTitle || isBlank || file.Landing.Marked.Hero != nil) && file.Kind != frontmatter.PostKind
	article.LastUpdate = r.lastUpdate(article.Source, file.Front.LastUpdate, collection)
	r.setTitles(meta, file)
	meta.Description = file.Description()
	meta.Keywords = front.Keywords
	meta.Image = r.Image(front.Image.Value, front.Image.At, diags)
	entry.Hide(s.visibility)
	return entry
}

// setTitles keeps the title that Docusaurus gives, and adds a plain one where that would not read well.
func (r *Reader) setTitles(meta *manifest.PageMeta, file *content.File) {
	title := file.Front.Title.Or(cmp.Or(file.WrittenTitle, meta.Title))
	plain := cmp.Or(strings.TrimSpace(file.Front.Title.Value), file.Title, meta.Title, meta.PlainTitle)
	switch plain {
	case title:
		plain = ""
	case "":
		// The title is all markup, such as a logo.
		plain = r.Locale.Title
	}
	meta.Title, meta.PlainTitle = title, plain
}

func (r *Reader) lastUpdate(name string, written frontmatter.LastUpdate, collection config.Collection) *manifest.LastUpdate {
	var update manifest.LastUpdate
	if collection.ShowLastUpdateTime {
		if update.Date = string(written.Date); update.Date == "" {
			update.Date = string(frontmatter.DateOf(r.History.LastChange(name).Time))
		}
	}
	if collection.ShowLastUpdateAuthor {
		if update.Author = written.Author; update.Author == "" {
			update.Author = r.History.LastChange(name).Author
		}
	}
	if update == (manifest.LastUpdate{}) {
		return nil
	}
	return &update
}

// EditURL tells where a page of a version is edited. Its original lies in dir, and its translation in translatedDir.
func (r *Reader) EditURL(s Source, collection config.Collection, dir, translatedDir, version string) string {
	template := collection.EditURL
	if custom := s.Front.EditURL; custom.IsSet() || custom.Null || template == "" {
		return custom.Value
	}
	if s.IsTranslation && collection.EditLocalizedFiles {
		dir = translatedDir
	}
	if s.GeneratedAt.File != "" {
		s.Relative = s.GeneratedAt.File
		if below, ok := source.Below(dir, s.Relative); ok {
			s.Relative = below
		} else {
			dir = "."
		}
	}
	inSite := route.Escape(path.Join(dir, s.Relative))
	if !strings.Contains(template, "{") {
		return strings.TrimSuffix(template, "/") + "/" + inSite
	}
	return strings.NewReplacer("{path}", inSite, "{docPath}", route.Escape(s.Relative), "{version}", version, "{locale}", r.Locale.Code).Replace(template)
}
