package locale

import (
	"cmp"
	"path"

	"golang.org/x/text/unicode/norm"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Translations finds the files of one locale, which lie where Docusaurus keeps them.
type Translations struct {
	// Dir is the locale's folder, which need not exist.
	Dir string
	// Originals leads from a translation, or a version's copy, to the file that it was made from.
	Originals content.Originals

	tree *source.Tree
	// isOn is false for a locale that leaves its pages and labels as they are.
	isOn   bool
	labels []*Labels
}

func newTranslations(c *config.Config, tree *source.Tree, dir string, isOn bool) *Translations {
	t := &Translations{Dir: dir, tree: tree, isOn: isOn && tree.IsDir(dir)}
	for _, docs := range c.Docs {
		t.Originals.Versions = append(t.Originals.Versions, [2]string{docs.VersionDir(""), docs.Path.Value + "/"})
	}
	if !t.isOn {
		return t
	}
	pairs := [][2]string{{t.PagesDir() + "/", "src/pages/"}}
	for _, docs := range c.Docs {
		pairs = append(pairs,
			[2]string{t.DocsDir(docs.ID.Value, config.CurrentVersion) + "/", docs.Path.Value + "/"},
			[2]string{t.DocsDir(docs.ID.Value, ""), docs.VersionDir("")})
	}
	for _, blog := range c.Blog {
		pairs = append(pairs, [2]string{t.BlogDir(blog.ID.Value) + "/", blog.Path.Value + "/"})
	}
	t.Originals.Translations = pairs
	return t
}

func (t *Translations) pluginDir(kind, id string) string {
	name := "docusaurus-plugin-content-" + kind
	if id != config.DefaultID {
		name += "-" + id
	}
	return path.Join(t.Dir, name)
}

// DocsDir holds the translated docs of a version. With .json added, it names the version's labels.
func (t *Translations) DocsDir(id, version string) string {
	if version != config.CurrentVersion {
		version = "version-" + version
	}
	return path.Join(t.pluginDir("docs", id), version)
}

// BlogDir holds the translated posts, authors and tags of a blog, and its options.json.
func (t *Translations) BlogDir(id string) string { return t.pluginDir("blog", id) }

// PagesDir holds the translations of src/pages.
func (t *Translations) PagesDir() string { return t.pluginDir("pages", config.DefaultID) }

// ThemeDir holds navbar.json and footer.json.
func (t *Translations) ThemeDir() string { return path.Join(t.Dir, "docusaurus-theme-classic") }

// Translated returns the name of a file of translations if it exists and is used, or else "".
func (t *Translations) Translated(name string) string {
	if !t.isOn {
		return ""
	}
	return t.tree.First(name)
}

// Folder is a collection's folder as one locale sees it. The original decides which files exist, and a
// translation of the same name takes the place of each.
type Folder struct {
	Dir string

	translatedDir string
	// translated holds the names in translatedDir, in Unicode's composed form.
	translated map[string]string
}

// Overlay lays the translations in translatedDir over dir.
func (t *Translations) Overlay(dir, translatedDir string, diags *diag.List) Folder {
	f := Folder{Dir: dir, translatedDir: translatedDir, translated: map[string]string{}}
	if t.isOn {
		isHidden := func(relative string, _ bool) bool {
			return path.Base(relative)[0] == '.' || path.Base(relative) == "node_modules"
		}
		for _, relative := range t.tree.Walk(translatedDir, isHidden, diags) {
			f.translated[norm.NFC.String(relative)] = relative
		}
	}
	return f
}

// Translation returns the name in the site of the translation of a file in the folder, or "".
func (f Folder) Translation(relative string) string {
	if found, ok := f.translated[norm.NFC.String(relative)]; ok {
		return path.Join(f.translatedDir, found)
	}
	return ""
}

// First returns the first of these files that is translated or else exists, or "".
func (f Folder) First(tree *source.Tree, relatives ...string) string {
	var translations, originals []string
	for _, relative := range relatives {
		translations, originals = append(translations, f.Translation(relative)), append(originals, path.Join(f.Dir, relative))
	}
	return cmp.Or(cmp.Or(translations...), tree.First(originals...))
}
