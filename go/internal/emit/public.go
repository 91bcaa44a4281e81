package emit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/emit/publish"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

// publicPrefix starts the path of each file that is served as it is.
const publicPrefix = manifest.PublicDir + "/"

func public(file output.File) item {
	file.Path = publicPrefix + file.Path
	return ready(file)
}

// copiedFiles lists the static files, and the files that pages refer to.
func (l lister) copiedFiles() (items []item, _ error) {
	var copies map[string]output.File
	if l.site.Shared == nil {
		copies = l.site.Assets.Copies()
	}
	static := l.site.Routes.Static()
	for _, path := range slices.Sorted(maps.Keys(copies)) {
		if static[path] == "" {
			items = append(items, public(copies[path]))
		}
	}
	for _, path := range slices.Sorted(maps.Keys(static)) {
		if path == publish.RedirectsFile && len(l.hostRedirects()) > 0 {
			continue // The generated file includes it.
		}
		items = append(items, item{path: publicPrefix + path, file: func() (output.File, error) {
			file, err := l.site.Assets.File(static[path])
			if file.Path = publicPrefix + path; err != nil {
				err = fmt.Errorf("%s: %w", static[path], err)
			}
			return file, err
		}})
	}
	return items, nil
}

// generatedFiles lists the feeds, the sitemap, llms.txt, llms-full.txt and _redirects.
func (l lister) generatedFiles() (items []item, _ error) {
	site, routes := &l.site.Site, l.site.Routes
	for _, feed := range l.site.Feeds {
		posts, values := l.site.Linked(feed.Posts), []any{site, feed.Settings}
		for _, post := range posts {
			values = append(values, post.Page)
		}
		items = append(items, public(lazyFile(feed.File, feed.File, inputsKey(posts, values...), func() ([]byte, error) { return publish.Feed(site, feed, posts) })))
	}
	if routes.Generates(publish.SitemapFile) {
		for _, file := range publish.Sitemaps(site, l.site.Pages, routes.IsTaken) {
			items = append(items, public(file))
		}
	}
	if routes.Generates(publish.LLMsFile) {
		items = append(items, public(output.Fixed(publish.LLMsFile, publish.LLMs(site, l.site.Pages))))
	}
	if routes.Generates(publish.LLMsFullFile) {
		items = append(items, item{path: publicPrefix + publish.LLMsFullFile, file: l.fullText})
	}
	if redirects := l.hostRedirects(); len(redirects) > 0 {
		own, err := l.staticBytes(publish.RedirectsFile)
		if err != nil {
			return nil, err
		}
		items = append(items, public(output.Fixed(publish.RedirectsFile, publish.Redirects(l.Config.Host, own, redirects))))
	}
	return items, nil
}

// hostRedirects lists those of the locales that this one is the host of, since hosts read one file of rules.
func (l lister) hostRedirects() (redirects []*page.Linked) {
	for _, site := range l.all {
		if site.Language.Host == l.site.Language {
			redirects = append(redirects, site.HostRedirects...)
		}
	}
	return redirects
}

// staticBytes returns nothing for a static file that the site does not have.
func (l lister) staticBytes(path string) ([]byte, error) {
	name := l.site.Routes.Static()[path]
	if name == "" {
		return nil, nil
	}
	file, err := l.site.Assets.File(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return file.Bytes()
}

func (l lister) markdownCopies() (items []item, _ error) {
	for _, p := range l.site.Pages {
		if p.File == nil || p.Article().MarkdownPath == "" {
			continue
		}
		path := publicPrefix + strings.TrimPrefix(p.Article().MarkdownPath, l.site.BaseURL)
		items = append(items, item{path: path, file: func() (output.File, error) { return markdownCopy(path, p), nil }})
	}
	return items, nil
}

func markdownCopy(path string, p *page.Linked) output.File {
	return lazyFile(path, p.File.Name, markdownCopyKey(p), func() ([]byte, error) { return publish.MarkdownCopy(p), nil })
}

func (l lister) fullText() (output.File, error) {
	var paths []string
	var copies []output.File
	for _, p := range l.site.Pages {
		if p.File != nil && p.IsIndexable() {
			paths, copies = append(paths, p.Path()), append(copies, markdownCopy("", p))
		}
	}
	file := publish.LLMsFull(&l.site.Site, paths, copies)
	file.Path = publicPrefix + file.Path
	return file, nil
}
