package config

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/discover/glob"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// DefaultID names a collection that is given no id.
const DefaultID = "default"

// DocsList is the docs collections of a site.
type DocsList []Docs

// BlogList is the blogs of a site.
type BlogList []Blog

func defaultDocs() Docs {
	return Docs{
		Collection:            Collection{ID: Text{Value: DefaultID}, Path: Text{Value: "docs"}, RouteBasePath: "docs", TagsBasePath: "tags"},
		Sidebars:              on(""),
		SidebarCollapsible:    true,
		SidebarCollapsed:      true,
		Breadcrumbs:           true,
		NumberPrefixes:        true,
		IncludeCurrentVersion: true,
	}
}

func defaultBlog() Blog {
	return Blog{
		Collection:      Collection{ID: Text{Value: DefaultID}, Path: Text{Value: "blog"}, RouteBasePath: "blog", TagsBasePath: "tags"},
		Title:           "Blog",
		PostsPerPage:    10,
		SidebarCount:    5,
		SidebarTitle:    "Recent posts",
		ShowReadingTime: true,
		ArchiveBasePath: on("archive"),
		PageBasePath:    "page",
		AuthorsBasePath: "authors",
		AuthorsMapPath:  "authors.yml",
		Feeds:           on(Feeds{Types: []string{"rss", "atom"}, Limit: 20}),
	}
}

// DecodeYAML implements yamldata.Unmarshaler.
func (l *DocsList) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	*l = decodeCollections(d, node, defaultDocs)
}

// DecodeYAML implements yamldata.Unmarshaler.
func (l *BlogList) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	*l = decodeCollections(d, node, defaultBlog)
}

// decodeCollections reads true, false, one collection or a list of them.
func decodeCollections[T any](d *yamldata.Decoder, node *yaml.Node, defaults func() T) (list []T) {
	items := []*yaml.Node{node}
	if isOn, isBool := yamldata.ParseBool(node); isBool && isOn {
		return []T{defaults()}
	} else if isBool {
		return nil
	} else if node.Kind == yaml.SequenceNode {
		items = node.Content
	}
	for _, item := range items {
		settings := defaults()
		d.Decode(item, &settings)
		list = append(list, settings)
	}
	return list
}

// Prefixed gives the name of a collection's file or folder of versions: versions.json, or api_versions.json.
func (c *Collection) Prefixed(name string) string {
	if c.ID.Value == DefaultID {
		return name
	}
	return c.ID.Value + "_" + name
}

// CurrentVersion names the version that the docs folder itself holds.
const CurrentVersion = "current"

// VersionDir returns the folder of a version.
func (d *Docs) VersionDir(version string) string {
	if version == CurrentVersion {
		return d.Path.Value
	}
	return d.Prefixed("versioned_docs/version-" + version)
}

// SidebarsStem names the sidebars file of a released version, but for its extension.
func (d *Docs) SidebarsStem(version string) string {
	return d.Prefixed("versioned_sidebars/version-" + version + "-sidebars")
}

// checkCollections cleans the names of folders, and drops the collections that cannot be read.
func (c *Config) checkCollections(diags *diag.List) {
	var docs, blogs []*Collection
	for i := range c.Docs {
		own := &c.Docs[i]
		own.Sidebars.Value = cleanName(own.Sidebars.Value, own.Sidebars.At, diags)
		own.UsesRootSidebars = own.ID.Value == DefaultID || len(c.Docs) == 1
		docs = append(docs, &own.Collection)
	}
	for i := range c.Blog {
		own := &c.Blog[i]
		if own.PostsPerPage == 0 {
			diags.Add(diag.InvalidValue, own.At, "blog.postsPerPage cannot be 0", "Use a number from 1 up, or ALL.")
			own.PostsPerPage = all
		}
		blogs = append(blogs, &own.Collection)
	}
	checkSiblings("docs collections", docs, diags)
	checkSiblings("blogs", blogs, diags)
	c.Docs = slices.DeleteFunc(c.Docs, func(own Docs) bool { return own.Path.Value == "" })
	c.Blog = slices.DeleteFunc(c.Blog, func(own Blog) bool { return own.Path.Value == "" })
}

var collectionID = regexp.MustCompile(`^[\w-]+$`)

// checkSiblings checks the collections of one kind. It empties the path of one that must not be read.
func checkSiblings(kind string, list []*Collection, diags *diag.List) {
	ids, routes := map[string]*Collection{}, map[string]*Collection{}
	for _, own := range list {
		own.Path.Value = cleanName(own.Path.Value, own.Path.At, diags)
		glob.NewFilter(own.Include, own.Exclude, diags)
		id, base := strings.ToLower(own.ID.Value), route.Join(own.RouteBasePath, "/")
		switch at := cmp.Or(own.ID.At, own.At); {
		case !collectionID.MatchString(id):
			diags.Add(diag.InvalidValue, at, fmt.Sprintf("%q cannot be the id of a collection", own.ID.Value), "Use letters, digits, - and _.")
			own.Path.Value = ""
		case ids[id] != nil:
			diags.Add(diag.DuplicateID, at, fmt.Sprintf("two %s have the id %q", kind, own.ID.Value),
				fmt.Sprintf("Give this one an id of its own. The other is on line %d.", ids[id].At.Line))
			own.Path.Value = ""
		case routes[base] != nil:
			diags.Add(diag.DuplicateRoute, own.At, fmt.Sprintf("the %s %q and %q are both served at %s", kind, routes[base].ID.Value, own.ID.Value, base),
				"Give this one a routeBasePath of its own.")
		}
		ids[id], routes[base] = cmp.Or(ids[id], own), cmp.Or(routes[base], own)
	}
}
