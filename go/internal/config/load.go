package config

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/discover/glob"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

func on[T any](value T) yamldata.Switch[T] { return yamldata.Switch[T]{On: true, Value: value} }

// Defaults are the settings of a site with no octavo.yaml: those of Docusaurus, wherever it has one.
func Defaults() *Config {
	return &Config{
		Title:             "Documentation",
		TitleDelimiter:    "|",
		Locale:            Locale{Code: Text{Value: "en"}},
		LLMsFullTxt:       true,
		LLMsTxt:           true,
		MarkdownCopies:    true,
		Markdown:          Markdown{Format: "mdx", Emoji: true},
		StaticDirectories: []Text{{Value: "static"}},
		ColorMode:         ColorMode{DefaultMode: "light"},
		Search:            on(Search{PagePath: on("search")}),
		Docs:              DocsList{defaultDocs()},
		Blog:              BlogList{defaultBlog()},
	}
}

// Load reads the configuration of a site. A baseURL that is not empty overrides the file's. What is
// missing or wrong has its default, so that the rest of the site can still be checked.
func Load(tree *source.Tree, baseURL string, diags *diag.List) *Config {
	c := Defaults()
	c.File = "octavo.yaml"
	if file := tree.First(c.File, "octavo.yml"); file != "" {
		c.File = file
		yamldata.DecodeFile(tree, file, c, diags)
	} else if file := tree.First(docusaurusConfigs...); file != "" {
		diags.Add(diag.NeedsImport, diag.Position{File: file}, "this configuration is not read, so the site has default settings",
			"Run `octavo import` on the site folder to convert it to octavo.yaml.")
		// Docusaurus only warns of these, so its sites have them.
		c.Diagnostics = map[string]Text{string(diag.DuplicateRoute): {Value: string(diag.Warning)}}
	}
	if baseURL != "" {
		c.BaseURL = Text{Value: baseURL, At: diag.Position{File: c.File}}
	}
	checkBaseURL(&c.BaseURL, diags)
	checkURL(&c.URL, diags)
	c.checkLocales(diags)
	c.checkCollections(diags)
	c.checkOpenAPI(diags)
	c.checkFiles(diags)
	c.checkDiagnostics(diags)
	c.checkRegexes(diags)
	c.checkAnalytics(diags)
	c.ContentSecurityPolicy.Value.check(diags)
	frontmatter.CheckHeadingLevels(c.TableOfContents.MinHeadingLevel, c.TableOfContents.MaxHeadingLevel, diags)
	return c
}

var docusaurusConfigs = []string{
	"docusaurus.config.js", "docusaurus.config.ts", "docusaurus.config.mjs",
	"docusaurus.config.cjs", "docusaurus.config.mts", "docusaurus.config.cts",
}

// checkFiles cleans every name of a file or folder, and refuses those outside the site.
func (c *Config) checkFiles(diags *diag.List) {
	names := []*Text{&c.App}
	for _, list := range [][]Text{c.StaticDirectories, c.CustomCSS, c.ClientModules} {
		for i := range list {
			names = append(names, &list[i])
		}
	}
	for _, name := range names {
		name.Value = cleanName(name.Value, name.At, diags)
	}

	mounts := make(map[string]Text, len(c.Mounts))
	for name, folder := range c.Mounts {
		if name = cleanName(name, folder.At, diags); name != "" {
			mounts[name] = folder
		}
	}
	c.Mounts = mounts

	glob.NewFilter(c.Pages.Include, c.Pages.Exclude, diags)
}

func cleanName(name string, at diag.Position, diags *diag.List) string {
	if name == "" {
		return ""
	}
	clean := path.Clean(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "@site/"))
	if !fs.ValidPath(clean) {
		source.Report(diags, at, name, source.ErrOutside)
		return ""
	}
	return clean
}

func (c *Config) checkDiagnostics(diags *diag.List) {
	var codes []string
	for _, code := range diag.Codes() {
		codes = append(codes, string(code))
	}
	levels := []string{string(diag.Error), string(diag.Warning), string(diag.Ignore)}
	for code, level := range c.Diagnostics {
		switch {
		case !slices.Contains(codes, code):
			diags.Add(diag.UnknownKey, level.At, fmt.Sprintf("unknown diagnostic code %q", code), suggest.Hint(code, codes))
		case !slices.Contains(levels, level.Value):
			diags.Add(diag.InvalidValue, level.At, fmt.Sprintf("%q is not a level", level.Value), suggest.Hint(level.Value, levels))
		default:
			continue
		}
		delete(c.Diagnostics, code)
	}
}

// Level returns the level that the site gives a diagnostic.
func (c *Config) Level(d diag.Diagnostic) diag.Level {
	return cmp.Or(diag.Level(c.Diagnostics[string(d.Code)].Value), d.Level)
}
