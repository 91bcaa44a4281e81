package content_test

import (
	"encoding/json"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// counter is an extension that counts the files parsed.
type counter struct{ atomic.Int32 }

func (c *counter) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithASTTransformers(util.Prioritized(c, 0)))
}

func (c *counter) Transform(*ast.Document, text.Reader, parser.Context) { c.Add(1) }

func newLoader(files fstest.MapFS, cache *content.Cache) (*content.Loader, *counter) {
	parsed := &counter{}
	return content.NewLoader(source.NewTree(files), content.Options{Cache: cache, Markdown: markdown.Options{Extensions: []goldmark.Extender{parsed}}}), parsed
}

func load(t *testing.T, loader *content.Loader, kind frontmatter.Kind) *content.File {
	return loader.Load(t.Context(), kind, []string{"a.md"}, &diag.List{})[0]
}

func TestCollectionsShareAFileUntilItChanges(t *testing.T) {
	files := fstest.MapFS{"a.md": {Data: []byte("# One")}}
	loader, parsed := newLoader(files, nil)
	loaded := make([]*content.File, 8)
	var group sync.WaitGroup
	for i := range loaded {
		group.Go(func() {
			loaded[i] = load(t, loader.With(markdown.Options{Format: "md"}, "en", content.Originals{}), frontmatter.DocKind)
		})
	}
	group.Wait()
	for _, file := range loaded {
		if file != loaded[0] || parsed.Load() != 1 {
			t.Fatalf("the file was parsed %d times", parsed.Load())
		}
	}
	files["a.md"].Data = []byte("# Two")
	if file := load(t, loader.With(markdown.Options{Format: "md"}, "en", content.Originals{}), frontmatter.DocKind); file.Title != "Two" || loaded[0].Title != "One" {
		t.Errorf("the title went from %q to %q", loaded[0].Title, file.Title)
	}
}

func TestSettingsDoNotEvictEachOther(t *testing.T) {
	files, dir := fstest.MapFS{"a.md": {Data: []byte("# One")}}, t.TempDir()
	for build, want := range []int32{3, 0, 0} {
		cache := content.OpenCache(dir)
		loader, parsed := newLoader(files, cache)
		load(t, loader, frontmatter.DocKind)
		load(t, loader, frontmatter.PostKind)
		load(t, loader.With(markdown.Options{Format: "md"}, "en", content.Originals{}), frontmatter.DocKind)
		if err := cache.Save(); err != nil || parsed.Load() != want {
			t.Errorf("build %d parsed %d files, want %d; %v", build, parsed.Load(), want, err)
		}
	}
}

func TestLinkingABodyLeavesItAsItWas(t *testing.T) {
	loader, _ := newLoader(fstest.MapFS{"a.md": {Data: []byte("[One](b.md)\n\n<Tabs><TabItem value=\"a\">[Two](b.md) <a href={'c'}>Three</a></TabItem></Tabs>\n")}}, nil)
	file := load(t, loader, frontmatter.DocKind)
	body := func(url string) any {
		targets := make([]markdown.Target, len(file.Refs))
		for i := range targets {
			targets[i].URL = url
		}
		return file.Document().Body(markdown.Links{Targets: targets})
	}
	encode := func(value any) string {
		encoded, _ := json.Marshal(value)
		return string(encoded)
	}
	first := body("/en/b")
	before, second := encode(first), encode(body("/fr/b"))
	if encode(first) != before || strings.ReplaceAll(second, "/fr/b", "/en/b") != before || strings.Contains(second, "/en/b") {
		t.Errorf("the bodies are\n%s\n%s\n%s", before, second, encode(first))
	}
}

func TestLoadersOfOneBuildShareItsWorkers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var started atomic.Int32
		release := make(chan struct{})
		body := func(int) markdown.Fragment {
			started.Add(1)
			<-release
			return markdown.Fragment{}
		}
		loader := content.NewLoader(source.NewTree(fstest.MapFS{}), content.Options{Workers: 2})
		for _, language := range []string{"de", "es", "fr"} {
			docs := []content.Generated{{Name: language + "/a.md", Body: body}, {Name: language + "/b.md", Body: body}}
			go loader.With(markdown.Options{}, language, content.Originals{}).Generate(t.Context(), docs)
		}
		if synctest.Wait(); started.Load() != 2 {
			t.Errorf("%d pages are made at once, by 2 workers", started.Load())
		}
		close(release)
		if synctest.Wait(); started.Load() != 6 {
			t.Errorf("%d of 6 pages were made", started.Load())
		}
	})
}
