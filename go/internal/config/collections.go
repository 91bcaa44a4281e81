package config

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Patterns selects the files of a folder that become pages.
type Patterns struct {
	// Glob patterns of the only files to read. One that starts with "!" narrows those before it.
	Include []Text `yaml:"include"`
	// Glob patterns of files to leave out, besides those whose name or folder starts with "_" or ".".
	Exclude []Text `yaml:"exclude"`
}

// Pages tells how src/pages is read.
type Pages struct {
	Patterns
	MarkdownPlugins
}

// Collection holds the keys that docs and blog share.
type Collection struct {
	// At is unset for the collection that a site has without asking.
	At diag.Position `yaml:"-"`
	// Tells it from the site's other docs, or its other blogs. It names its files of versions and translations.
	ID Text `yaml:"id"`
	// The folder that holds the files.
	Path Text `yaml:"path"`
	// Where the pages are served, below the base URL. "/" serves them at the root.
	RouteBasePath string `yaml:"routeBasePath"`
	Patterns
	// Where a page is edited: a prefix for its file's name, or a template with {path}, {docPath}, {version} and {locale}.
	EditURL string `yaml:"editUrl"`
	// Makes the edit link of a translated page lead to the translation.
	EditLocalizedFiles bool `yaml:"editLocalizedFiles"`
	// Shows the date of the file's last commit. A shallow clone, or git's refusal, gives a warning.
	ShowLastUpdateTime bool `yaml:"showLastUpdateTime"`
	// Shows the author of the file's last commit.
	ShowLastUpdateAuthor bool `yaml:"showLastUpdateAuthor"`
	// Where tag pages are served, below routeBasePath.
	TagsBasePath string `yaml:"tagsBasePath"`
	MarkdownPlugins
}

// Docs tells how docs are read and served.
type Docs struct {
	Collection
	// The YAML or JSON file that defines the sidebars, or false for none. By default sidebars.yaml or sidebars.json.
	Sidebars yamldata.Switch[string] `yaml:"sidebars"`
	// UsesRootSidebars tells that a sidebars file in the site folder is this collection's without being named.
	UsesRootSidebars bool `yaml:"-"`
	// Whether categories can be folded, unless they say otherwise.
	SidebarCollapsible bool `yaml:"sidebarCollapsible"`
	// Whether categories start folded, unless they say otherwise.
	SidebarCollapsed bool `yaml:"sidebarCollapsed"`
	// Shows the way to a page above its title.
	Breadcrumbs bool `yaml:"breadcrumbs"`
	// Whether a prefix such as "02-" is cut from names and gives their order.
	NumberPrefixes bool `yaml:"numberPrefixes"`
	// Makes the edit link of an older version lead to the current one's file.
	EditCurrentVersion bool `yaml:"editCurrentVersion"`
	// The version that is served without a prefix. By default the newest release. The docs folder is called "current".
	LastVersion Text `yaml:"lastVersion"`
	// Whether the docs folder itself is published, as the version "current".
	IncludeCurrentVersion bool `yaml:"includeCurrentVersion"`
	// Publishes only these versions.
	OnlyIncludeVersions []Text `yaml:"onlyIncludeVersions"`
	// Leaves out every version but the current one.
	DisableVersioning bool `yaml:"disableVersioning"`
	// Settings for each version, by name.
	Versions map[string]Version `yaml:"versions"`
}

// Version holds the settings of one docs version.
type Version struct {
	At diag.Position `yaml:"-"`
	// Its name in the version dropdown.
	Label string `yaml:"label"`
	// Where it is served, below routeBasePath.
	Path Text `yaml:"path"`
	// The notice above its pages.
	Banner string `yaml:"banner" jsonschema:"enum=none,enum=unreleased,enum=unmaintained"`
	// Shows its label above each page's title.
	Badge yamldata.Field[bool] `yaml:"badge"`
	// A class for its pages.
	ClassName string `yaml:"className"`
	// Asks search engines to leave it out.
	NoIndex bool `yaml:"noIndex"`
}

// Blog tells how the blog is read and served.
type Blog struct {
	Collection
	// The title of the list of posts.
	Title string `yaml:"title"`
	// The description of the list of posts.
	Description string `yaml:"description"`
	// How many posts one page of a list has.
	PostsPerPage Count `yaml:"postsPerPage"`
	// How many recent posts stand beside each page. 0 shows none.
	SidebarCount Count `yaml:"sidebarCount"`
	// The title above the recent posts.
	SidebarTitle string `yaml:"sidebarTitle"`
	// Shows how long a post takes, at 200 words a minute.
	ShowReadingTime bool `yaml:"showReadingTime"`
	// Where the archive is served, or false for none.
	ArchiveBasePath yamldata.Switch[string] `yaml:"archiveBasePath"`
	// Where the later pages of a list are served.
	PageBasePath string `yaml:"pageBasePath"`
	// Where the pages of authors are served.
	AuthorsBasePath string `yaml:"authorsBasePath"`
	// The file of authors, in the blog's folder.
	AuthorsMapPath string `yaml:"authorsMapPath"`
	// The feeds, or false for none.
	Feeds yamldata.Switch[Feeds] `yaml:"feeds"`
}

// Feeds tells which feeds the blog has.
type Feeds struct {
	// The formats that are written.
	Types []string `yaml:"types" jsonschema:"enum=rss,enum=atom,enum=json"`
	// How many posts a feed has.
	Limit Count `yaml:"limit"`
	// The feed's title.
	Title string `yaml:"title"`
	// The feed's description.
	Description string `yaml:"description"`
	// The feed's copyright notice.
	Copyright string `yaml:"copyright"`
}

// Count is a number of posts, or ALL.
type Count int

const all Count = 1<<31 - 1

// DecodeYAML implements yamldata.Unmarshaler.
func (c *Count) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	number := int(all)
	if !strings.EqualFold(node.Value, "all") {
		d.Decode(node, &number)
	}
	if number < 0 {
		d.Mismatch(node, "ALL or a number that is not negative")
		return
	}
	*c = Count(number)
}
