package compiler_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"github.com/octavo-docs/octavo/go/compiler"
	"github.com/octavo-docs/octavo/go/manifest"
)

var update = flag.Bool("update", false, "write the diagnostics that each site gives into its archive")

// TestSites compiles each archive in testdata/sites. Besides the site, an archive holds:
//
//	diagnostics  every diagnostic, with its hint; without this file there must be none
//	want         one expectation a line, as SUBJECT [.FIELD] OPERATOR VALUE
//
// A subject is "routes", a route, "sidebar:" and a route, or a file of the manifest. Fields are
// parted by dots, and * stands for each element. The operators are = (the same JSON), ~ (holds the
// text) and !~.
func TestSites(t *testing.T) {
	for _, file := range archives(t) {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txtar"), func(t *testing.T) {
			t.Parallel()
			archive, files := readArchive(t, file)
			site, diagnostics := compile(t, files, compiler.Options{})

			if got := describe(diagnostics); *update {
				rewrite(t, file, archive, got)
			} else if want := text(files, "diagnostics"); got != want {
				t.Errorf("diagnostics:\n%s\nwant:\n%s", got, want)
			}
			if text(files, "want") == "" {
				t.Fatal("the archive expects nothing")
			}
			expect(t, site, text(files, "want"))
		})
	}
}

func archives(t testing.TB) []string {
	files, err := filepath.Glob("testdata/sites/*.txtar")
	if err != nil || len(files) == 0 {
		t.Fatalf("no archives: %v", err)
	}
	return files
}

func readArchive(t testing.TB, file string) (*txtar.Archive, fstest.MapFS) {
	archive, err := txtar.ParseFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return archive, filesOf(archive)
}

func filesOf(archive *txtar.Archive) fstest.MapFS {
	files := fstest.MapFS{}
	for _, file := range archive.Files {
		files[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	return files
}

func siteOf(archive string) fstest.MapFS { return filesOf(txtar.Parse([]byte(archive))) }

func text(files fstest.MapFS, name string) string {
	if file := files[name]; file != nil {
		return string(file.Data)
	}
	return ""
}

func compile(t testing.TB, files fs.FS, opts compiler.Options) (*manifest.Manifest, compiler.Diagnostics) {
	t.Helper()
	site, diagnostics, err := compiler.Compile(t.Context(), files, opts)
	if err != nil {
		t.Fatal(err)
	}
	return site, diagnostics
}

func describe(diagnostics compiler.Diagnostics) string {
	var described strings.Builder
	for _, d := range diagnostics {
		fmt.Fprintf(&described, "%s\n  %s\n", d, d.Hint)
	}
	return described.String()
}

func rewrite(t *testing.T, file string, archive *txtar.Archive, diagnostics string) {
	if last := len(archive.Files) - 1; archive.Files[last].Name == "diagnostics" {
		archive.Files = archive.Files[:last]
	}
	if diagnostics != "" {
		archive.Files = append(archive.Files, txtar.File{Name: "diagnostics", Data: []byte(diagnostics)})
	}
	if err := os.WriteFile(file, txtar.Format(archive), 0o666); err != nil {
		t.Fatal(err)
	}
}

var expectation = regexp.MustCompile(`^(.+?)(?: \.(\S+))? (=|~|!~) (.+)$`)

func expect(t *testing.T, site *manifest.Manifest, expectations string) {
	t.Helper()
	for line := range strings.Lines(expectations) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		match := expectation.FindStringSubmatch(line)
		if match == nil {
			t.Fatalf("cannot read the expectation %q", line)
		}
		got := subject(t, site, match[1])
		if match[2] != "" {
			path := strings.Split(match[2], ".")
			// Without this, a mistyped field would pass for an absent one.
			if got = field(got, path); len(stringsIn(got)) == 0 && (match[3] != "=" || isNull(got) && !isFieldName(t, path[len(path)-1])) {
				t.Errorf("%s\n  there is no such field", line)
			}
		}
		if operator, value := match[3], match[4]; !holds(t, got, operator, value) {
			t.Errorf("%s\n  got %s", line, encode(t, got))
		}
	}
}

func isNull(value any) bool {
	list, isList := value.([]any)
	return value == nil || isList && len(list) > 0 && !slices.ContainsFunc(list, func(element any) bool { return !isNull(element) })
}

// isFieldName reports whether a type of package manifest has a field with this name in JSON.
func isFieldName(t *testing.T, name string) bool {
	sources, _ := filepath.Glob("../manifest/*.go")
	return slices.ContainsFunc(sources, func(file string) bool {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile(`json:"` + regexp.QuoteMeta(name) + `[",]`).Match(source)
	})
}

func holds(t *testing.T, got any, operator, value string) bool {
	if operator != "=" {
		return strings.Contains(strings.Join(stringsIn(got), "\n"), value) == (operator == "~")
	}
	var want any
	if err := json.Unmarshal([]byte(value), &want); err != nil {
		t.Fatalf("%s: %v", value, err)
	}
	return reflect.DeepEqual(got, want)
}

func subject(t *testing.T, site *manifest.Manifest, name string) any {
	t.Helper()
	values := map[string]any{manifest.AppFile: site.App}
	var routes, files []string
	for _, locale := range append([]*manifest.Manifest{site}, site.Locales...) {
		dir, origin := "", ""
		if locale != site {
			dir = "locales/" + locale.Site.Locale + "/"
		}
		if locale.Site.URL != site.Site.URL {
			origin = locale.Site.URL
		}
		values[dir+manifest.SiteFile] = locale.Site
		for _, page := range locale.Pages {
			path := origin + page.Meta().Path
			routes, values[path] = append(routes, path), page
			if docs, ok := page.(interface{ Place() *manifest.DocsPlace }); ok && docs.Place().Sidebar != nil {
				values["sidebar:"+path] = locale.Sidebars[docs.Place().Sidebar.Files[0]].Items
			}
		}
		for file, version := range locale.Versions {
			values[dir+file] = version
		}
		for file, content := range locale.Files {
			files, values[dir+file] = append(files, dir+file), string(content)
		}
	}
	values["routes"], values["files"] = routes, files
	value, ok := values[name]
	if !ok {
		t.Fatalf("the site has no %s; its routes are %q", name, routes)
	}
	var plain any
	if err := json.Unmarshal(encode(t, value), &plain); err != nil {
		t.Fatal(err)
	}
	return plain
}

func encode(t testing.TB, value any) []byte {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		t.Fatal(err)
	}
	return encoded.Bytes()
}

func field(value any, path []string) any {
	if len(path) == 0 {
		return value
	}
	switch value := value.(type) {
	case map[string]any:
		return field(value[path[0]], path[1:])
	case []any:
		if i, err := strconv.Atoi(path[0]); err == nil && i < len(value) {
			return field(value[i], path[1:])
		} else if path[0] == "*" {
			each := make([]any, len(value))
			for i, element := range value {
				each[i] = field(element, path[1:])
			}
			return each
		}
	}
	return nil
}

func stringsIn(value any) (found []string) {
	switch value := value.(type) {
	case string:
		return []string{value}
	case []any:
		for _, element := range value {
			found = append(found, stringsIn(element)...)
		}
	case map[string]any:
		for _, element := range value {
			found = append(found, stringsIn(element)...)
		}
	}
	return found
}
