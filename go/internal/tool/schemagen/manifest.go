package main

import (
	"encoding"
	"log"
	"reflect"

	"github.com/invopop/jsonschema"

	"github.com/octavo-docs/octavo/go/manifest"
)

// files lists the types that are a whole file. It is the root of the schema.
type files struct {
	Site     manifest.Site        `json:"site"`
	Page     manifest.Page        `json:"page"`
	Sidebar  manifest.SidebarFile `json:"sidebar"`
	Version  manifest.VersionFile `json:"version"`
	List     manifest.ListFile    `json:"list"`
	Messages manifest.Messages    `json:"messages"`
	Routes   manifest.RouteList   `json:"routes"`
	App      manifest.App         `json:"app"`
	// APIRequest is no file, but lies in the body of a page.
	APIRequest manifest.APIRequest `json:"apiRequest"`
}

var unions = map[reflect.Type][]any{
	reflect.TypeFor[manifest.Node](): {
		manifest.HTML{}, manifest.Text{}, manifest.Element{}, manifest.Component{},
	},
	reflect.TypeFor[manifest.SidebarItem](): {
		manifest.SidebarLink{}, manifest.SidebarCategory{}, manifest.SidebarHTML{}, manifest.SidebarChunk{},
	},
	reflect.TypeFor[manifest.Page](): {
		manifest.DocPage{}, manifest.CategoryPage{}, manifest.DocTagsPage{}, manifest.DocTagPage{},
		manifest.PostPage{}, manifest.BlogListPage{}, manifest.BlogArchivePage{}, manifest.BlogTagsPage{},
		manifest.BlogTagPage{}, manifest.BlogAuthorsPage{}, manifest.BlogAuthorPage{},
		manifest.MarkdownPage{}, manifest.AppPage{}, manifest.RedirectPage{},
	},
}

func manifestSchema() *jsonschema.Schema {
	reflector := withComments(&jsonschema.Reflector{Anonymous: true, Mapper: mapUnions}, "manifest")
	root := reflector.Reflect(files{})
	for union, members := range unions {
		definition := &jsonschema.Schema{Description: reflector.CommentMap[union.PkgPath()+"."+union.Name()]}
		for _, member := range members {
			schema := reflector.Reflect(member)
			definition.OneOf = append(definition.OneOf, &jsonschema.Schema{Ref: schema.Ref})
			for name, nested := range schema.Definitions {
				root.Definitions[name] = nested
			}
		}
		root.Definitions[union.Name()] = definition
	}

	schema := root.Definitions["files"]
	delete(root.Definitions, "files")
	schema.Version, schema.Title, schema.Definitions = root.Version, "ManifestFiles", root.Definitions
	formatVersion, _ := schema.Definitions["Site"].Properties.Get("formatVersion")
	formatVersion.Const = manifest.FormatVersion
	return schema
}

// mapUnions turns a union into a reference, and the tag of its member into a constant.
func mapUnions(t reflect.Type) *jsonschema.Schema {
	if _, ok := unions[t]; ok {
		return &jsonschema.Schema{Ref: "#/$defs/" + t.Name()}
	}
	if t.Kind() != reflect.Struct || t.NumField() > 0 {
		return nil
	}
	name, err := reflect.Zero(t).Interface().(encoding.TextMarshaler).MarshalText()
	if err != nil {
		log.Fatal(err)
	}
	return &jsonschema.Schema{Type: "string", Const: string(name)}
}
