package spec

import (
	"fmt"
	"log/slog"
	"regexp"

	bundled "github.com/pb33f/go-yaml"
	"github.com/pb33f/libopenapi/datamodel"
	v3 "github.com/pb33f/libopenapi/datamodel/low/v3"
	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
)

// Read reads the description in a file, which the site names at a position. It returns nil if no page can be made of it.
func Read(tree *source.Tree, name string, at diag.Position, diags *diag.List) *API {
	read := &files{tree: tree, diags: diags, byName: map[string]*file{}, members: map[*yaml.Node]map[string]*yaml.Node{}, names: map[*yaml.Node]*suggest.Index{}}
	before := len(*diags)
	main := read.open(name, at)
	if main == nil || main.root == nil && len(*diags) > before {
		return nil
	}
	root := node{main.root, main}
	version := checkVersion(root, diags)
	if version == 0 {
		return nil
	}
	b := &bundler{
		files: read, root: root, components: map[string]*bundled.Node{}, keys: map[component]string{},
		schemaNames: map[string]string{}, targets: map[*yaml.Node]referred{},
	}
	info := &datamodel.SpecInfo{VersionNumeric: version, RootNode: &bundled.Node{Kind: bundled.DocumentNode, Content: []*bundled.Node{b.document()}}}
	document, err := v3.CreateDocumentFromConfig(info, &datamodel.DocumentConfiguration{
		SkipCircularReferenceCheck: true, SkipMetadataCollection: true, Logger: slog.New(slog.DiscardHandler),
	})
	if err != nil {
		diags.Add(diag.InternalError, root.at(), fmt.Sprintf("reading %s failed: %v", name, err), "This is a fault in Octavo. Please report it, with the file.")
		return nil
	}
	api := newConverter(b, document).api()
	api.At, api.Files, api.Key = root.at(), read.order, read.key
	return api
}

var supportedVersion = regexp.MustCompile(`^3\.([01])(\.|$)`)

// checkVersion returns 3.0 or 3.1, or reports why the file is neither and returns 0.
func checkVersion(root node, diags *diag.List) float32 {
	declared := root.get("openapi")
	switch match := supportedVersion.FindStringSubmatch(declared.text()); {
	case root.get("swagger").Node != nil:
		diags.Add(diag.InvalidOpenAPI, root.get("swagger").at(), "this file is Swagger 2, and only OpenAPI 3.0 and 3.1 are read",
			fmt.Sprintf("Convert it with `npx swagger2openapi %s --outfile openapi.yaml`, and name that file in octavo.yaml.", root.file.name))
	case declared.Node == nil:
		diags.Add(diag.InvalidOpenAPI, diag.Position{File: root.file.name, Line: 1, Column: 1}, "this file is no OpenAPI description, since it has no openapi key",
			"Name the main file of the description, which starts with a line such as `openapi: 3.1.0`.")
	case match == nil:
		diags.Add(diag.InvalidOpenAPI, declared.at(), fmt.Sprintf("this file is OpenAPI %q, and only 3.0 and 3.1 are read", declared.text()),
			"Export it as one of those, such as 3.1.0.")
	case root.get("paths").Node == nil && (match[1] == "0" || root.get("webhooks").Node == nil && root.get("components").Node == nil):
		diags.Add(diag.InvalidOpenAPI, root.at(), `this description has no "paths"`, "Add its operations, or `paths: {}` for none.")
	case match[1] == "0":
		return 3.0
	default:
		return 3.1
	}
	return 0
}
