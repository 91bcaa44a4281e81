package compiler_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/yuin/goldmark"
	meta "github.com/yuin/goldmark-meta"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	gtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/compiler"
	"github.com/octavo-docs/octavo/go/manifest"
)

// written returns the files of a manifest as they are on disk.
func written(t *testing.T, site *manifest.Manifest) fstest.MapFS {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "manifest")
	if err := site.Write(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = &fstest.MapFile{}
			files[name].Data, err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func sameFiles(t *testing.T, got, want fstest.MapFS) {
	t.Helper()
	for name, file := range want {
		if got[name] == nil || !bytes.Equal(got[name].Data, file.Data) {
			t.Errorf("%s:\n got %s\nwant %s", name, text(got, name), file.Data)
		}
	}
	if len(got) != len(want) {
		t.Errorf("got %d files, want %d", len(got), len(want))
	}
}

func TestOutputDependsOnNeitherWorkersNorTimeZone(t *testing.T) {
	defer func(zone *time.Location) { time.Local = zone }(time.Local)
	for _, file := range archives(t) {
		_, files := readArchive(t, file)
		time.Local = time.FixedZone("Honolulu", -10*3600)
		one, oneSays := compile(t, files, compiler.Options{Workers: 1})
		time.Local = time.FixedZone("Auckland", 13*3600)
		many, manySay := compile(t, files, compiler.Options{Workers: 7})
		sameFiles(t, written(t, many), written(t, one))
		if describe(oneSays) != describe(manySay) {
			t.Errorf("%s: the diagnostics differ:\n%s\n%s", file, describe(oneSays), describe(manySay))
		}
	}
}

func TestAManifestReadsBackWhole(t *testing.T) {
	for _, file := range archives(t) {
		_, files := readArchive(t, file)
		site, _ := compile(t, files, compiler.Options{})
		stored := written(t, site)
		read, err := manifest.Read(stored)
		if err != nil {
			t.Fatal(err)
		}
		// Props that were structs come back as maps, so their keys change order once.
		again, err := manifest.Read(written(t, read))
		if err != nil {
			t.Fatal(err)
		}
		sameFiles(t, written(t, again), written(t, read))
		for _, name := range []string{manifest.SiteFile, manifest.AppFile, "routes"} {
			expect(t, read, name+" = "+string(encode(t, subject(t, site, name))))
		}
		for _, page := range site.Pages {
			if got, want := encode(t, subject(t, read, page.Meta().Path)), encode(t, subject(t, site, page.Meta().Path)); !bytes.Equal(got, want) {
				t.Errorf("%s:\n got %s\nwant %s", file, got, want)
			}
		}
	}
}

func TestAManifestOfAnotherFormatIsRefused(t *testing.T) {
	_, err := manifest.Read(siteOf("-- site.json --\n{\"formatVersion\": 2, \"title\": []}"))
	if !errors.Is(err, manifest.ErrFormatVersion) {
		t.Errorf("got %v", err)
	}
}

// onDocument is a goldmark extension that is called with each parsed page.
type onDocument func(*ast.Document, parser.Context)

func (f onDocument) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithASTTransformers(util.Prioritized(f, 1000)))
}

func (f onDocument) Transform(document *ast.Document, _ gtext.Reader, pc parser.Context) {
	f(document, pc)
}

func TestAnExtensionReadsFrontMatter(t *testing.T) {
	stamp := onDocument(func(document *ast.Document, pc parser.Context) {
		note := ast.NewParagraph()
		note.AppendChild(note, ast.NewString(fmt.Append(nil, "Status: ", meta.Get(pc)["status"])))
		document.AppendChild(document, note)
	})
	site, _ := compile(t, siteOf("-- docs/a.md --\n\n---\nstatus: beta\n---\nText."), compiler.Options{Extensions: []goldmark.Extender{stamp}})
	expect(t, site, "/docs/a .body ~ <p>Status: beta</p>")
}

func TestAPanicOrAnErrorNamesItsPage(t *testing.T) {
	files := siteOf("-- docs/a.md --\n---\nfail: true\n---\n-- docs/b.md --\nB.\n-- docs/c.md --\n-- docs/d.md --\nD.")
	site, diagnostics := compile(t, files, compiler.Options{
		Extensions: []goldmark.Extender{onDocument(func(_ *ast.Document, pc parser.Context) {
			if meta.Get(pc)["fail"] != nil {
				panic("in the extension")
			}
		})},
		Transform: func(page manifest.Page) error {
			switch page.Meta().Path {
			case "/docs/b":
				panic("in the transform")
			case "/docs/c":
				return errors.New("too short")
			}
			return nil
		},
	})
	want := []string{"docs/a.md internal-error in the extension", "docs/b.md internal-error in the transform", "docs/c.md transform-failed too short"}
	if len(diagnostics) != len(want) {
		t.Fatal(describe(diagnostics))
	}
	for i, d := range diagnostics {
		if cause, ok := strings.CutPrefix(want[i], d.File+" "+d.Code+" "); !ok || !strings.Contains(d.Message, cause) {
			t.Errorf("got %s, want %s", d, want[i])
		}
	}
	expect(t, site, "/docs/d .body ~ D.")
}

func TestATransformChangesOnePageAlone(t *testing.T) {
	site, _ := compile(t, siteOf("-- docs/a.md --\n-- docs/b.md --\n"), compiler.Options{Transform: func(page manifest.Page) error {
		if doc, ok := page.(*manifest.DocPage); ok && doc.ID == "a" {
			doc.Sidebar.Name = "changed"
		}
		return nil
	}})
	expect(t, site, "/docs/a .sidebar.name = \"changed\"\n/docs/b .sidebar.name = \"defaultSidebar\"")
}

func TestOptions(t *testing.T) {
	files := siteOf(`-- octavo.yaml --
mounts: {docs/api: ../elsewhere}
docs: {showLastUpdateTime: true, showLastUpdateAuthor: true}
-- docs/a.md --
[mounted](api/b.md) [generated](c.md) [gone](gone.md)
-- docs/draft.md --
---
draft: true
---
-- blog/post.md --
`)
	day := time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC)
	site, diagnostics := compile(t, files, compiler.Options{
		BaseURL: "base", Strict: true, Drafts: true,
		Mounts:    map[string]fs.FS{"docs/api": siteOf("-- b.md --\n")},
		Generated: map[string][]byte{"docs/c.md": []byte("# Made")},
		History: map[string]compiler.FileHistory{
			"docs/a.md":    {Updated: day, Author: "Desk"},
			"blog/post.md": {Created: day, Updated: day.AddDate(1, 0, 0)},
		},
	})
	expect(t, site, `
		sidebar:/base/docs/a .*.label = ["a", "api", "Made", "draft"]
		/base/docs/a .body ~ <a href="/base/docs/api/b">mounted</a> <a href="/base/docs/c">generated</a>
		/base/docs/a .lastUpdate = {"date": "2024-03-01T00:00:00Z", "author": "Desk"}
		/base/blog/post .date = "2024-03-01T00:00:00Z"`)
	if len(diagnostics) != 1 || !diagnostics.HasErrors() || diagnostics[0].SourceLine != "[mounted](api/b.md) [generated](c.md) [gone](gone.md)" {
		t.Errorf("got %+v", diagnostics)
	}

	for _, opts := range []compiler.Options{{Generated: map[string][]byte{"../x.md": nil}}, {Mounts: map[string]fs.FS{"/x": files}}} {
		if _, _, err := compiler.Compile(t.Context(), files, opts); err == nil {
			t.Errorf("%+v was accepted", opts)
		}
	}
}

func TestCancelling(t *testing.T) {
	files := fstest.MapFS{}
	for i := range 50 {
		files[fmt.Sprintf("docs/%d.md", i)] = &fstest.MapFile{Data: []byte("Text.")}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	parsed := 0
	stop := onDocument(func(*ast.Document, parser.Context) {
		parsed++
		time.Sleep(20 * time.Millisecond) // Pages that are read meanwhile must not be compiled either.
		cancel()
	})
	site, _, err := compiler.Compile(ctx, files, compiler.Options{Workers: 1, Extensions: []goldmark.Extender{stop}})
	if !errors.Is(err, context.Canceled) || site != nil || parsed != 1 {
		t.Errorf("got %v after %d pages", err, parsed)
	}
}
