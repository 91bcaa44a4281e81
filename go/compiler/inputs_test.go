package compiler_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/octavo-docs/octavo/go/compiler"
)

func codes(diagnostics compiler.Diagnostics) string {
	var found []string
	for _, d := range diagnostics {
		found = append(found, fmt.Sprintf("%s:%d %s", d.File, d.Line, d.Code))
	}
	return strings.Join(found, ", ")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := siteOf(`-- octavo.yaml --
title: Café
navbar:
  items:
    - {to: /docs/a, label: A}
-- sidebars.json --
{
  "main": ["a"]
}
-- docs/a.md --
---
title: Über
tags: [one, two]
---

## Déjà

- One
  more
`)
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
			return encoded
		}
	}
	want, _ := compile(t, clean, compiler.Options{})
	for name, save := range map[string]func(string) string{
		"byte-order mark":      func(text string) string { return "\uFEFF" + text },
		"CRLF":                 func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"CR":                   func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"UTF-16":               utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16, big-endian":   utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16, with no mark": utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"a blank line first":   func(text string) string { return "\n" + text },
		"no final line feed":   func(text string) string { return strings.TrimSuffix(text, "\n") },
		"trailing spaces":      func(text string) string { return strings.ReplaceAll(text, "---\n", "--- \n") },
	} {
		t.Run(name, func(t *testing.T) {
			files := fstest.MapFS{}
			for name, file := range clean {
				files[name] = &fstest.MapFile{Data: []byte(save(string(file.Data)))}
			}
			got, diagnostics := compile(t, files, compiler.Options{})
			if len(diagnostics) > 0 || !bytes.Equal(encode(t, got.Pages), encode(t, want.Pages)) || got.Site.Title != "Café" {
				t.Errorf("%s got %s\nwant %s", describe(diagnostics), encode(t, got.Pages), encode(t, want.Pages))
			}
		})
	}

	site, diagnostics := compile(t, fstest.MapFS{"docs/A.MD": {Data: []byte("Text.\n\n## Caf\xe9")}}, compiler.Options{})
	expect(t, site, `/docs/A .toc.0.id = "café"`)
	if got := codes(diagnostics); got != "docs/A.MD:3 invalid-encoding" {
		t.Error(got)
	}
}

func TestDatesAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2024-03-21T00:00:00Z": {
			"2024-03-21", `"2024-03-21"`, "2024-3-21", "2024/03/21", "2024.03.21", "20240321", "March 21, 2024", "21 march 2024",
			"Mar 21st, 2024", "Thursday, 21 March 2024", "21-Mar-2024", "21/03/2024", "3/21/2024", "3/21/24", "21.03.2024",
		},
		"2024-03-21T14:30:00Z": {
			"2024-03-21T14:30", "2024-03-21 14:30:00", "2024-03-21T14:30:00.000Z", "2024-03-21T20:00+05:30", "2024-03-21 04:30:00 -10:00",
			"2024-03-22T03:30:00+13", "March 21, 2024 2:30 pm", "Thu, 21 Mar 2024 14:30:00 GMT", "2024-03-21T11:00-0330",
			"2024-03-21 06:30:00 PST", "March 21, 2024 10:30 AM EDT",
			// Docusaurus drops these zones.
			"2024-03-21 14:30:00 -1000", "2024-03-21 14:30 -03:30", "Thu Mar 21 2024 14:30:00 GMT+0100 (Central European Time)",
		},
		"2024-03-21T14:30:00.25Z": {"2024-03-21T14:30:00.250Z", "2024-03-21 14:30:00.250999"},
		"2023-03-02T00:00:00Z":    {"2023-02-30"},
		"2024-09-04T00:00:00Z":    {"Sept 4, 2024", "4 Sept. 2024", "September 4, 2024"},
	} {
		for _, spelling := range spellings {
			site, diagnostics := compile(t, siteOf("-- blog/a.md --\n---\ndate: "+spelling+"\n---\n"), compiler.Options{})
			if got := field(subject(t, site, "/blog/a"), []string{"date"}); got != want || len(diagnostics) > 0 {
				t.Errorf("%s: got %v, want %s\n%s", spelling, got, want, describe(diagnostics))
			}
		}
	}
}

func TestLimits(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for name, c := range map[string]struct{ file, text, limit string }{
		"aliases in front matter": {"docs/a.md", "---\n" + bomb + "---\n", "100000 values"},
		"aliases in sidebars":     {"sidebars.yaml", bomb, "100000 values"},
		"an alias in itself":      {"octavo.yaml", "customFields: &a {a: *a}", "limit of 100"},
		"nesting":                 {"sidebars.json", `{"a": ` + strings.Repeat("[", 500) + strings.Repeat("]", 500) + "}", "limit of 100"},
		"the size of a text":      {"docs/a.md", strings.Repeat("x", 32<<20+1), "32 MiB"},
		"the length of a segment": {"docs/a.md", "---\nslug: " + strings.Repeat("x", 300) + "\n---\n", "240 bytes"},
	} {
		t.Run(name, func(t *testing.T) {
			_, diagnostics := compile(t, fstest.MapFS{"docs/ok.md": {}, c.file: {Data: []byte(c.text)}}, compiler.Options{})
			if len(diagnostics) != 1 || !diagnostics.HasErrors() || diagnostics[0].File != c.file || !strings.Contains(diagnostics[0].Message, c.limit) {
				t.Error(describe(diagnostics))
			}
		})
	}
}

func TestImagesHaveTheSizeAtWhichTheyShow(t *testing.T) {
	var flat, photo bytes.Buffer
	picture := image.NewGray(image.Rect(0, 0, 30, 20))
	if png.Encode(&flat, picture) != nil || jpeg.Encode(&photo, picture, nil) != nil {
		t.Fatal("cannot encode")
	}
	const heldUpright = "\xff\xd8\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	for name, c := range map[string]struct{ data, want string }{
		"a.png":       {flat.String(), `width="30" height="20"`},
		"a.jpg":       {photo.String(), `width="30" height="20"`},
		"upright.jpg": {heldUpright + photo.String()[2:], `width="20" height="30"`},
		"points.svg":  {`<svg width="72pt" height="36pt"/>`, `width="96" height="48"`},
	} {
		site, _ := compile(t, fstest.MapFS{"docs/a.md": {Data: []byte("![](" + name + ")")}, "docs/" + name: {Data: []byte(c.data)}}, compiler.Options{})
		expect(t, site, "/docs/a .body ~ "+c.want)
	}
}

func onDisk(t *testing.T, archive string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, siteOf(archive)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestNothingIsReadFromOutsideTheSiteAndItsMounts(t *testing.T) {
	dir := onDisk(t, `-- secret.md --
SECRET
-- mounted/a.md --
Mounted.
-- site/octavo.yaml --
mounts: {docs/more: ../mounted}
-- site/shared/real.md --
Shared.
-- site/static/ok.txt --
-- site/docs/_real.md --
-- site/docs/a.md --
![](../../secret.md) ![](./image.png)
-- site/docs/b.md --
import Part from './_part.md';

<Part />
`)
	secret := filepath.Join(dir, "secret.md")
	for link, target := range map[string]string{
		"site/docs/leak.md": "../../secret.md", "site/docs/_part.md": secret, "site/docs/image.png": secret, "site/static/leak.txt": secret,
		"site/docs/up": "../..", "mounted/leak.md": "../secret.md", "site/docs/inside": "../shared", "site/docs/loop": ".",
	} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip("symbolic links cannot be made here:", err)
		}
	}
	site, diagnostics, err := compiler.CompileDir(t.Context(), filepath.Join(dir, "site"), compiler.Options{})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, site, `routes = ["/", "/docs/a", "/docs/b", "/docs/inside/real", "/docs/more/a", "/search"]`)
	for name, file := range written(t, site) {
		if bytes.Contains(file.Data, []byte("SECRET")) {
			t.Errorf("%s holds the secret", name)
		}
	}
	want := "docs/a.md:1 missing-asset, docs/a.md:1 outside-site, docs/b.md:1 outside-site, docs/leak.md:0 outside-site, " +
		"docs/more/leak.md:0 outside-site, docs/up:0 outside-site, static/leak.txt:0 outside-site"
	if got := codes(diagnostics); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestHistoryComesFromGit(t *testing.T) {
	dir := onDisk(t, `-- site/octavo.yaml --
docs: {showLastUpdateTime: true, showLastUpdateAuthor: true}
-- site/docs/a é.md --
One.
-- site/blog/old-name.md --
A post that is long enough for git to see that it was renamed.
`)
	git := func(author, date string, args ...string) {
		t.Helper()
		command := exec.Command("git", append([]string{"-c", "user.name=" + author, "-c", "user.email=desk@example.org", "-c", "commit.gpgsign=false"}, args...)...)
		command.Dir, command.Env = dir, append(os.Environ(), "GIT_AUTHOR_NAME="+author, "GIT_COMMITTER_DATE="+date+"T12:00:00Z")
		if printed, err := command.CombinedOutput(); err != nil {
			t.Fatalf("git %s: %v\n%s", args, err, printed)
		}
	}
	for _, args := range [][]string{{"init"}, {"add", "."}, {"commit", "-m", "Start"}, {"mv", "site/blog/old-name.md", "site/blog/post.md"}} {
		git("Day desk", "2023-01-01", args...)
	}
	if err := os.WriteFile(filepath.Join(dir, "site/docs/a é.md"), []byte("Two."), 0o666); err != nil {
		t.Fatal(err)
	}
	git("Night desk", "2024-02-02", "commit", "-am", "Change")
	git("Night desk", "2024-02-02", "clone", "--depth=1", "--no-local", ".", "shallow")

	site, diagnostics, err := compiler.CompileDir(t.Context(), filepath.Join(dir, "site"), compiler.Options{})
	if err != nil || len(diagnostics) > 0 {
		t.Fatal(err, describe(diagnostics))
	}
	expect(t, site, `
		/docs/a é .lastUpdate = {"date": "2024-02-02T12:00:00Z", "author": "Night desk"}
		/blog/post .date = "2023-01-01T12:00:00Z"`)

	_, diagnostics, err = compiler.CompileDir(t.Context(), filepath.Join(dir, "shallow/site"), compiler.Options{})
	if got := codes(diagnostics); err != nil || got != "octavo.yaml:0 shallow-history" {
		t.Error(err, got)
	}
}
