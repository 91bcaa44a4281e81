package config

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// OpenAPI makes docs of the description of an HTTP API.
type OpenAPI struct {
	// The OpenAPI 3.0 or 3.1 file, in YAML or JSON.
	Spec Text `yaml:"spec" jsonschema:"required"`
	// The folder that the pages appear in, such as docs/api. It lies in that of some docs, and need not exist.
	Path Text `yaml:"path" jsonschema:"required"`
	// Whether readers can send a request from a page. On by default.
	TryIt yamldata.Field[bool] `yaml:"tryIt"`
	// Root is the folder of the version of the docs that Path lies in.
	Root string `yaml:"-"`
}

// DocsRootOf returns the folder of the version of some docs that a name lies in, or "".
func (c *Config) DocsRootOf(name string) (root string) {
	for _, docs := range c.Docs {
		if rest, ok := strings.CutPrefix(name, docs.VersionDir("")); ok {
			version, _, _ := strings.Cut(rest, "/")
			return docs.VersionDir(version)
		}
		if _, ok := source.Below(docs.Path.Value, name); ok && len(docs.Path.Value) > len(root) {
			root = docs.Path.Value
		}
	}
	return root
}

// checkOpenAPI cleans the names of files and folders, and drops the entries that have no place.
func (c *Config) checkOpenAPI(diags *diag.List) {
	taken := map[string]Text{}
	for i := range c.OpenAPI {
		own := &c.OpenAPI[i]
		if route.IsExternal(own.Spec.Value) {
			diags.Add(diag.InvalidValue, own.Spec.At, fmt.Sprintf("%q is remote, and nothing is fetched", own.Spec.Value), "Save the file in the site folder, and name that.")
			continue
		}
		own.Spec.Value = cleanName(own.Spec.Value, own.Spec.At, diags)
		if own.Path.Value != "" {
			own.Path.Value = cleanName(path.Join(".", own.Path.Value), own.Path.At, diags)
		}
		root := c.DocsRootOf(own.Path.Value)
		switch other, isTaken := taken[own.Path.Value]; {
		case own.Spec.Value == "" || own.Path.Value == "":
		case root == "":
			hint := "Turn the site's docs on, and name a folder in theirs."
			if len(c.Docs) > 0 {
				hint = fmt.Sprintf("Name a folder such as %s. It need not exist.", path.Join(c.Docs[0].Path.Value, path.Base(own.Path.Value)))
			}
			diags.Add(diag.InvalidValue, own.Path.At, fmt.Sprintf("%q does not lie in the folder of any docs", own.Path.Value), hint)
		case isTaken:
			diags.Add(diag.DuplicateRoute, own.Path.At, fmt.Sprintf("two APIs have the path %q", own.Path.Value),
				fmt.Sprintf("Give this one a folder of its own. The other is on line %d.", other.At.Line))
		default:
			own.Root, taken[own.Path.Value] = root, own.Path
		}
	}
	c.OpenAPI = slices.DeleteFunc(c.OpenAPI, func(own OpenAPI) bool { return own.Root == "" })
}
