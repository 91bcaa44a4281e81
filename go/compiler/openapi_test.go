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

func TestASharedSchemaIsUnfoldedOnlyIfItOrItsEnvelopeIsSmall(t *testing.T) {
	const api = `openapi: 3.1.0
info: {title: A}
x-nine: &nine {a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}, h: {}, i: {}}
x-shared: &shared {large: {$ref: '#/components/schemas/Large'}, small: {$ref: '#/components/schemas/Small'}}
paths:
  /envelope: {post: {requestBody: {content: {application/json: {schema: {properties: *shared}}}}}}
  /record: {post: {requestBody: {content: {application/json: {schema: {properties: {<<: [*nine, *shared]}}}}}}}
components: {schemas: {Large: {properties: *nine}, Small: {properties: {a: {}}}}}`
	site, _ := compile(t, fstest.MapFS{"octavo.yaml": {Data: []byte(apiConfig)}, "api.yaml": {Data: []byte(api)}}, compiler.Options{})
	stored := written(t, site)
	for _, c := range []struct {
		page, text string
		want       bool
	}{
		{"envelope", "body.large.a", true},
		{"record", "body.small.a", true},
		{"record", "body.large.a", false},
		{"record", "/docs/api/schemas/large", true},
	} {
		if got := bytes.Contains(stored["pages/docs/api/post-"+c.page+".json"].Data, []byte(c.text)); got != c.want {
			t.Errorf("%s has %s: %v", c.page, c.text, got)
		}
	}
}

func TestADescriptionPublishesNoHiddenFile(t *testing.T) {
	const api = `openapi: 3.1.0
info: {title: A, description: '[a](.env.txt) ![b](%2Eenv.txt) <a href="@site/.git/a.txt">c</a> [d](/.env.txt) [e](/.well-known/jwks)'}
paths:
  /a: {get: {description: {$ref: ../.env.txt}, x-codeSamples: [{lang: sh, source: {$ref: /.git/a.txt}}]}}
  /b: {$ref: b.yaml}`
	secret := &fstest.MapFile{Data: []byte("hunter2")}
	site, diagnostics := compile(t, fstest.MapFS{
		"octavo.yaml": {Data: []byte("openapi: [{spec: .api/main.yaml, path: docs/api}]")}, ".api/main.yaml": {Data: []byte(api)},
		".api/b.yaml": {Data: []byte("get: {summary: Beside it}")}, ".api/.env.txt": secret, ".env.txt": secret, ".git/a.txt": secret,
	}, compiler.Options{})
	if got := describe(diagnostics); strings.Count(got, "is hidden") != 2 {
		t.Errorf("want both references refused, got:\n%s", got)
	}
	for name, file := range written(t, site) {
		if bytes.Contains(file.Data, secret.Data) {
			t.Errorf("%s holds the secret", name)
		}
	}
	for _, want := range []string{"Beside it", `/.well-known/jwks\"`} {
		if !bytes.Contains(encode(t, site.Pages), []byte(want)) {
			t.Errorf("no page has %s", want)
		}
	}
}

func TestAliasesMayRepeatInALongDescriptionButNotMultiply(t *testing.T) {
	const start = "openapi: 3.1.0\ninfo: {title: A}\npaths: {}\n"
	long := start + "x-shared: &a [" + strings.Repeat("a, ", 100) + "]\nx-uses:\n" + strings.Repeat("  - {summary: An operation, responses: *a}\n", 2000)
	bomb := start + "x-0: &a0 [a, a]\n"
	for i := range 40 {
		bomb += fmt.Sprintf("x-%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for api, isRefused := range map[string]bool{long: false, bomb: true} {
		_, diagnostics := compile(t, fstest.MapFS{"octavo.yaml": {Data: []byte(apiConfig)}, "api.yaml": {Data: []byte(api)}}, compiler.Options{})
		if got := describe(diagnostics); strings.Contains(got, "aliases expand") != isRefused {
			t.Errorf("a file of %d bytes: %q", len(api), got)
		}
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
