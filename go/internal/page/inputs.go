package page

import (
	"cmp"
	"context"
	"path"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/history"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/assets"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Inputs is what docs, blog and pages are made from.
type Inputs struct {
	Tree    *source.Tree
	Config  *config.Config
	Style   route.Style
	Loader  *content.Loader
	Assets  *assets.Store
	History history.Log
	// Drafts publishes drafts, and lists unlisted pages.
	Drafts bool
	Diags  *diag.List
}

// LoadMarkdown loads the pages in and below dir. The Markdown in the output of a build is not among them.
func (in *Inputs) LoadMarkdown(ctx context.Context, kind frontmatter.Kind, dir string, settings config.Collection) []*content.File {
	names := content.Find(in.Tree, dir, settings.Patterns, content.IsMarkdown, in.Diags)
	return in.Loader.Load(ctx, kind, names, in.Diags)
}

// IsDraft reports whether a file gives no page in this build.
func (in *Inputs) IsDraft(file *content.File) bool {
	return VisibilityOf(file, in.Drafts) == Draft
}

// NewEntry fills in what every page with a file has. The caller has set its path, and the titles to
// use if the file gives none.
func (in *Inputs) NewEntry(page manifest.Page, file *content.File, root string, collection config.Collection) *Entry {
	entry := &Entry{Page: page, File: file, Root: root, At: diag.Position{File: file.Name}, Tag: "default"}
	front, meta, article := file.Front, page.Meta(), entry.Article()
	if front.Slug.IsSet() {
		entry.At = front.Slug.At
	}
	article.Source = file.Name
	isBlank := front.Title.IsSet() && strings.TrimSpace(front.Title.Value) == ""
	article.HideTitle = front.HideTitle || (file.OwnTitle || isBlank) && file.Kind != frontmatter.PostKind
	article.LastUpdate = in.lastUpdate(file, collection)
	in.setTitles(meta, file)
	meta.Description = file.Description()
	meta.Keywords = front.Keywords
	meta.Image = in.Image(front.Image.Value, front.Image.At)
	entry.Hide(VisibilityOf(file, in.Drafts))
	return entry
}

// setTitles keeps the title that Docusaurus gives, and adds a plain one where that would not read well.
func (in *Inputs) setTitles(meta *manifest.PageMeta, file *content.File) {
	title := file.Front.Title.Or(cmp.Or(file.WrittenTitle, meta.Title))
	plain := cmp.Or(strings.TrimSpace(file.Front.Title.Value), file.Title, meta.Title, meta.PlainTitle)
	switch plain {
	case title:
		plain = ""
	case "":
		// The title is all markup, such as a logo.
		plain = in.Config.Title
	}
	meta.Title, meta.PlainTitle = title, plain
}

func (in *Inputs) lastUpdate(file *content.File, collection config.Collection) *manifest.LastUpdate {
	var update manifest.LastUpdate
	written := file.Front.LastUpdate
	if collection.ShowLastUpdateTime {
		if update.Date = string(written.Date); update.Date == "" {
			update.Date = string(frontmatter.DateOf(in.History.LastChange(file.Name).Time))
		}
	}
	if collection.ShowLastUpdateAuthor {
		if update.Author = written.Author; update.Author == "" {
			update.Author = in.History.LastChange(file.Name).Author
		}
	}
	if update == (manifest.LastUpdate{}) {
		return nil
	}
	return &update
}

// Image resolves the address of an image in front matter or authors.yml: a file beside the one
// that names it, a static file, or a URL.
func (in *Inputs) Image(address string, at diag.Position) string {
	if address == "" || address[0] == '/' || route.IsExternal(address) {
		return in.Style.Address(address)
	}
	name := path.Join(path.Dir(at.File), route.Unescape(address))
	asset, err := in.Assets.Copy(name)
	switch {
	case err == nil:
		return in.Style.File(asset.Path)
	case !source.IsMissing(err):
		source.Report(in.Diags, at, name, err)
	case strings.HasPrefix(address, "."):
		in.Diags.Add(diag.MissingAsset, at, "there is no image "+name, "Add the file, or correct its name.")
	}
	return in.Style.Address(address)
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
