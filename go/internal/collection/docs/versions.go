package docs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/article"
	"github.com/octavo-docs/octavo/go/internal/collection/openapi"
	"github.com/octavo-docs/octavo/go/internal/collection/sidebars"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
	"github.com/octavo-docs/octavo/go/manifest"
)

const current = config.CurrentVersion

// readVersions lists the versions to publish, newest first, without their docs.
func (b *builder) readVersions() (versions []*versionBuilder) {
	settings, names := b.settings, b.versionNames()
	last := slices.Index(names, settings.LastVersion.Value)
	if last < 0 {
		last = max(0, slices.IndexFunc(names, func(name string) bool { return name != current }))
	}
	for i, name := range names {
		own := settings.Versions[name]
		v := &versionBuilder{builder: b, Version: &Version{dir: settings.VersionDir(name)}, noIndex: own.NoIndex}
		translatedDir := b.locale.DocsDir(b.id, name)
		v.folder, v.labels = b.locale.Overlay(v.dir, translatedDir, b.diags), b.locale.Labels(translatedDir+".json", b.diags)
		label, segment, banner := name, name, "unmaintained"
		if name == current {
			label, segment = b.locale.Catalog.Text("octavo.docs.nextVersion"), "next"
		}
		if i < last {
			banner = "unreleased"
		} else if i == last {
			segment, banner = "", ""
		}
		if banner = cmp.Or(own.Banner, banner); banner == "none" {
			banner = ""
		}
		v.base = route.Join(settings.RouteBasePath, own.Path.Or(segment))
		v.Version.Version = manifest.Version{
			Name: name, Label: v.labels.Translate("version.label", cmp.Or(own.Label, label)), IsLast: i == last, Path: b.locale.Style.Path(v.base),
			Banner: banner, Badge: own.Badge.Or(len(names) > 1), ClassName: own.ClassName,
			File: "versions/" + b.id + "/" + name + ".json",
		}
		versions = append(versions, v)
	}
	return versions
}

func (b *builder) versionNames() (names []string) {
	settings := b.settings
	var released []config.Text
	list := settings.Prefixed("versions.json")
	if b.reader.Tree.Exists(list) {
		d, root := yamldata.OpenFilled(b.reader.Tree, list, "Write [] for no versions.", b.diags)
		d.Decode(root, &released)
	}
	if settings.IncludeCurrentVersion && b.hasFolder(settings.Path.Value) {
		names = []string{current}
	}
	known := []string{current}
	for _, name := range released {
		switch dir := settings.VersionDir(name.Value); {
		case name.Value == "" || strings.ContainsAny(name.Value, `/\<>:"|?*`) || slices.Contains(known, name.Value):
			b.diags.Add(diag.InvalidValue, name.At, fmt.Sprintf("%q cannot name a version here", name.Value),
				"A version is listed once, and its name must be able to stand in a folder's.")
		case settings.DisableVersioning, settings.OnlyIncludeVersions != nil && !includes(settings.OnlyIncludeVersions, name.Value):
		case !b.hasFolder(dir):
			b.diags.Add(diag.UnknownVersion, name.At, fmt.Sprintf("the version %q has no folder %s", name.Value, dir),
				"Add the folder, or take the version out of "+list+".")
		default:
			names = append(names, name.Value)
		}
		known = append(known, name.Value)
	}
	if settings.OnlyIncludeVersions != nil {
		names = slices.DeleteFunc(names, func(name string) bool { return !includes(settings.OnlyIncludeVersions, name) })
	}

	b.checkFolder(names)

	mentioned := slices.Clone(settings.OnlyIncludeVersions)
	for name, own := range settings.Versions {
		mentioned = append(mentioned, config.Text{Value: name, At: cmp.Or(own.At, b.settings.At)})
	}
	if settings.LastVersion.IsSet() {
		mentioned = append(mentioned, settings.LastVersion)
	}
	for _, name := range mentioned {
		if !slices.Contains(known, name.Value) {
			b.diags.Add(diag.UnknownVersion, name.At, fmt.Sprintf("there is no version %q", name.Value), suggest.Hint(name.Value, known))
		}
	}
	return names
}

// hasFolder counts one that only the pages of an API appear in.
func (b *builder) hasFolder(dir string) bool {
	return b.reader.Tree.IsDir(dir) || b.apis.IsConfiguredIn(dir)
}

// VersionNames lists the versions that Load publishes. It is Load that reports what is wrong with them.
func VersionNames(settings config.Docs, reader *article.Reader, apis *openapi.Set) []string {
	return (&builder{settings: settings, reader: reader, apis: apis, diags: &diag.List{}}).versionNames()
}

// checkFolder reports a docs folder that is missing although the site has settings, sidebars or versions for it.
func (b *builder) checkFolder(versions []string) {
	dir := b.settings.Path
	isPublished := b.settings.IncludeCurrentVersion && (b.settings.OnlyIncludeVersions == nil || includes(b.settings.OnlyIncludeVersions, current))
	hasSidebars := b.settings.UsesRootSidebars && b.reader.Tree.First("sidebars.yaml", "sidebars.yml", "sidebars.json") != ""
	switch isExpected := dir.IsSet() || len(versions) == 0 && (b.settings.At.File != "" || hasSidebars); {
	case isPublished && isExpected && !b.hasFolder(dir.Value):
		source.ReportNoFolder(b.reader.Tree, b.diags, cmp.Or(dir.At, b.settings.At, diag.Position{File: dir.Value}), dir.Value, "For a site without docs, write `docs: false` in octavo.yaml.")
	case len(versions) == 0 && !isPublished:
		b.diags.Add(diag.NoContent, b.settings.At, "these settings leave no version of the docs to publish",
			"Include a version, or write `docs: false` for a site without docs.")
	}
}

func includes(list []config.Text, name string) bool {
	return slices.ContainsFunc(list, func(text config.Text) bool { return text.Value == name })
}

// SidebarsFile returns the file that defines a version's sidebars. Without one, isGenerated tells whether the
// version has the sidebar that follows its folders, or none.
func SidebarsFile(tree *source.Tree, settings config.Docs, version string, diags *diag.List) (file string, isGenerated bool) {
	stem, setting := "sidebars", settings.Sidebars
	if version != current {
		stem, setting = settings.SidebarsStem(version), yamldata.Switch[string]{On: true}
	} else if !setting.On || setting.Value == "" && !settings.UsesRootSidebars {
		return "", setting.On
	}
	file = cmp.Or(setting.Value, tree.First(stem+".yaml", stem+".yml", stem+".json"))
	script := tree.First(stem+".js", stem+".ts", stem+".mjs", stem+".cjs")
	switch {
	case file != "" && !tree.Exists(file):
		diags.Add(diag.InvalidValue, setting.At, fmt.Sprintf("there is no sidebars file %q", file), "Name a YAML or JSON file in the site folder.")
	case file != "" && !strings.HasSuffix(file, "js") && !strings.HasSuffix(file, "ts"):
		return file, false
	case file != "" || script != "":
		diags.Add(diag.NeedsImport, diag.Position{File: cmp.Or(file, script)}, "these sidebars are code, which is not run, so the sidebar follows the folders",
			"Run `octavo import` on the site folder to convert them to data.")
	case version != current:
		return "", false
	}
	return "", true
}

func (v *versionBuilder) sidebarDefinitions() []sidebars.Definition {
	switch file, isGenerated := SidebarsFile(v.reader.Tree, v.settings, v.Name, v.diags); {
	case file != "":
		return sidebars.Read(v.reader.Tree, file, v.idPrefix(), v.diags)
	case isGenerated:
		return sidebars.Default()
	}
	return nil
}

// idPrefix is what Docusaurus 2 wrote before the ids and sidebar names of the version.
func (v *versionBuilder) idPrefix() string { return "version-" + v.Name + "/" }
