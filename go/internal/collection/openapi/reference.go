package openapi

import (
	"cmp"
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/collection/tags"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/slug"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
)

// Reference is an API at its place in one version of some docs. It names the pages, and is safe for concurrent use.
type Reference struct {
	*spec.API
	// Dir is its folder in the site, which need not exist.
	Dir string
	// IsTranslation is set if its file is a locale's own.
	IsTranslation bool

	*library
	settings config.OpenAPI
	// versionDir is the folder of the version that Dir lies in.
	versionDir string
	key        output.Key
	// pageOf gives the name in Dir, without an extension, of the page of each *spec.Operation and *spec.Schema.
	pageOf map[any]string
	// byID finds an operation by its id, by "GET /pets", and by the name of its page.
	byID     map[string]*spec.Operation
	ids      func() *suggest.Index
	schemaOf map[string]*spec.Schema
	root     *section
	byTag    map[string]*section
}

// section is the overview, a tag or a group of tags, with what its page lists.
type section struct {
	spec.Tag
	page       string
	sections   []*section
	operations []*spec.Operation
}

// The pages that no operation or tag can displace.
const (
	overviewPage = "index"
	schemasDir   = "schemas"
)

func newReference(shared *library, api *spec.API, settings config.OpenAPI, versionDir, below string) *Reference {
	dir := path.Join(versionDir, below)
	r := &Reference{
		API: api, Dir: dir, versionDir: versionDir, library: shared, settings: settings, pageOf: map[any]string{}, byID: map[string]*spec.Operation{},
		schemaOf: map[string]*spec.Schema{}, byTag: map[string]*section{}, root: &section{page: overviewPage},
		key: output.KeyOf(api.Key[:], fmt.Appendf(nil, "%q %q %q %t", dir, shared.origin, settings.Path.Value, settings.TryIt.Or(true))),
	}
	names := slug.New()
	names.Unique(overviewPage)
	names.Unique(schemasDir)
	var ids []string
	for _, op := range api.Operations {
		r.pageOf[op] = names.Unique(pageName(cmp.Or(op.ID, op.Method+" "+op.Path), "operation"))
		ids = append(ids, cmp.Or(op.ID, op.Method+" "+op.Path))
		r.byID[ids[len(ids)-1]] = cmp.Or(r.byID[ids[len(ids)-1]], op)
	}
	for _, op := range api.Operations {
		for _, id := range []string{op.Method + " " + op.Path, r.pageOf[op]} {
			r.byID[id] = cmp.Or(r.byID[id], op)
		}
	}
	r.ids = sync.OnceValue(func() *suggest.Index { return suggest.NewIndex(ids) })
	r.addSections(names)
	schemas := slug.New()
	schemas.Unique(overviewPage)
	for _, s := range api.Schemas {
		r.pageOf[s], r.schemaOf[s.Name] = path.Join(schemasDir, schemas.Unique(pageName(s.Name, "schema"))), cmp.Or(r.schemaOf[s.Name], s)
	}
	return r
}

// pageName spells a name as docusaurus-plugin-openapi-docs does, so that a site which used that keeps its addresses.
func pageName(name, fallback string) string {
	const maxLength = 120
	spelled := tags.Kebab(name)
	return cmp.Or(strings.ToValidUTF8(spelled[:min(len(spelled), maxLength)], ""), fallback)
}

func (r *Reference) addSections(names *slug.Slugger) {
	for _, tag := range r.Tags {
		r.byTag[tag.Name] = &section{Tag: tag, page: names.Unique(pageName(tag.Name, "tag"))}
	}
	placed := map[string]bool{}
	for _, group := range r.TagGroups {
		own := &section{Tag: spec.Tag{Label: group.Name, At: r.At}}
		for _, name := range group.Tags {
			if r.byTag[name] != nil && !placed[name] {
				placed[name], own.sections = true, append(own.sections, r.byTag[name])
			}
		}
		if own.sections != nil {
			own.page, r.root.sections = names.Unique(pageName(group.Name, "group")), append(r.root.sections, own)
		}
	}
	for _, tag := range r.Tags {
		if !placed[tag.Name] {
			r.root.sections = append(r.root.sections, r.byTag[tag.Name])
		}
	}
	// Its label is a message.
	webhooks := &section{Tag: spec.Tag{At: r.At}}
	for _, op := range r.Operations {
		for _, name := range op.Tags {
			if own := r.byTag[name]; len(own.operations) == 0 || own.operations[len(own.operations)-1] != op {
				own.operations = append(own.operations, op)
			}
		}
		if len(op.Tags) == 0 && op.IsWebhook {
			webhooks.operations = append(webhooks.operations, op)
		} else if len(op.Tags) == 0 {
			r.root.operations = append(r.root.operations, op)
		}
	}
	if webhooks.operations != nil {
		webhooks.page, r.root.sections = names.Unique("webhooks"), append(r.root.sections, webhooks)
	}
}

func titleOf(op *spec.Operation) string {
	return cmp.Or(op.Summary, strings.Join(strings.Fields(cmp.Or(op.ID, op.Method+" "+op.Path)), " "))
}

// Operation returns what shows an operation within a hand-written page, or nil.
func (r *Reference) Operation(id string) markdown.FragmentMaker {
	op := r.findOperation(id)
	if op == nil {
		return nil
	}
	return r.maker(func(w *writer) {
		w.level, w.idPrefix = 3, r.pageOf[op]+"-"
		w.operation(op)
	})
}

func (r *Reference) findOperation(id string) *spec.Operation {
	method, rest, _ := strings.Cut(id, " ")
	return cmp.Or(r.byID[id], r.byID[strings.ToUpper(method)+" "+rest])
}
