package session_test

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/internal/session"
	"github.com/octavo-docs/octavo/go/manifest"
)

const french = "i18n/fr/docusaurus-plugin-content-docs/current/"

const api = "openapi: 3.1.0\ninfo: {title: A}\npaths: "

// edits are made one after the other. Those in bodies must take the short way.
var edits = []struct {
	file, text string
	inBody     bool
}{
	{"docs/_part.md", "Part.", false},
	{"docs/b.md", "B.\n\n## Two\n", false},
	{"blog/2024-01-01-post.md", "Post.\n\nOne [b](../docs/b.md#two).", false},
	{"docs/a.md", "import Part from './_part.md';\n\nA.\n\n[b](b.md#two) ![](a.svg)\n\n<Part />", false},
	{"docs/b.md", "B.\n\n## Renamed\n", true},
	{"docs/_part.md", "## From the partial\n\n[gone](gone.md)", true},
	{"blog/2024-01-01-post.md", "Post.\n\nTwo [b](../docs/b.md#two).", true},
	{"docs/b.md.png", "", false},
	{"docs/a.svg", `<svg width="1" height="2"/>`, false},
	{"docs/a.svg", `<svg width="3" height="4"/>`, false},
	{"docs/b.md", "---\nslug: moved\ntags: [t]\n---\nB.", false},
	{"docs/b.md", "---\nslug: moved\ntags: [t]\n---\nDescribed anew.", false},
	{"octavo.yaml", "tableOfContents: {minHeadingLevel: 3}\nurl: https://example.org", false},
	{"docs/_part.md", "", true},
	{"octavo.yaml", "i18n: {locales: [en, fr, de]}\nurl: https://example.org", false},
	{"docs/_part.md", "Shared by all.", true},
	{french + "a.md", "import Part from './_part.md';\n\nUn.\n\n[b](b.md) ![](a.svg)\n\n<Part />", false},
	{french + "a.md", "import Part from './_part.md';\n\nUn.\n\n<Part />\n\nDeux.", true},
	{"docs/_part.md", "Still shared.", true},
	{french + "_part.md", "Traduit.", true},
	{french + "_part.md", "Traduit encore.", true},
	{french + "b.md", "---\nslug: ailleurs\n---\nB.", false},
	{"i18n/fr/docusaurus-theme-classic/navbar.json", `{"title": {"message": "Titre"}}`, false},
	{"api.yaml", api + "{/a: {$ref: a.yaml}}", false},
	{"docs/b.md", "B.\n\n<ApiOperation id='fire' />", false},
	{"octavo.yaml", "i18n: {locales: [en, fr]}\nopenapi: {spec: api.yaml, path: docs/api}", false},
	{"a.yaml", "get: {operationId: fire, description: '[b](docs/b.md#two)'}", false},
	{"docs/b.md", "B.\n\n## Two\n\n<ApiOperation id='fire' />", false},
	{"docs/b.md", "B.\n\n## Two\n\n<ApiOperation id='fire' />\n\nMore.", true},
	{"a.yaml", "get: {operationId: fire, parameters: [{name: heat, in: query}]}", false},
	{french + "api/_openapi/api.yaml", api + "{/b: {get: {operationId: fire, summary: Cuire}}}", false},
	{"docs/api/fire.md", "<ApiOperation id='fire' />", false},
	{"docs/api/fire.md", "<ApiOperation id='GET /nothing' />", false},
}

func bytesOf(t *testing.T, file output.File) []byte {
	t.Helper()
	content, err := file.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestSessionsAndCachesGiveWhatAColdCompileDoes(t *testing.T) {
	dir, cacheDir := t.TempDir(), t.TempDir()
	must := func(result *pipeline.Result, err error) *pipeline.Result {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
	s, err := session.Open(dir, pipeline.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	live := must(s.Compile(t.Context()))
	byKey := map[string][]byte{}

	for i, edit := range edits {
		name := filepath.Join(dir, edit.file)
		if os.MkdirAll(filepath.Dir(name), 0o777) != nil || os.WriteFile(name, []byte(edit.text), 0o666) != nil {
			t.Fatal("cannot write", name)
		}
		before := live
		if live = must(s.Update(t.Context(), []string{edit.file})); (live == before) != edit.inBody {
			t.Errorf("edit %d: took the short way: %t", i, live == before)
		}
		cache := pipeline.OpenCache(cacheDir)
		warm := must(pipeline.CompileDir(t.Context(), dir, pipeline.Options{Cache: cache}))
		if err := cache.Save(); err != nil {
			t.Fatal(err)
		}
		cold := must(pipeline.CompileDir(t.Context(), dir, pipeline.Options{}))
		locales, err := cold.Files.All(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for j, locale := range locales {
			index, err := locale.Search(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			locales[j].Files = append(locale.Files, index...)
		}
		files := locales[0].Files
		for _, other := range locales[1:] {
			for _, file := range other.Files {
				file.Path = path.Join(manifest.LocalesDir, other.Site.Locale, file.Path)
				files = append(files, file)
			}
		}

		for _, result := range []*pipeline.Result{live, warm} {
			if !reflect.DeepEqual(result.Diagnostics, cold.Diagnostics) {
				t.Errorf("edit %d: got %v, want %v", i, result.Diagnostics, cold.Diagnostics)
			}
			for _, want := range files {
				got, ok := result.Files.Find(want.Path)
				if !ok || got.Key != want.Key || !bytes.Equal(bytesOf(t, got), bytesOf(t, want)) {
					t.Errorf("edit %d: %s differs", i, want.Path)
				}
			}
		}
		for _, file := range files {
			key := fmt.Sprint(file.Path, file.Key)
			if earlier, seen := byKey[key]; seen && !bytes.Equal(earlier, bytesOf(t, file)) {
				t.Errorf("edit %d: %s changed and its key did not", i, file.Path)
			}
			byKey[key] = bytesOf(t, file)
		}
		warm.Close()
		cold.Close()
	}
}
