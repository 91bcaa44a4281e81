package blog

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"regexp"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/article"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

const wordsPerMinute = 200

var datedName = regexp.MustCompile(`^(.*)(\d{4}[-/]\d{1,2}[-/]\d{1,2})[-/]?(.*?)(?:/index)?$`)

// parseName reads a post's slug, title and date from its name in the blog's folder.
func parseName(relative string) (slug, text string, date frontmatter.Date) {
	stem := content.WithoutExtension(relative)
	match := datedName.FindStringSubmatch(stem)
	if match == nil {
		text = strings.TrimSuffix(stem, "/index")
		return text, text, ""
	}
	day, _ := frontmatter.ParseDay(match[2])
	return strings.ReplaceAll(match[2], "-", "/") + "/" + match[1] + match[3], match[3], frontmatter.DateOf(day)
}

func postOf(entry *page.Entry) *manifest.PostPage { return entry.Page.(*manifest.PostPage) }

func (b *builder) newPost(s article.Source) *page.Entry {
	file, front, relative := s.File, s.Front, s.Relative
	slug, text, date := parseName(relative)

	post := &manifest.PostPage{PageMeta: b.meta(b.reachable(front.Slug.Or(slug), file), text)}
	// A name that is only a date gives no title.
	post.PlainTitle = content.WithoutExtension(strings.TrimSuffix(relative, "/index"+path.Ext(relative)))
	entry := b.reader.NewEntry(post, s, b.settings.Collection, b.diags)
	entry.Section, entry.Group = b.settings.Title, b.settings.Title
	post.HeadTitle = front.Post.TitleMeta
	post.EditURL = b.reader.EditURL(s, b.settings.Collection, s.Root, b.locale.BlogDir(b.settings.ID.Value), "")
	if b.settings.ShowReadingTime {
		post.ReadingTime = math.Round(float64(file.Words)/wordsPerMinute*100) / 100
	}

	if date = cmp.Or(front.Post.Date, date); date == "" {
		date = frontmatter.DateOf(b.reader.History.Created(file.Name))
	}
	if post.Date = string(date); date == "" {
		b.diags.Add(diag.UndatedPost, diag.Position{File: file.Name}, "this post has no date, so it is listed last",
			"Add date: to its front matter, or start its name with one, as in 2024-03-01-title.md.")
	}
	return entry
}

// reachable drops from a slug what would end its path in a browser. Docusaurus lets that pass in a post.
func (b *builder) reachable(slug string, file *content.File) string {
	if !strings.ContainsAny(slug, "?#") {
		return slug
	}
	plain := strings.NewReplacer("?", "", "#", "").Replace(slug)
	b.diags.Add(diag.UnportableRoute, cmp.Or(file.Front.Slug.At, diag.Position{File: file.Name}),
		fmt.Sprintf("no path can hold ? or #, so this post is at %s", b.path(plain)), "Give it a slug without them.")
	return plain
}

// newestFirst breaks ties by file name, so that the order never depends on the file system.
func newestFirst(a, b *page.Entry) int {
	return cmp.Or(frontmatter.Date(postOf(b).Date).Compare(frontmatter.Date(postOf(a).Date)), cmp.Compare(b.Original, a.Original))
}

func (b *builder) meta(slug, title string) manifest.PageMeta {
	return manifest.PageMeta{Path: b.path(slug), Title: title}
}

// path returns the path of a slug. No slug can climb out of the blog's route.
func (b *builder) path(slug string) string {
	if slug != "" {
		slug = route.Join(slug)
	}
	return b.locale.Style.Path(b.settings.RouteBasePath, slug)
}
