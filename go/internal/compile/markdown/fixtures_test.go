package markdown_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/manifest"
)

var update = flag.Bool("update", false, "rewrite the .want files of the fixtures")

// site is a site's files by name.
type site map[string]string

func (site) Locate(from, relative string) string { return path.Join(path.Dir(from), relative) }

func (s site) Exists(name string) bool {
	_, ok := s[name]
	return ok
}

func (s site) ReadText(name string) ([]byte, error) {
	if !s.Exists(name) {
		return nil, fs.ErrNotExist
	}
	return []byte(s[name]), nil
}

func (s site) compile(options markdown.Options, name string) *markdown.Document {
	return markdown.New(options).Compile(markdown.Input{File: name, Source: []byte(s[name]), Files: s, Post: strings.HasPrefix(name, "blog/")})
}

// linksOf gives each Ref a target that shows its kind.
func linksOf(doc *markdown.Document) markdown.Links {
	links := markdown.Links{Cards: []manifest.Card{{Label: "Sibling", Href: "/sibling"}}}
	for _, ref := range doc.Refs {
		target := markdown.Target{URL: []string{"link:", "href:", "image:", "asset:", "static:", "media:"}[ref.Kind] + ref.Dest}
		if ref.Kind == markdown.ImageRef {
			target.Width, target.Height = 4, 3
		}
		target.NewTab = strings.HasSuffix(ref.Dest, ".pdf")
		links.Targets = append(links.Targets, target)
	}
	return links
}

// TestFixtures compiles each page in testdata/*.txtar, and compares what it gives with the .want
// file after it. An archive's comment may hold Options as JSON, and "Show" lists more to compare.
func TestFixtures(t *testing.T) {
	archives, _ := filepath.Glob("testdata/*.txtar")
	if len(archives) == 0 {
		t.Fatal("no fixtures")
	}
	for _, name := range archives {
		t.Run(filepath.Base(name), func(t *testing.T) { checkArchive(t, name) })
	}
}

func checkArchive(t *testing.T, name string) {
	archive, err := txtar.ParseFile(name)
	if err != nil {
		t.Fatal(err)
	}
	var settings struct {
		markdown.Options
		Show string
	}
	if _, text, found := strings.Cut(string(archive.Comment), "\n{"); found {
		if err := json.Unmarshal([]byte("{"+text), &settings); err != nil {
			t.Fatal(err)
		}
	}
	files := site{}
	for _, file := range archive.Files {
		files[file.Name] = string(file.Data)
	}
	fresh := txtar.Archive{Comment: archive.Comment}
	for _, file := range archive.Files {
		if path.Ext(file.Name) != ".want" {
			fresh.Files = append(fresh.Files, file)
		}
		if !strings.HasPrefix(path.Ext(file.Name), ".md") || strings.HasPrefix(path.Base(file.Name), "_") {
			continue
		}
		doc := files.compile(settings.Options, file.Name)
		checkValid(t, doc)
		got := describe(doc, settings.Show)
		fresh.Files = append(fresh.Files, txtar.File{Name: file.Name + ".want", Data: []byte(got)})
		if want := files[file.Name+".want"]; got != want && !*update {
			t.Errorf("%s gives\n%s\nwant\n%s", file.Name, got, want)
		}
	}
	if *update {
		if err := os.WriteFile(name, txtar.Format(&fresh), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// noise is markup that other fixtures cover, or that belongs to the highlighter.
var noise = regexp.MustCompile(`<a class="oc-hash".*?</a>|<span class="t.">([^<]*)</span>|modules/[0-9a-f]+`)

func describe(doc *markdown.Document, show string) string {
	var out strings.Builder
	links := linksOf(doc)
	describeNodes(&out, doc.Body(links), "")
	for part := range strings.FieldsSeq(show) {
		fmt.Fprintf(&out, "== %s\n", part)
		switch part {
		case "preview":
			describeNodes(&out, doc.Preview(links), "")
		case "copy":
			out.Write(doc.Copy(links))
		case "script":
			if doc.Script != nil {
				out.WriteString(doc.Script.Code)
			}
		case "refs":
			for _, ref := range doc.Refs {
				fmt.Fprintf(&out, "%s %s\n", ref.At, ref.Dest)
			}
		default:
			out.WriteString(toJSON(map[string]any{
				"summary":  []any{string(doc.FrontMatter), doc.FrontMatterLine, doc.Title, doc.OwnTitle, doc.Excerpt},
				"post":     []any{doc.Title, doc.Truncated, doc.Words},
				"toc":      doc.Headings,
				"ids":      []any{doc.HeadingIDs, doc.OtherIDs},
				"modules":  doc.Modules,
				"sections": doc.Sections,
			}[part]) + "\n")
		}
	}
	for _, d := range doc.Diagnostics.Sorted() {
		fmt.Fprintf(&out, "! %s: %s: %s [%s]\n", d.Position, d.Level, d.Message, d.Code)
	}
	return noise.ReplaceAllString(out.String(), "$1")
}

func describeNodes(out *strings.Builder, nodes manifest.Nodes, indent string) {
	for _, node := range nodes {
		switch node := node.(type) {
		case *manifest.HTML:
			fmt.Fprintf(out, "%s%s\n", indent, strings.TrimRight(node.HTML, "\n"))
		case *manifest.Text:
			fmt.Fprintf(out, "%s%q\n", indent, node.Text)
		case *manifest.Element:
			fmt.Fprintf(out, "%s(%s%s)\n", indent, node.Tag, describeProps(node.Props))
			describeNodes(out, node.Children, indent+"  ")
		case *manifest.Component:
			name := node.Name
			if node.Import != nil {
				name += " = " + node.Import.Module + "#" + node.Import.Export
			}
			fmt.Fprintf(out, "%s[%s%s]\n", indent, name, describeProps(node.Props))
			describeNodes(out, node.Children, indent+"  ")
		}
	}
}

func describeProps(props map[string]any) string {
	if len(props) == 0 {
		return ""
	}
	return " " + toJSON(props)
}

func toJSON(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return strings.TrimSpace(out.String())
}
