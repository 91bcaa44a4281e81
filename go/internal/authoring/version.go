package authoring

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/docs"
	"github.com/octavo-docs/octavo/go/internal/collection/openapi"
	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// versionName matches what can stand in the name of a folder on any system, and in a route.
var versionName = regexp.MustCompile(`^[^\s./\\<>:"|?*#%\pC]([^/\\<>:"|?*#%\pC]{0,62}[^\s./\\<>:"|?*#%\pC])?$`)

// IsVersionName reports whether a new version may have this name.
func IsVersionName(name string) bool {
	return versionName.MatchString(name) && name != config.CurrentVersion
}

// CutVersion copies the current docs of a collection, with their sidebars and translations, to a new version.
// It returns the names of what it wrote. If it adds an error to diags, it writes nothing.
func CutVersion(ctx context.Context, siteDir string, project *discover.Project, collectionID, name string, diags *diag.List) ([]string, error) {
	settings, ok := findDocs(project.Config, collectionID, diags)
	if !ok {
		return nil, nil
	}
	c := cutter{tree: project.Tree, settings: settings, name: name, diags: diags}
	c.addDocs(c.apiFiles(project.Config))
	c.addSidebars()
	for _, l := range locale.All(project.Config, project.Tree, locale.Options{}, diags) {
		c.addTranslations(l)
	}
	// The list comes last, so that the site never names a version that is not all there.
	list := c.list()
	for _, planned := range c.changes {
		if c.tree.Exists(planned.name) || c.tree.IsDir(planned.name) {
			diags.Add(diag.InvalidValue, diag.Position{File: planned.name}, "this is in the way of the new version", "Remove it, or give the version another name.")
		}
	}
	if diags.HasErrors() {
		return nil, nil
	}
	var written []string
	changes := append(c.changes, list)
	for _, planned := range changes {
		written = append(written, planned.name)
	}
	return written, apply(ctx, siteDir, changes)
}

// findDocs takes no id for the default collection, or for the only one.
func findDocs(c *config.Config, id string, diags *diag.List) (config.Docs, bool) {
	var ids []string
	for _, settings := range c.Docs {
		if ids = append(ids, settings.ID.Value); settings.ID.Value == cmp.Or(id, config.DefaultID) || id == "" && len(c.Docs) == 1 {
			return settings, true
		}
	}
	hint := "Add docs to the site first."
	if ids != nil {
		hint = "Give --collection one of: " + strings.Join(ids, ", ") + "."
	}
	diags.Add(diag.InvalidValue, diag.Position{File: c.File}, fmt.Sprintf("there are no docs with the id %q", cmp.Or(id, config.DefaultID)), hint)
	return config.Docs{}, false
}

// cutter plans the files of a new version.
type cutter struct {
	tree     *source.Tree
	settings config.Docs
	name     string
	diags    *diag.List
	changes  []change
}

// apiFiles gives the name in the site of each file of the docs' OpenAPI descriptions, by the name of its copy in a version.
func (c *cutter) apiFiles(site *config.Config) map[string]string {
	files := map[string]string{}
	for _, settings := range site.OpenAPI {
		if settings.Root != c.settings.Path.Value {
			continue
		}
		below, _ := source.Below(settings.Root, settings.Path.Value)
		var found diag.List
		api := spec.Read(c.tree, settings.Spec.Value, settings.Spec.At, &found)
		if api == nil || found.HasErrors() {
			*c.diags = append(*c.diags, found...)
			continue
		}
		for _, name := range api.Files {
			files[path.Join(below, openapi.CopyDir, name)] = name
		}
	}
	return files
}

func (c *cutter) addDocs(apiFiles map[string]string) {
	dir := c.settings.Path
	at := cmp.Or(dir.At, diag.Position{File: dir.Value})
	switch {
	case dir.Value == ".":
		c.diags.Add(diag.InvalidValue, at, "the docs are the whole site folder, which would hold its own versions", "Move the docs into a folder first.")
	case len(apiFiles) == 0 && len(discover.Find(c.tree, dir.Value, c.settings.Patterns, content.IsMarkdown, c.diags)) == 0:
		c.diags.Add(diag.NoContent, at, fmt.Sprintf("the folder %s holds no docs", dir.Value), "Write the docs before you cut a version of them.")
	default:
		c.addCopy(dir.Value, c.settings.VersionDir(c.name), apiFiles)
	}
}

// addCopy copies a folder, and with it further files of the site, by the names that they get there.
func (c *cutter) addCopy(from, to string, files map[string]string) {
	isLitter := func(relative string, _ bool) bool {
		return slices.Contains([]string{".git", "node_modules", ".DS_Store"}, path.Base(relative))
	}
	for _, relative := range c.tree.Walk(from, isLitter, c.diags) {
		files[relative] = cmp.Or(files[relative], path.Join(from, relative))
	}
	if len(files) == 0 {
		return
	}
	c.changes = append(c.changes, change{to, func(place string) error {
		for relative, name := range files {
			if err := c.copyFile(name, filepath.Join(place, filepath.FromSlash(relative))); err != nil {
				return err
			}
		}
		return nil
	}})
}

func (c *cutter) copyFile(name, place string) error {
	original, err := c.tree.Open(name)
	if err != nil {
		return err
	}
	defer original.Close()
	if err := os.MkdirAll(filepath.Dir(place), 0o777); err != nil {
		return err
	}
	copied, err := os.Create(place)
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, original)
	return errors.Join(err, copied.Close())
}

func (c *cutter) addSidebars() {
	var found diag.List
	file, isGenerated := docs.SidebarsFile(c.tree, c.settings, config.CurrentVersion, &found)
	for _, d := range found {
		// A build goes on without sidebars that it cannot read, but a version would keep that loss.
		d.Level = diag.Error
		*c.diags = append(*c.diags, d)
	}
	// A released version without a file has no sidebar, so the generated one is written out.
	sidebars := object{{"defaultSidebar", []any{object{{"type", "autogenerated"}, {"dirName", "."}}}}}
	if !isGenerated {
		sidebars = nil
	}
	if file != "" {
		sidebars = readObject(c.tree, file, c.diags)
	}
	if len(sidebars) > 0 {
		c.changes = append(c.changes, jsonFile(c.settings.SidebarsStem(c.name)+".json", sidebars))
	}
}

func (c *cutter) addTranslations(l *locale.Locale) {
	id := c.settings.ID.Value
	from, to := l.DocsDir(id, config.CurrentVersion), l.DocsDir(id, c.name)
	c.addCopy(from, to, map[string]string{})
	// That label is the translation of "Next".
	labels := slices.DeleteFunc(readObject(c.tree, from+".json", c.diags), func(m member) bool { return m.key == "version.label" })
	if len(labels) > 0 {
		c.changes = append(c.changes, jsonFile(to+".json", labels))
	}
}

// list returns the collection's versions.json with the new version first.
func (c *cutter) list() change {
	file, names := c.settings.Prefixed("versions.json"), []string{c.name}
	var released []config.Text
	if c.tree.Exists(file) {
		yamldata.DecodeFile(c.tree, file, &released, c.diags)
	}
	for _, name := range released {
		if names = append(names, name.Value); strings.EqualFold(name.Value, c.name) {
			c.diags.Add(diag.InvalidValue, name.At, fmt.Sprintf("there is a version %q already", name.Value), "Give the new one another name.")
		}
	}
	return jsonFile(file, names)
}
