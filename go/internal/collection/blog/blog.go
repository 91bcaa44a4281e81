// Package blog makes the posts of a blog and the pages that list them.
package blog

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/octavo-docs/octavo/go/internal/collection/article"
	"github.com/octavo-docs/octavo/go/internal/collection/tags"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Blog is a folder of posts and the pages that list them.
type Blog struct {
	Description manifest.Blog
	Entries     []*page.Entry
	Feeds       []Feed
	Lists       page.Lists
}

// builder makes the pages of a blog.
type builder struct {
	*Blog
	settings config.Blog
	locale   *locale.Locale
	reader   *article.Reader
	diags    *diag.List
	folder   locale.Folder
	// listed holds the posts that are not unlisted, newest first.
	listed []*page.Entry
	recent *manifest.RecentPosts
}

// Load returns the blog, or nil if the site has no folder for it.
func Load(ctx context.Context, settings config.Blog, reader *article.Reader, diags *diag.List) *Blog {
	l := reader.Locale
	settings.Title, settings.SidebarTitle = l.Catalog.Default("octavo.blog.title", settings.Title), l.Catalog.Default("octavo.blog.recentPosts", settings.SidebarTitle)
	translatedDir := l.BlogDir(settings.ID.Value)
	b := &builder{Blog: &Blog{Lists: page.Lists{}}, settings: settings, locale: l, reader: reader, diags: diags, folder: l.Overlay(settings.Path.Value, translatedDir, diags)}
	if reader.Tree.IsDir(settings.Path.Value) {
		labels := l.Labels(translatedDir+"/options.json", diags)
		b.settings.Title, b.settings.Description = labels.Translate("title", settings.Title), labels.Translate("description", settings.Description)
		b.settings.SidebarTitle = labels.Translate("sidebar.title", settings.SidebarTitle)
	}
	files, _ := reader.Read(ctx, frontmatter.PostKind, b.folder, settings.Patterns, diags)
	var posts []*page.Entry
	for _, file := range files {
		posts = append(posts, b.newPost(file))
	}
	if len(posts) == 0 && !reader.Tree.IsDir(b.settings.Path.Value) {
		if dir := b.settings.Path; dir.IsSet() || settings.ID.IsSet() {
			source.ReportNoFolder(reader.Tree, diags, cmp.Or(dir.At, settings.At), dir.Value, "For a site without a blog, write `blog: false` in octavo.yaml.")
		}
		return nil
	}
	slices.SortFunc(posts, newestFirst)
	b.Description = manifest.Blog{Title: b.settings.Title, Path: b.path("")}
	b.Entries = slices.Clone(posts)
	b.listed = slices.DeleteFunc(slices.Clone(posts), func(post *page.Entry) bool { return !post.IsListed() })
	b.findRecent()

	tagSet := tags.NewSet(reader.Tree, b.folder, l.Style, route.Join(settings.RouteBasePath, settings.TagsBasePath), diags)
	authors := b.readAuthors()
	for _, post := range posts {
		tagSet.Add(post)
		authors.add(post)
		postOf(post).Recent = b.recent
	}
	for i := 1; i < len(b.listed); i++ {
		newer, older := postOf(b.listed[i-1]), postOf(b.listed[i])
		newer.Older = &manifest.Link{Label: older.ShownTitle(), Href: route.Href(older.Path)}
		older.Newer = &manifest.Link{Label: newer.ShownTitle(), Href: route.Href(newer.Path)}
	}

	folder := diag.Position{File: b.settings.Path.Value}
	meta := manifest.PageMeta{Title: b.settings.Title, Description: b.settings.Description}
	b.paginate(b.settings.RouteBasePath, b.listed, meta, folder, func(meta manifest.PageMeta, list manifest.PostList) manifest.Page {
		return &manifest.BlogListPage{PageMeta: meta, PostList: list}
	})
	b.addArchive(folder)
	b.addTagPages(tagSet)
	authors.addPages()
	b.addFeeds()
	if id := settings.ID.Value; id != config.DefaultID {
		b.Description.ID = id
		for _, entry := range b.Entries {
			entry.Page.(interface{ InBlog() *manifest.BlogPlace }).InBlog().Blog = id
		}
	}
	return b.Blog
}

func (b *builder) findRecent() {
	count := min(int(b.settings.SidebarCount), len(b.listed))
	if count == 0 {
		return
	}
	b.recent = &manifest.RecentPosts{Title: b.settings.SidebarTitle, Posts: postEntries(b.listed[:count])}
	for i, post := range b.listed[:count] {
		if label := post.File.Front.SidebarLabel; label != "" {
			b.recent.Posts[i].Title = label
		}
	}
	if all := b.recent.Posts; len(all) > page.MostListed {
		b.recent.Posts = all[:page.MostListed]
		b.recent.File = b.Lists.Add("blog "+b.settings.ID.Value, func() manifest.ListFile { return manifest.ListFile{Posts: all} })
	}
}

func postEntries(posts []*page.Entry) []manifest.PostEntry {
	entries := make([]manifest.PostEntry, len(posts))
	for i, entry := range posts {
		post := postOf(entry)
		entries[i] = manifest.PostEntry{Title: post.ShownTitle(), Path: entry.Href(), Date: post.Date}
	}
	return entries
}

// paginate adds the pages of a list of posts, the first of them at base. Even an empty list has one.
func (b *builder) paginate(base string, posts []*page.Entry, meta manifest.PageMeta, at diag.Position, newPage func(manifest.PageMeta, manifest.PostList) manifest.Page) {
	size := int(b.settings.PostsPerPage)
	count := max(1, (len(posts)-1)/size+1)
	pathOf := func(number int) string {
		switch {
		case number < 1 || number > count:
			return ""
		case number == 1:
			return b.locale.Style.Path(base)
		}
		return b.locale.Style.Path(base, b.settings.PageBasePath, strconv.Itoa(number))
	}
	for number := 1; number <= count; number++ {
		shown := posts[:min(size, len(posts))]
		posts = posts[len(shown):]
		list := manifest.PostList{
			Posts: make([]manifest.PostPreview, len(shown)), PageNumber: number, PageCount: count,
			NewerPath: route.Href(pathOf(number - 1)), OlderPath: route.Href(pathOf(number + 1)), Recent: b.recent,
		}
		for i, entry := range shown {
			post := postOf(entry)
			list.Posts[i] = manifest.PostPreview{
				Title: post.ShownTitle(), Path: entry.Href(), Byline: post.Byline, Tags: post.Tags,
				Truncated: entry.File.Truncated, Untranslated: post.Untranslated,
			}
		}
		if meta.Path = pathOf(number); number > 1 {
			meta.HeadTitle = b.locale.Catalog.Text("octavo.blog.numberedTitle", "title", meta.Title, "number", strconv.Itoa(number))
		}
		b.Entries = append(b.Entries, &page.Entry{Page: newPage(meta, list), At: at, Previews: shown})
	}
}

func (b *builder) addArchive(at diag.Position) {
	if base := b.settings.ArchiveBasePath; base.On && len(b.listed) > 0 {
		archive := &manifest.BlogArchivePage{PageMeta: b.meta(base.Value, b.locale.Catalog.Text("theme.blog.archive.title")), Posts: postEntries(b.listed), Recent: b.recent}
		b.Description.ArchivePath, b.Entries = archive.Path, append(b.Entries, &page.Entry{Page: archive, At: at})
	}
}

func (b *builder) addTagPages(set *tags.Set) {
	if listed, at := set.Index(); listed != nil {
		index := &manifest.BlogTagsPage{PageMeta: b.meta(b.settings.TagsBasePath, b.locale.Catalog.Text("theme.tags.tagsPageTitle")), Tags: listed, Recent: b.recent}
		b.Description.TagsPath, b.Entries = index.Path, append(b.Entries, &page.Entry{Page: index, At: at})
	}
	for _, tag := range set.All() {
		meta := manifest.PageMeta{Title: tag.PostsTitle(b.locale.Catalog), Description: tag.Description, NoIndex: tag.Visibility() != page.Public}
		b.paginate(tag.Route, tag.Entries, meta, tag.At, func(meta manifest.PageMeta, list manifest.PostList) manifest.Page {
			return &manifest.BlogTagPage{PageMeta: meta, PostList: list, Tag: tag.Tag}
		})
	}
}
