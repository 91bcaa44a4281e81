// Package openapi makes docs of OpenAPI descriptions. Package spec reads a description, a Reference names its pages,
// and a writer makes the body of one, as markup and as Markdown at once. Package docs gives them their places.
package openapi

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// CopyDir is the folder, within that of a reference, in which a version or a locale keeps its own copy of the files.
// Each has the name there that the original has in the site.
const CopyDir = "_openapi"

// library holds what the references of all versions and locales share.
type library struct {
	origin string
	// main compiles the description that opens a page, and minor all others.
	main, minor markdown.Snippets
	// snippets holds the markdown.Snippet of each spec.Markdown that has been compiled as a minor one.
	snippets sync.Map
}

// Loader reads the descriptions of a site, each once.
type Loader struct {
	config *config.Config
	tree   *source.Tree
	shared *library
	read   map[string]*spec.API
}

// NewLoader returns the loader of one build.
func NewLoader(c *config.Config, tree *source.Tree, syntax markdown.Options) *Loader {
	return &Loader{c, tree, &library{origin: c.URL.Value, main: markdown.NewSnippets(syntax, true), minor: markdown.NewSnippets(syntax, false)}, map[string]*spec.API{}}
}

// Set is the references of one locale. Once they are added, it is safe for concurrent use.
type Set struct {
	*Loader
	locale *locale.Locale
	// byVersion is keyed by the folder of a version of some docs.
	byVersion map[string][]*Reference
}

// NewSet returns an empty one.
func (l *Loader) NewSet(own *locale.Locale) *Set { return &Set{l, own, map[string][]*Reference{}} }

// Add reads the descriptions that a version of some docs has.
func (s *Set) Add(docs config.Docs, version string, diags *diag.List) {
	dir := docs.VersionDir(version)
	for _, settings := range s.config.OpenAPI {
		file, below := s.fileOf(settings, docs, dir)
		if file == "" {
			continue
		}
		translation := s.locale.Translated(path.Join(s.locale.DocsDir(docs.ID.Value, version), below, CopyDir, settings.Spec.Value))
		if api := s.api(cmp.Or(translation, file), settings.Spec.At, diags); api != nil {
			r := newReference(s.shared, api, settings, dir, below)
			r.IsTranslation, s.byVersion[dir] = translation != "", append(s.byVersion[dir], r)
		}
	}
}

// IsConfiguredIn reports whether the site asks for an API in the folder of a version, which then need not exist.
func (s *Set) IsConfiguredIn(dir string) bool {
	return s != nil && slices.ContainsFunc(s.config.OpenAPI, func(own config.OpenAPI) bool { return own.Root == dir })
}

// fileOf returns the description that a version has for an entry of the configuration, or "", and its folder below the version's.
func (l *Loader) fileOf(settings config.OpenAPI, docs config.Docs, dir string) (file, below string) {
	if settings.Root == dir {
		below, _ = source.Below(dir, settings.Path.Value)
		return settings.Spec.Value, below
	}
	if settings.Root != docs.Path.Value {
		return "", ""
	}
	below, _ = source.Below(settings.Root, settings.Path.Value)
	for _, other := range l.config.OpenAPI {
		if other.Path.Value == path.Join(dir, below) {
			return "", ""
		}
	}
	copies := []string{path.Join(dir, below, CopyDir, settings.Spec.Value)}
	if inDocs, ok := source.Below(settings.Root, settings.Spec.Value); ok {
		copies = append(copies, path.Join(dir, inDocs))
	}
	return l.tree.First(copies...), below
}

func (l *Loader) api(file string, at diag.Position, diags *diag.List) *spec.API {
	if _, isRead := l.read[file]; !isRead {
		l.read[file] = spec.Read(l.tree, file, at, diags)
	}
	return l.read[file]
}

// In lists the references in the folder of a version.
func (s *Set) In(dir string) []*Reference {
	if s == nil {
		return nil
	}
	return s.byVersion[dir]
}

// visibleFrom lists the references of a page's own version and then, since any page may show those, the others of the configuration.
func (s *Set) visibleFrom(page string) (visible []*Reference) {
	page = cmp.Or(s.locale.Originals.Of(page), page)
	own := s.config.DocsRootOf(page)
	visible = append(visible, s.byVersion[own]...)
	for _, docs := range s.config.Docs {
		if dir := docs.Path.Value; dir != own && !strings.HasPrefix(own, docs.VersionDir("")) {
			visible = append(visible, s.byVersion[dir]...)
		}
	}
	return visible
}

// Find implements content.Operations.
func (s *Set) Find(page, file, id string) (found content.Operation) {
	found.Message, found.Hint = fmt.Sprintf("there is no operation %q", id), `Give an operationId, or a method and a path, as in id="GET /pets".`
	var among, having []*Reference
	for _, r := range s.visibleFrom(page) {
		if file == "" || path.Clean(file) == r.settings.Spec.Value {
			if among = append(among, r); r.findOperation(id) != nil {
				having = append(having, r)
			}
		}
	}
	switch {
	case len(among) == 0:
		found.Message, found.Hint = "this page has no such API", "Name a file as spec does under openapi in octavo.yaml. A released version needs its own copy."
	case len(having) == 0:
		for _, r := range among {
			found.Hint = r.ids().Hint(id, found.Hint)
		}
	case len(having) > 1 && having[0].settings.Spec.Value != having[1].settings.Spec.Value:
		found.Message = fmt.Sprintf("both %s and %s have an operation %q", having[0].settings.Spec.Value, having[1].settings.Spec.Value, id)
		found.Hint = fmt.Sprintf("Say which is meant, as in spec=%q.", having[0].settings.Spec.Value)
	default:
		return content.Operation{Body: having[0].Operation(id), Key: having[0].key}
	}
	found.Key = output.KeyOf([]byte(found.Message), []byte(found.Hint))
	return found
}
