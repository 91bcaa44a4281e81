package manifest

// Collection is a folder of docs and its versions.
type Collection struct {
	ID   string `json:"id"`
	Path string `json:"path"`
	// Versions are listed newest first.
	Versions []Version `json:"versions"`
}

// Version is one version of a collection.
type Version struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// IsLast marks the version that readers get by default.
	IsLast    bool   `json:"isLast"`
	Path      string `json:"path"`
	MainDocID string `json:"mainDocId"`
	// MainPath leads to the main doc. A version with only unlisted docs has none, and gives the base URL.
	MainPath  string `json:"mainPath"`
	Banner    string `json:"banner,omitempty" jsonschema:"enum=unreleased,enum=unmaintained"`
	Badge     bool   `json:"badge,omitempty"`
	ClassName string `json:"className,omitempty"`
	// Sidebars gives the first page of each sidebar, by name.
	Sidebars map[string]Link `json:"sidebars"`
	// File is the address of its VersionFile.
	File string `json:"file"`
}

// VersionFile lists the docs of a version. It grows with the site, so no page needs it.
type VersionFile struct {
	// Docs leaves out unlisted docs, since the file is served.
	Docs []DocEntry `json:"docs"`
	// DraftIDs is part of the format, and is written empty for the same reason.
	DraftIDs []string `json:"draftIds"`
}

// DocEntry is a doc in a VersionFile.
type DocEntry struct {
	ID      string `json:"id"`
	Path    string `json:"path"`
	Sidebar string `json:"sidebar,omitempty"`
}

// DocsPlace tells where in the docs a page stands.
type DocsPlace struct {
	Collection  string       `json:"collection"`
	Version     string       `json:"version"`
	Sidebar     *SidebarRef  `json:"sidebar,omitempty"`
	Breadcrumbs []Breadcrumb `json:"breadcrumbs,omitempty"`
	Previous    *Link        `json:"previous,omitempty"`
	Next        *Link        `json:"next,omitempty"`
	// Alternates gives the path of the same page in other versions, by version name.
	Alternates map[string]string `json:"alternates,omitempty"`
	// AlternatesFile is the address of a ListFile with every version, if Alternates has only the newest and the default one.
	AlternatesFile string `json:"alternatesFile,omitempty"`
}

// Place returns p. Test for this method to find the pages that belong to docs.
func (p *DocsPlace) Place() *DocsPlace { return p }

// Breadcrumb is a step from a sidebar's root to a page. The last one is the page itself.
type Breadcrumb struct {
	Label string `json:"label"`
	Href  string `json:"href,omitempty"`
}

// Card stands for a doc, link or category in a list.
type Card struct {
	Label       string `json:"label"`
	Href        string `json:"href"`
	Description string `json:"description,omitempty"`
	// Count is the number of items in a category.
	Count int `json:"count,omitempty"`
}

// DocPage is a doc.
type DocPage struct {
	Kind tag[DocPage] `json:"kind"`
	PageMeta
	DocsPlace
	Article
	ID string `json:"id"`
}

// CategoryPage is the generated index of a sidebar category.
type CategoryPage struct {
	Kind tag[CategoryPage] `json:"kind"`
	PageMeta
	DocsPlace
	Cards []Card `json:"cards"`
}

// DocTagsPage lists the tags of a docs version.
type DocTagsPage struct {
	Kind tag[DocTagsPage] `json:"kind"`
	PageMeta
	DocsPlace
	Tags []Tag `json:"tags"`
}

// DocTagPage lists the docs that carry a tag.
type DocTagPage struct {
	Kind tag[DocTagPage] `json:"kind"`
	PageMeta
	DocsPlace
	Tag         Tag    `json:"tag"`
	AllTagsPath string `json:"allTagsPath"`
	Cards       []Card `json:"cards"`
}

func (DocPage) variantName() string      { return "doc" }
func (CategoryPage) variantName() string { return "category" }
func (DocTagsPage) variantName() string  { return "docTags" }
func (DocTagPage) variantName() string   { return "docTag" }
