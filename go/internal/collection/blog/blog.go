// Package blog makes the posts of a blog and the pages that list them.
package blog

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/octavo-docs/octavo/go/internal/collection/tags"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Blog is a site's blog.
type Blog struct {
	manifest.Blog
	Entries []*page.Entry
	// Listed holds the posts that are not unlisted, newest first.
	Listed []*page.Entry

	in       *page.Inputs
	settings config.Blog
	recent   *manifest.RecentPosts
}

// Load returns the blog, or nil if the site has no folder for it.
func Load(ctx context.Context, in *page.Inputs) *Blog {
	if !in.Config.Blog.On {
		return nil
	}
	b := &Blog{in: in, settings: in.Config.Blog.Value}
	var posts []*page.Entry
	for _, file := range in.LoadMarkdown(ctx, frontmatter.PostKind, b.settings.Path.Value, b.settings.Collection) {
		if !in.IsDraft(file) {
			posts = append(posts, b.newPost(file))
		}
	}
	if len(posts) == 0 && !in.Tree.IsDir(b.settings.Path.Value) {
		if dir := b.settings.Path; dir.IsSet() {
			source.ReportNoFolder(in.Tree, in.Diags, dir.At, dir.Value, "For a site without a blog, write `blog: false` in octavo.yaml.")
		}
		return nil
	}
	slices.SortFunc(posts, newestFirst)
	b.Blog = manifest.Blog{Title: b.settings.Title, Path: b.path("")}
	b.Entries = slices.Clone(posts)
	b.Listed = slices.DeleteFunc(slices.Clone(posts), func(post *page.Entry) bool { return !post.IsListed() })
	b.findRecent()

	tagSet := tags.NewSet(in, b.settings.Path.Value, route.Join(b.settings.RouteBasePath, b.settings.TagsBasePath))
	authors := b.readAuthors()
	for _, post := range posts {
		tagSet.Add(post)
		authors.add(post)
		postOf(post).Recent = b.recent
	}
	for i := 1; i < len(b.Listed); i++ {
		newer, older := postOf(b.Listed[i-1]), postOf(b.Listed[i])
		newer.Older = &manifest.Link{Label: older.ShownTitle(), Href: route.Href(older.Path)}
		older.Newer = &manifest.Link{Label: newer.ShownTitle(), Href: route.Href(newer.Path)}
	}

	folder := diag.Position{File: b.settings.Path.Value}
	meta := manifest.PageMeta{Title: b.settings.Title, Description: b.settings.Description}
	b.paginate(b.settings.RouteBasePath, b.Listed, meta, folder, func(meta manifest.PageMeta, list manifest.PostList) manifest.Page {
		return &manifest.BlogListPage{PageMeta: meta, PostList: list}
	})
	b.addArchive(folder)
	b.addTagPages(tagSet)
	authors.addPages()
	return b
}

func (b *Blog) findRecent() {
	count := min(int(b.settings.SidebarCount), len(b.Listed))
	if count == 0 {
		return
	}
	b.recent = &manifest.RecentPosts{Title: b.settings.SidebarTitle, Posts: postEntries(b.Listed[:count])}
	for i, post := range b.Listed[:count] {
		if label := post.File.Front.SidebarLabel; label != "" {
			b.recent.Posts[i].Title = label
		}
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
func (b *Blog) paginate(base string, posts []*page.Entry, meta manifest.PageMeta, at diag.Position, newPage func(manifest.PageMeta, manifest.PostList) manifest.Page) {
	size := int(b.settings.PostsPerPage)
	count := max(1, (len(posts)-1)/size+1)
	pathOf := func(number int) string {
		switch {
		case number < 1 || number > count:
			return ""
		case number == 1:
			return b.in.Style.Path(base)
		}
		return b.in.Style.Path(base, b.settings.PageBasePath, strconv.Itoa(number))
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
			list.Posts[i] = manifest.PostPreview{Title: post.ShownTitle(), Path: entry.Href(), Byline: post.Byline, Tags: post.Tags, Truncated: entry.File.Truncated}
		}
		if meta.Path = pathOf(number); number > 1 {
			meta.HeadTitle = fmt.Sprintf("%s, page %d", meta.Title, number)
		}
		b.Entries = append(b.Entries, &page.Entry{Page: newPage(meta, list), At: at, Previews: shown})
	}
}

func (b *Blog) addArchive(at diag.Position) {
	if base := b.settings.ArchiveBasePath; base.On && len(b.Listed) > 0 {
		archive := &manifest.BlogArchivePage{PageMeta: b.meta(base.Value, "Archive"), Posts: postEntries(b.Listed), Recent: b.recent}
		b.ArchivePath, b.Entries = archive.Path, append(b.Entries, &page.Entry{Page: archive, At: at})
	}
}

func (b *Blog) addTagPages(set *tags.Set) {
	if listed, at := set.Index(); listed != nil {
		index := &manifest.BlogTagsPage{PageMeta: b.meta(b.settings.TagsBasePath, "Tags"), Tags: listed, Recent: b.recent}
		b.TagsPath, b.Entries = index.Path, append(b.Entries, &page.Entry{Page: index, At: at})
	}
	for _, tag := range set.All() {
		meta := manifest.PageMeta{Title: tag.Title("post"), Description: tag.Description, NoIndex: tag.Visibility() != page.Public}
		b.paginate(tag.Route, tag.Entries, meta, tag.At, func(meta manifest.PageMeta, list manifest.PostList) manifest.Page {
			return &manifest.BlogTagPage{PageMeta: meta, PostList: list, Tag: tag.Tag}
		})
	}
}
