package spec

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pb33f/libopenapi/datamodel/low"
	"github.com/pb33f/libopenapi/datamodel/low/base"
	v3 "github.com/pb33f/libopenapi/datamodel/low/v3"
	"github.com/pb33f/libopenapi/orderedmap"
	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// converter makes the model from the library's objects, which are far larger and are then let go.
type converter struct {
	*bundler
	document *v3.Document
	schemes  []*Scheme
	schemas  *schemaConverter
	ids      map[string]diag.Position
	// internalTags hide their operations.
	internalTags map[string]bool
}

type namedValues[T any] = *orderedmap.Map[low.KeyReference[string], low.ValueReference[T]]

// byName yields the values of a map, each with the key that the author wrote.
func byName[T any](b *bundler, values namedValues[T]) iter.Seq2[node, T] {
	return func(yield func(node, T) bool) {
		for key, value := range values.FromOldest() {
			if name := b.origin(key.KeyNode); name.Node != nil && !yield(name, value.Value) {
				return
			}
		}
	}
}

func values[T any](list []low.ValueReference[T]) []T {
	all := make([]T, len(list))
	for i, item := range list {
		all[i] = item.Value
	}
	return all
}

func (b *bundler) markdown(text low.NodeReference[string]) Markdown {
	from := b.origin(text.ValueNode)
	if from.Node == nil || strings.TrimSpace(text.Value) == "" {
		return Markdown{}
	}
	return Markdown{Text: text.Value, At: from.at(), KeepsLines: from.Style == yaml.LiteralStyle}
}

// line makes a title of text.
func line(text string) string { return strings.Join(strings.Fields(text), " ") }

func newConverter(b *bundler, document *v3.Document) *converter {
	c := &converter{bundler: b, document: document, schemas: newSchemaConverter(b, document.Components.Value), ids: map[string]diag.Position{}}
	c.internalTags = map[string]bool{}
	for _, tag := range b.root.get("tags").items() {
		c.internalTags[b.root.with(tag).get("name").text()] = b.isInternal(b.root.with(tag))
	}
	for name, scheme := range byName(b, document.Components.Value.SecuritySchemes.Value) {
		c.schemes = append(c.schemes, c.scheme(name, scheme))
	}
	return c
}

func (c *converter) api() *API {
	d := c.document
	api := &API{Servers: c.servers(d.Servers.Value), Schemes: c.schemes, Documentation: documentation(d.ExternalDocs.Value)}
	if info := d.Info.Value; info != nil {
		api.Title, api.Version, api.Summary = line(info.Title.Value), line(info.Version.Value), line(info.Summary.Value)
		api.Description, api.Terms.URL = c.markdown(info.Description), info.TermsOfService.Value
		if contact := info.Contact.Value; contact != nil {
			api.Contact = Link{cmp.Or(contact.Name.Value, contact.Email.Value), contact.URL.Value}
			if api.Contact.URL == "" && contact.Email.Value != "" {
				api.Contact.URL = "mailto:" + contact.Email.Value
			}
		}
		if license := info.License.Value; license != nil {
			api.License = Link{license.Name.Value, license.URL.Value}
		}
	}
	if d.Paths.Value != nil {
		for path, item := range byName(c.bundler, d.Paths.Value.PathItems) {
			api.Operations = append(api.Operations, c.operations(path.Value, item, false)...)
		}
	}
	for name, item := range byName(c.bundler, d.Webhooks.Value) {
		api.Operations = append(api.Operations, c.operations(name.Value, item, true)...)
	}
	api.Tags, api.TagGroups = c.tags(api.Operations), c.tagGroups()
	api.Schemas = c.schemas.finish(api.Operations)
	return api
}

func documentation(docs *base.ExternalDoc) Link {
	if docs == nil {
		return Link{}
	}
	return Link{line(docs.Description.Value), docs.URL.Value}
}

// tags lists those that are declared, and then those that only operations name.
func (c *converter) tags(operations []*Operation) (tags []Tag) {
	used, listed := map[string]bool{}, map[string]bool{}
	for _, op := range operations {
		for _, name := range op.Tags {
			used[name] = true
		}
	}
	for _, declared := range c.document.Tags.Value {
		own, from := declared.Value, c.origin(declared.ValueNode)
		tag := Tag{own.Name.Value, line(cmp.Or(from.get("x-displayName").text(), own.Name.Value)), c.markdown(own.Description), documentation(own.ExternalDocs.Value), from.at()}
		// A tag without operations is a page of prose, unless it may have lost them for being internal.
		isProse := tag.Description.Text != "" && (!c.hasInternal || from.get("x-traitTag").text() == "true")
		if !listed[tag.Name] && (used[tag.Name] || isProse) {
			listed[tag.Name], tags = true, append(tags, tag)
		}
	}
	for _, op := range operations {
		for _, name := range op.Tags {
			if !listed[name] {
				listed[name], tags = true, append(tags, Tag{Name: name, Label: line(name), At: op.At})
			}
		}
	}
	return tags
}

func (c *converter) tagGroups() (groups []TagGroup) {
	for _, item := range c.root.get("x-tagGroups").items() {
		group := TagGroup{Name: line(c.root.with(item).get("name").text())}
		for _, tag := range c.root.with(item).get("tags").items() {
			group.Tags = append(group.Tags, tag.Value)
		}
		if group.Name != "" {
			groups = append(groups, group)
		}
	}
	return groups
}

func (c *converter) servers(list []low.ValueReference[*v3.Server]) (servers []Server) {
	for _, own := range values(list) {
		server := Server{URL: strings.TrimSpace(own.URL.Value), Description: c.markdown(own.Description)}
		for name, variable := range byName(c.bundler, own.Variables.Value) {
			v := Variable{Name: name.Value, Default: variable.Default.Value, Description: c.markdown(variable.Description)}
			for _, allowed := range variable.Enum {
				v.Enum = append(v.Enum, allowed.Value)
			}
			server.Variables = append(server.Variables, v)
		}
		servers = append(servers, server)
	}
	return servers
}

func (c *converter) scheme(name node, own *v3.SecurityScheme) *Scheme {
	s := &Scheme{
		Name: name.Value, Type: own.Type.Value, Description: c.markdown(own.Description), In: own.In.Value, Parameter: own.Name.Value,
		HTTPScheme: strings.ToLower(own.Scheme.Value), BearerFormat: own.BearerFormat.Value, OpenIDConnectURL: own.OpenIdConnectUrl.Value,
	}
	switch c.oneOf(own.Type, "type of security scheme", "apiKey", "http", "oauth2", "openIdConnect", "mutualTLS"); {
	case s.Type == "apiKey" && (s.Parameter == "" || s.In == ""):
		c.diags.Add(diag.InvalidOpenAPI, name.at(), fmt.Sprintf("the API key %q does not say where it goes", s.Name), `Give it "name" and "in".`)
	case s.Type == "apiKey":
		c.oneOf(own.In, "place for an API key", "query", "header", "cookie")
	case s.Type == "http" && s.HTTPScheme == "":
		c.diags.Add(diag.InvalidOpenAPI, name.at(), fmt.Sprintf(`the security scheme %q has no "scheme"`, s.Name), "Add one, such as bearer or basic.")
	}
	if flows := own.Flows.Value; flows != nil {
		for _, flow := range []low.NodeReference[*v3.OAuthFlow]{flows.AuthorizationCode, flows.ClientCredentials, flows.Password, flows.Implicit} {
			if f := flow.Value; f != nil {
				made := Flow{Name: flow.KeyNode.Value, AuthorizationURL: f.AuthorizationUrl.Value, TokenURL: f.TokenUrl.Value, RefreshURL: f.RefreshUrl.Value}
				for scope, text := range byName(c.bundler, f.Scopes.Value) {
					made.Scopes = append(made.Scopes, Scope{scope.Value, Markdown{Text: text, At: scope.at()}})
				}
				s.Flows = append(s.Flows, made)
			}
		}
	}
	return s
}

// oneOf reports a text that is none of those allowed.
func (c *converter) oneOf(text low.NodeReference[string], what string, allowed ...string) bool {
	if from := c.origin(text.ValueNode); from.Node != nil && !slices.Contains(allowed, text.Value) {
		hint := suggest.Hint(text.Value, allowed)
		if text.Value == "body" || text.Value == "formData" {
			hint = "That is Swagger 2. OpenAPI 3 has requestBody for it."
		}
		c.diags.Add(diag.InvalidOpenAPI, from.at(), fmt.Sprintf("%q is no %s", text.Value, what), hint)
	}
	return slices.Contains(allowed, text.Value)
}

func (c *converter) security(list []low.ValueReference[*base.SecurityRequirement]) (alternatives [][]Requirement) {
	for _, alternative := range values(list) {
		all := []Requirement{}
		for name, scopes := range byName(c.bundler, alternative.Requirements.Value) {
			if i := slices.IndexFunc(c.schemes, func(s *Scheme) bool { return s.Name == name.Value }); i >= 0 {
				all = append(all, Requirement{c.schemes[i], values(scopes)})
				continue
			}
			var declared []string
			for key := range yamldata.Pairs(c.root.get("components").get("securitySchemes").Node) {
				declared = append(declared, key.Value)
			}
			if !slices.Contains(declared, name.Value) {
				c.diags.Add(diag.DoubtfulOpenAPI, name.at(), fmt.Sprintf("there is no security scheme %q, so it is left out", name.Value),
					suggest.NewIndex(declared).Hint(name.Value, "Declare it under components.securitySchemes."))
			}
		}
		// One that has lost its schemes does not say that credentials are optional.
		if len(all) > 0 || alternative.Requirements.Value.Len() == 0 {
			alternatives = append(alternatives, all)
		}
	}
	return alternatives
}
