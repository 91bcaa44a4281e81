package pipeline

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/emit/publish"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

const publicPrefix = manifest.PublicDir + "/"

// publicFiles returns the files that are served as they are, but for the Markdown twins.
func (r *Result) publicFiles(ctx context.Context) ([]output.File, error) {
	paths := slices.Sorted(maps.Keys(r.in.Assets.Static))
	static, failures := make([]output.File, len(paths)), make([]error, len(paths))
	err := parallel.For(ctx, len(paths), r.opts.Workers, func(i int) {
		if static[i], failures[i] = r.in.Assets.StaticFile(paths[i]); failures[i] != nil {
			failures[i] = fmt.Errorf("%s: %w", r.in.Assets.Static[paths[i]], failures[i])
		}
	})
	if err = errors.Join(append(failures, err)...); err != nil {
		return nil, err
	}

	byPath := r.in.Assets.Copies()
	for _, file := range static {
		byPath[file.Path] = file
	}
	generated, err := r.generatedFiles(byPath[publish.RedirectsFile])
	if err != nil {
		return nil, err
	}
	for _, file := range generated {
		byPath[file.Path] = file
	}

	files := make([]output.File, 0, len(byPath))
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		file := byPath[path]
		file.Path = publicPrefix + path
		files = append(files, file)
	}
	return files, nil
}

// generatedFiles returns the feeds, the sitemap, llms.txt and _redirects, which includes the site's own rules.
func (r *Result) generatedFiles(ownRedirects output.File) (files []output.File, err error) {
	for _, feed := range r.feeds {
		values := []any{r.Site, r.in.Config.Blog.Value.Description, r.in.Config.Blog.Value.Feeds.Value}
		for _, post := range feed.Posts {
			values = append(values, post.Page)
		}
		files = append(files, lazyFile(feed.File, feed.File, inputsKey(feed.Posts, values...), func() ([]byte, error) { return feed.Encode(r.Site) }))
	}
	if slices.Contains(r.listings, publish.SitemapFile) {
		files = append(files, publish.Sitemaps(r.Site, r.Entries, r.claims.isTaken)...)
	}
	if slices.Contains(r.listings, publish.LLMsFile) {
		files = append(files, output.Fixed(publish.LLMsFile, publish.LLMs(r.Site, r.Entries)))
	}
	if len(r.redirects) > 0 {
		var own []byte
		if ownRedirects.Bytes != nil {
			own, err = ownRedirects.Bytes()
		}
		files = append(files, output.Fixed(publish.RedirectsFile, publish.Redirects(r.in.Config.Host, own, r.redirects)))
	}
	return files, err
}

// twinFile returns the Markdown twin of a page, which changes only when the page does.
func (r *Result) twinFile(entry *page.Entry, pageKey output.Key) (output.File, bool) {
	if entry.File == nil || entry.Article().MarkdownPath == "" {
		return output.File{}, false
	}
	path := publicPrefix + publish.TwinFile(r.in.Style, entry.Path())
	return lazyFile(path, entry.File.Name, output.KeyOf(pageKey[:]), func() ([]byte, error) { return publish.Twin(entry), nil }), true
}
