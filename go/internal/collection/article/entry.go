package article

import (
	"cmp"
	"path"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// NewEntry fills in what every page with a file has. The caller has set its path, and the titles to
// use if the file gives none.
func (r *Reader) NewEntry(p manifest.Page, file *content.File, root string, collection config.Collection, diags *diag.List) *page.Entry {
	entry := &page.Entry{Page: p, File: file, Root: root, At: diag.Position{File: file.Name}, Tag: "default"}
	front, meta, article := file.Front, p.Meta(), entry.Article()
	if front.Slug.IsSet() {
		entry.At = front.Slug.At
	}
	article.Source = file.Name
	isBlank := front.Title.IsSet() && strings.TrimSpace(front.Title.Value) == ""
	article.HideTitle = front.HideTitle || (file.OwnTitle || isBlank) && file.Kind != frontmatter.PostKind
	article.LastUpdate = r.lastUpdate(file, collection)
	r.setTitles(meta, file)
	meta.Description = file.Description()
	meta.Keywords = front.Keywords
	meta.Image = r.Image(front.Image.Value, front.Image.At, diags)
	entry.Hide(page.VisibilityOf(file, r.Drafts))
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
		plain = r.SiteTitle
	}
	meta.Title, meta.PlainTitle = title, plain
}

func (r *Reader) lastUpdate(file *content.File, collection config.Collection) *manifest.LastUpdate {
	var update manifest.LastUpdate
	written := file.Front.LastUpdate
	if collection.ShowLastUpdateTime {
		if update.Date = string(written.Date); update.Date == "" {
			update.Date = string(frontmatter.DateOf(r.History.LastChange(file.Name).Time))
		}
	}
	if collection.ShowLastUpdateAuthor {
		if update.Author = written.Author; update.Author == "" {
			update.Author = r.History.LastChange(file.Name).Author
		}
	}
	if update == (manifest.LastUpdate{}) {
		return nil
	}
	return &update
}

// EditURL tells where a file is edited. It is docPath in the folder dir, and belongs to version.
func EditURL(file *content.File, template, dir, docPath, version string) string {
	if custom := file.Front.EditURL; custom.IsSet() || custom.Null || template == "" {
		return custom.Value
	}
	inSite := route.Escape(path.Join(dir, docPath))
	if !strings.Contains(template, "{") {
		return strings.TrimSuffix(template, "/") + "/" + inSite
	}
	return strings.NewReplacer("{path}", inSite, "{docPath}", route.Escape(docPath), "{version}", version).Replace(template)
}
