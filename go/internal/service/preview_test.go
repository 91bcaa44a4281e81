package service

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/service/protocol"
)

// previewed is a site in the folder "site" of a root, and the folders that its preview has asked to watch.
type previewed struct {
	*preview
	t       *testing.T
	root    string
	folders []string
}

func startPreview(t *testing.T, files map[string]string, links map[string]string) *previewed {
	root, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	p := &previewed{preview: &preview{}, t: t, root: root}
	for name, text := range files {
		p.save(name, text)
	}
	for name, target := range links {
		if err := os.Symlink(target, p.path(name)); err != nil {
			t.Skip(err)
		}
	}
	update, err := p.start(t.Context(), protocol.PreviewParams{SiteDir: p.path("site")})
	must(t, err)
	t.Cleanup(p.close)
	if p.folders = update.Folders; update.Outcome.Compiled == nil {
		t.Fatal(update.Outcome.Report)
	}
	return p
}

func (p *previewed) path(name string) string { return filepath.Join(p.root, filepath.FromSlash(name)) }

func (p *previewed) save(name, text string) {
	must(p.t, os.MkdirAll(filepath.Dir(p.path(name)), 0o777))
	must(p.t, os.WriteFile(p.path(name), []byte(text), 0o666))
}

// notify acts as a watcher would, or as polling does, and reports whether the site was compiled again.
func (p *previewed) notify(name string, poll bool) bool {
	params := protocol.RefreshParams{All: poll}
	if !poll && slices.Contains(p.folders, filepath.Dir(p.path(name))) {
		params.Paths = []string{p.path(name)}
	}
	update, err := p.refresh(p.t.Context(), params)
	if must(p.t, err); update.Folders != nil {
		p.folders = update.Folders
	}
	return update.Outcome != nil
}

func (p *previewed) content(path string) (content []byte) {
	for more := true; more; {
		chunk, err := p.read(p.t.Context(), protocol.ReadParams{Path: path, Offset: int64(len(content))})
		must(p.t, err)
		content, more = append(content, chunk.Content...), chunk.More
	}
	return content
}

func TestAPreviewFollowsWhateverAPageRead(t *testing.T) {
	for _, poll := range []bool{false, true} {
		p := startPreview(t, map[string]string{
			"site/octavo.yaml":              "mounts: {docs/api: ../generated/api}\n",
			"site/docs/a.md":                "```yaml file=../.github/ci.yml\n```\n\n![](x.md.png) ![](../.later/deep/y.png)\n",
			"site/docs/x.md.png":            "image",
			"site/.github/ci.yml":           "first",
			"site/node_modules/p/README.md": "# First",
			"site/static/f.txt":             "first",
			"generated/api/b.md":            "# First",
		}, map[string]string{"site/docs/linked.md": "../node_modules/p/README.md"})
		for _, edit := range []struct{ name, event, shownIn string }{
			{"site/.github/ci.yml", "", "_octavo/pages/docs/a.json"},
			{"site/docs/x.md.png", "", "_octavo/pages/docs/a.json"},
			{"site/.later/deep/y.png", "site/.later", "_octavo/pages/docs/a.json"},
			{"site/node_modules/p/README.md", "", "_octavo/pages/docs/linked.json"},
			{"site/static/f.txt", "", "f.txt"},
			{"site/docs/new.md", "", "_octavo/pages/docs/new.json"},
			{"generated/api/b.md", "", "_octavo/pages/docs/api/b.json"},
		} {
			before := p.content(edit.shownIn)
			p.save(edit.name, "the second")
			if edit.event == "" {
				edit.event = edit.name
			}
			if !p.notify(edit.event, poll) || bytes.Equal(before, p.content(edit.shownIn)) {
				t.Errorf("with polling %t, the edit of %s was missed", poll, edit.name)
			}
		}

		must(t, os.RemoveAll(p.path("generated")))
		p.notify("generated/api", poll)
		p.save("generated/api/b.md", "# Anew")
		if p.notify("generated", poll); !bytes.Contains(p.content("_octavo/pages/docs/api/b.json"), []byte("Anew")) {
			t.Errorf("with polling %t, a mount that was made anew was missed", poll)
		}
	}
}

func TestAPreviewIgnoresWhatNoPageRead(t *testing.T) {
	p := startPreview(t, map[string]string{"site/docs/a.md": "# A", "site/build/docs/a.md": "", "site/node_modules/p/a.md": ""}, nil)
	for _, name := range []string{"site/build/docs/a.md", "site/notes.txt", "site/docs/.a.md.swp", "site/docs/a.md~"} {
		if p.save(name, "new"); p.notify(name, false) || p.notify(name, true) {
			t.Errorf("%s was taken for a change", name)
		}
	}
	if p.notify("site/docs/a.md.tmp1", false) {
		t.Error("the temporary file of an atomic save was taken for a change")
	}
	for _, folder := range []string{"site/build", "site/node_modules", ""} {
		if slices.Contains(p.folders, p.path(folder)) {
			t.Errorf("%q is watched", folder)
		}
	}
}

func TestAPreviewReadsALargeFileInChunks(t *testing.T) {
	film := strings.Repeat("0123456789", chunkSize/4)
	p := startPreview(t, map[string]string{"site/docs/a.md": "# A", "site/static/film.mp4": film, "site/static/empty": ""}, nil)
	if first, _ := p.read(t.Context(), protocol.ReadParams{Path: "film.mp4"}); len(first.Content) != chunkSize || string(p.content("film.mp4")) != film {
		t.Errorf("the first chunk has %d bytes, or the rest differs", len(first.Content))
	}
	if empty, _ := p.read(t.Context(), protocol.ReadParams{Path: "empty"}); empty.Content == nil {
		t.Error("an empty file is missing")
	}
}
