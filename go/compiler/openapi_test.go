package compiler_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/octavo-docs/octavo/go/compiler"
)

const apiConfig = "openapi: [{spec: api.yaml, path: docs/api}]"

func TestWhatAnAPIMarksInternalReachesNoFile(t *testing.T) {
	_, files := readArchive(t, "testdata/sites/openapi.txtar")
	site, _ := compile(t, files, compiler.Options{})
	stored := written(t, site)
	if stored["pages/docs/api/start-firing.json"] == nil {
		t.Fatal("the API has no pages")
	}
	for name, file := range stored {
		if text := bytes.ToLower(append([]byte(name), file.Data...)); bytes.Contains(text, []byte("secret")) || bytes.Contains(text, []byte("staff")) {
			t.Errorf("%s tells of something internal", name)
		}
	}
}

// Each of these has 2^40 paths through it.
func TestAPageStaysSmallHoweverSchemasAreShared(t *testing.T) {
	for name, schema := range map[string]string{
		"fields":          "{properties: {a: NEXT, b: NEXT}}",
		"required fields": "{required: [a, b], properties: {a: NEXT, b: {type: array, minItems: 9, items: NEXT}}}",
		"allOf":           "{allOf: [NEXT, NEXT], properties: {a: NEXT}}",
		"extensions":      "{properties: {a: {allOf: [NEXT, {properties: {c: {}}}]}, b: {allOf: [NEXT, {properties: {d: {}}}]}}}",
		"oneOf":           "{oneOf: [NEXT, {items: NEXT}], anyOf: [NEXT, {not: NEXT}]}",
	} {
		t.Run(name, func(t *testing.T) {
			const levels = 40
			api := "openapi: 3.1.0\ninfo: {title: A}\npaths: {/a: {post: {requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/S0'}}}}}}}\ncomponents:\n  schemas:\n"
			for i := range levels {
				api += fmt.Sprintf("    S%d: %s\n", i, strings.ReplaceAll(schema, "NEXT", fmt.Sprintf("{$ref: '#/components/schemas/S%d'}", (i+1)%levels)))
			}
			site, diagnostics := compile(t, fstest.MapFS{"octavo.yaml": {Data: []byte(apiConfig)}, "api.yaml": {Data: []byte(api)}}, compiler.Options{})
			if len(diagnostics) > 0 {
				t.Error(describe(diagnostics))
			}
			for _, page := range site.Pages {
				if size := len(encode(t, page)); size > 150_000 {
					t.Errorf("%s has %d bytes", page.Meta().Path, size)
				}
			}
		})
	}
}

func TestADescriptionAsPeopleSaveIt(t *testing.T) {
	const api = "openapi: 3.0.3\ninfo:\n  title: Öfen\n  description: |\n    One.\n\n    Two.\npaths: {/a: {get: {summary: A}}}\n"
	pages := func(text string) string {
		site, diagnostics := compile(t, fstest.MapFS{"octavo.yaml": {Data: []byte(apiConfig)}, "api.yaml": {Data: []byte(text)}}, compiler.Options{})
		return describe(diagnostics) + string(encode(t, site.Pages))
	}
	for name, text := range map[string]string{
		"a byte-order mark and CRLF": "\uFEFF" + strings.ReplaceAll(api, "\n", "\r\n"),
		"a short version":            "---\n" + strings.Replace(api, "3.0.3", "3.0", 1),
		"JSON with tabs":             "{\n\t\"openapi\": \"3.0.3\",\n\t\"info\": {\"title\": \"\\u00d6fen\", \"description\": \"One.\\n\\nTwo.\\n\"},\n\t\"paths\": {\"\\/a\": {\"get\": {\"summary\": \"A\"}}}\n}",
	} {
		if got, want := pages(text), pages(api); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func FuzzOpenAPI(f *testing.F) {
	for _, file := range archives(f) {
		archive, _ := readArchive(f, file)
		for _, file := range archive.Files {
			if bytes.HasPrefix(file.Data, []byte("openapi: 3")) {
				f.Add(string(file.Data))
			}
		}
	}
	f.Fuzz(func(t *testing.T, api string) {
		site, diagnostics := compile(t, fstest.MapFS{"octavo.yaml": {Data: []byte(apiConfig)}, "api.yaml": {Data: []byte(api)}}, compiler.Options{Workers: 1})
		for _, d := range diagnostics {
			if d.Code == "internal-error" || d.File == "" || d.Hint == "" {
				t.Fatalf("%+v", d)
			}
		}
		encode(t, site.Pages)
	})
}
