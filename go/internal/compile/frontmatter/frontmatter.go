// Package frontmatter decodes the front matter of docs, posts and pages.
package frontmatter

import (
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Kind is the kind of page that a file becomes. Each kind has keys of its own, which mean nothing
// in the others.
type Kind uint8

// The kinds.
const (
	DocKind Kind = iota
	PostKind
	PageKind
	// ImportedKind is a file that the site's code imports as a component.
	ImportedKind
)

// Fields is the front matter of a file.
type Fields struct {
	Common
	Doc     Doc
	Post    Post
	Landing Landing
	// All holds every key, known or not.
	All yamldata.Object

	Draft, Unlisted bool
	// Unclear is set, with an error, when the author may have meant to hide the page. It is then a draft.
	Unclear      bool
	Misspellings []Misspelling
}

// Common holds the keys of every kind of page.
type Common struct {
	Title       yamldata.Field[string]  `yaml:"title"`
	Description yamldata.Field[string]  `yaml:"description"`
	Slug        yamldata.Field[string]  `yaml:"slug"`
	Keywords    yamldata.Commas[string] `yaml:"keywords"`
	Image       yamldata.Field[string]  `yaml:"image"`
	Tags        yamldata.Commas[Tag]    `yaml:"tags"`
	HideTitle   bool                    `yaml:"hide_title"`
	HideTOC     bool                    `yaml:"hide_table_of_contents"`
	TOCMinLevel yamldata.Field[int]     `yaml:"toc_min_heading_level"`
	TOCMaxLevel yamldata.Field[int]     `yaml:"toc_max_heading_level"`
	EditURL     yamldata.Field[string]  `yaml:"custom_edit_url"`
	LastUpdate  LastUpdate              `yaml:"last_update"`
	Search      Search                  `yaml:"search"`
	// SidebarLabel also names a post among the recent ones.
	SidebarLabel string `yaml:"sidebar_label"`
}

// Doc holds the keys of docs.
type Doc struct {
	ID                  yamldata.Field[string]  `yaml:"id"`
	SidebarPosition     yamldata.Field[float64] `yaml:"sidebar_position"`
	SidebarClassName    string                  `yaml:"sidebar_class_name"`
	SidebarIcon         Icon                    `yaml:"sidebar_icon"`
	SidebarBadge        Badge                   `yaml:"sidebar_badge"`
	SidebarCustomProps  yamldata.Object         `yaml:"sidebar_custom_props"`
	DisplayedSidebar    yamldata.Field[string]  `yaml:"displayed_sidebar"`
	PaginationPrev      yamldata.Field[string]  `yaml:"pagination_prev"`
	PaginationNext      yamldata.Field[string]  `yaml:"pagination_next"`
	PaginationLabel     string                  `yaml:"pagination_label"`
	ParseNumberPrefixes yamldata.Field[bool]    `yaml:"parse_number_prefixes"`
}

// LastUpdate overrides what history says of a file.
type LastUpdate struct {
	Author string `yaml:"author"`
	Date   Date   `yaml:"date"`
}

// DecodeYAML implements yamldata.Unmarshaler.
func (u *LastUpdate) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	d.DecodeFields(withKeysOf(u, node), u)
}

// Tag is a key of tags.yml or a label, or a label with its permalink.
type Tag struct {
	At        diag.Position
	Label     string `yaml:"label" jsonschema:"required"`
	Permalink string `yaml:"permalink"`
	// InRoute is the label as a route is made from it.
	InRoute string
}

// DecodeYAML implements yamldata.Unmarshaler.
func (t *Tag) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	if node.Kind == yaml.ScalarNode {
		t.At, t.Label, t.InRoute = d.At(node), strings.TrimSpace(node.Value), throughJavaScript(node)
		return
	}
	d.DecodeFields(withKeysOf(t, node), t)
	t.InRoute = t.Label
}

// withKeysOf leaves out of a mapping the keys that target lacks, which are the author's data.
func withKeysOf(target any, node *yaml.Node) *yaml.Node {
	if node.Kind != yaml.MappingNode {
		return node
	}
	known, keys := *node, yamldata.Keys(target)
	known.Content = nil
	for key, value := range yamldata.Pairs(node) {
		if slices.Contains(keys, key.Value) {
			known.Content = append(known.Content, key, value)
		}
	}
	return &known
}

// Decode decodes the front matter of a file, given its whole text.
func Decode(kind Kind, file string, text []byte, diags *diag.List) (fields Fields) {
	block := Find(text)
	if d, root := block.parse(file, text, diags); root != nil {
		fields.decode(kind, d, root)
		fields.Search.Boost = CheckBoost(fields.Search.Boost, diags)
		CheckHeadingLevels(fields.TOCMinLevel, fields.TOCMaxLevel, diags)
	} else {
		fields.Unclear = slices.ContainsFunc(strings.Split(string(text[block.Start:block.End]), "\n"), isHidingLine)
	}
	if reportMisplaced(file, text, block.Body, diags) {
		fields.Unclear = true
	}
	if fields.Unclear {
		fields.Draft, fields.Unlisted = true, false
	}
	return fields
}

// decode gives each part its own keys. Other keys are the author's data.
func (f *Fields) decode(kind Kind, d *yamldata.Decoder, root *yaml.Node) {
	d.Decode(root, &f.All)
	targets := []any{&f.Common}
	switch kind {
	case DocKind:
		targets = append(targets, &f.Doc)
	case PostKind:
		targets = append(targets, &f.Post)
	}
	if kind != PostKind {
		d.Decode(withKeysOf(&f.Landing, root), &f.Landing)
	}
	known := []string{"draft", "unlisted"}
	for _, target := range targets {
		d.Decode(withKeysOf(target, root), target)
		known = append(known, yamldata.Keys(target)...)
	}
	f.decodeVisibility(d, root)
	f.respellNumbers(root)
	f.Misspellings = misspellings(d, root, known)
}

// CheckHeadingLevels checks the bounds of a table of contents.
func CheckHeadingLevels(lowest, highest yamldata.Field[int], diags *diag.List) {
	for _, level := range []yamldata.Field[int]{lowest, highest} {
		if value := level.Or(2); value < 2 || value > 6 {
			diags.Add(diag.InvalidValue, level.At, fmt.Sprintf("there is no heading level %d in a table of contents", value), "Use a level from 2 to 6.")
			return
		}
	}
	if lowest.Or(2) > highest.Or(6) {
		diags.Add(diag.InvalidValue, lowest.At, "the minimum heading level is above the maximum", "Exchange the two.")
	}
}
