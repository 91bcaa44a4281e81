package spec

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	bundled "github.com/pb33f/go-yaml"
	"github.com/pb33f/libopenapi/datamodel/low"
	"github.com/pb33f/libopenapi/datamodel/low/base"
	v3 "github.com/pb33f/libopenapi/datamodel/low/v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// operations converts those of a path or, if the API itself makes the request, of a webhook or a callback.
func (c *converter) operations(path string, item *v3.PathItem, isOutgoing bool) (all []*Operation) {
	methods := slices.DeleteFunc([]low.NodeReference[*v3.Operation]{
		item.Get, item.Put, item.Post, item.Delete, item.Options, item.Head, item.Patch, item.Trace,
	}, func(method low.NodeReference[*v3.Operation]) bool { return method.Value == nil })
	slices.SortFunc(methods, func(a, b low.NodeReference[*v3.Operation]) int { return a.KeyNode.Line - b.KeyNode.Line })
	for _, method := range methods {
		own := method.Value
		op := &Operation{
			ID: own.OperationId.Value, Method: strings.ToUpper(method.KeyNode.Value), Path: path, Summary: line(cmp.Or(own.Summary.Value, item.Summary.Value)),
			IsWebhook: isOutgoing, Deprecated: own.Deprecated.Value, Description: cmp.Or(c.markdown(own.Description), c.markdown(item.Description)),
			Documentation: documentation(own.ExternalDocs.Value), Tags: values(own.Tags.Value), At: c.origin(method.KeyNode).at(),
			Security: c.security(own.Security.Value), CodeSamples: c.codeSamples(c.origin(method.ValueNode)),
		}
		if c.hasInternalTag(op) {
			continue
		}
		c.addParameters(op, slices.Concat(values(item.Parameters.Value), values(own.Parameters.Value)))
		if !isOutgoing {
			c.addCallingDetails(op, item, method)
		}
		if body := own.RequestBody.Value; body != nil {
			op.Body = &Body{c.markdown(body.Description), body.Required.Value, c.content(body.Content.Value)}
		}
		if own.Responses.Value != nil {
			for status, response := range byName(c.bundler, own.Responses.Value.Codes) {
				op.Responses = append(op.Responses, c.response(status.Value, response))
			}
		}
		for name, callback := range byName(c.bundler, own.Callbacks.Value) {
			for expression, called := range byName(c.bundler, callback.Expression) {
				for _, request := range c.operations(expression.Value, called, true) {
					op.Callbacks = append(op.Callbacks, Callback{name.Value, request})
				}
			}
		}
		all = append(all, op)
	}
	return all
}

func (c *converter) hasInternalTag(op *Operation) bool {
	return slices.ContainsFunc(op.Tags, func(name string) bool { return c.internalTags[name] })
}

// Placeholder matches a {name} in a path or in the URL of a server.
var Placeholder = regexp.MustCompile(`\{([^{}]+)\}`)

// addCallingDetails adds what only an operation that readers call has.
func (c *converter) addCallingDetails(op *Operation, item *v3.PathItem, method low.NodeReference[*v3.Operation]) {
	for _, servers := range [][]low.ValueReference[*v3.Server]{method.Value.Servers.Value, item.Servers.Value, c.document.Servers.Value} {
		if op.Servers == nil {
			op.Servers = c.servers(servers)
		}
	}
	if c.origin(method.ValueNode).get("security").Node == nil {
		op.Security = c.security(c.document.Security.Value)
	}
	if first, isTaken := c.ids[op.ID]; isTaken && op.ID != "" && first != op.At {
		c.diags.Add(diag.DoubtfulOpenAPI, op.At, fmt.Sprintf("the operationId %q is also that of %s", op.ID, first),
			"Give each operation an id of its own. Until then, the later page has a number in its address.")
	} else {
		c.ids[op.ID] = op.At
	}
	for _, match := range Placeholder.FindAllStringSubmatch(op.Path, -1) {
		if !slices.ContainsFunc(op.Parameters, func(p *Parameter) bool { return p.In == "path" && p.Name == match[1] }) {
			c.diags.Add(diag.DoubtfulOpenAPI, op.At, fmt.Sprintf("%s %s has no parameter for %s", op.Method, op.Path, match[0]),
				"Declare it, with `in: path`. Until then it is shown as a string.")
			op.Parameters = append(op.Parameters, &Parameter{
				Name: match[1], In: "path", Required: true, Encoding: Encoding{Style: "simple"}, Schema: c.schemas.add(&Schema{Types: []string{"string"}}),
			})
		}
	}
}

// addParameters lets a later parameter take the place of an earlier one of its name and location.
func (c *converter) addParameters(op *Operation, all []*v3.Parameter) {
	places := map[[2]string]int{}
	for _, own := range all {
		if !c.oneOf(own.In, "place for a parameter", "path", "query", "header", "cookie") {
			continue
		}
		p := &Parameter{
			Name: own.Name.Value, In: own.In.Value, Description: c.markdown(own.Description),
			Required: own.Required.Value || own.In.Value == "path", Deprecated: own.Deprecated.Value,
		}
		style := "simple"
		if p.In == "query" || p.In == "cookie" {
			style = "form"
		}
		p.Encoding = c.encoding(style, own.Style, own.Explode, own.AllowReserved)
		c.setValue(p, own.Schema.Value, c.examples(own.Example.ValueNode, own.Examples.Value), own.Content.Value)
		if i, isKnown := places[[2]string{p.Name, p.In}]; isKnown {
			op.Parameters[i] = p
		} else {
			places[[2]string{p.Name, p.In}], op.Parameters = len(op.Parameters), append(op.Parameters, p)
		}
	}
}

func (c *converter) encoding(usual string, style low.NodeReference[string], explode, allowReserved low.NodeReference[bool]) Encoding {
	e := Encoding{Style: usual, AllowReserved: allowReserved.Value}
	if c.oneOf(style, "style", "simple", "form", "label", "matrix", "spaceDelimited", "pipeDelimited", "deepObject") {
		e.Style = style.Value
	}
	e.Explode = explode.Value || explode.ValueNode == nil && e.Style == "form"
	return e
}

// setValue gives a parameter its schema and example, which may stand under content.
func (c *converter) setValue(p *Parameter, schema *base.SchemaProxy, examples []Example, content namedValues[*v3.MediaType]) {
	p.Schema = c.schemas.convert(schema)
	if media := c.content(content); len(media) > 0 {
		p.ContentType, p.Schema, examples = media[0].Type, media[0].Schema, append(examples, media[0].Examples...)
	}
	if p.Schema == nil {
		p.Schema = c.schemas.add(&Schema{})
	}
	if len(examples) > 0 {
		p.Example = examples[0].Value
	}
}

func (c *converter) examples(lone *bundled.Node, named namedValues[*base.Example]) (examples []Example) {
	for name, example := range byName(c.bundler, named) {
		if value := c.origin(example.Value.ValueNode).Node; value != nil {
			examples = append(examples, Example{line(cmp.Or(example.Summary.Value, name.Value)), value})
		}
	}
	if value := c.origin(lone).Node; value != nil && examples == nil {
		return []Example{{Value: value}}
	}
	return examples
}

func (c *converter) content(content namedValues[*v3.MediaType]) (all []*Media) {
	for name, own := range byName(c.bundler, content) {
		media := &Media{Type: line(name.Value), Schema: c.schemas.convert(own.Schema.Value), Examples: c.examples(own.Example.ValueNode, own.Examples.Value)}
		for field, written := range byName(c.bundler, own.Encoding.Value) {
			if media.Encodings == nil {
				media.Encodings = map[string]Encoding{}
			}
			encoding := c.encoding("form", written.Style, written.Explode, written.AllowReserved)
			encoding.ContentType, _, _ = strings.Cut(line(written.ContentType.Value), ",")
			media.Encodings[field.Value] = encoding
		}
		all = append(all, media)
	}
	return all
}

func (c *converter) response(status string, own *v3.Response) Response {
	r := Response{Status: status, Description: c.markdown(own.Description), Content: c.content(own.Content.Value)}
	for name, header := range byName(c.bundler, own.Headers.Value) {
		p := &Parameter{Name: name.Value, In: "header", Description: c.markdown(header.Description), Required: header.Required.Value, Deprecated: header.Deprecated.Value}
		c.setValue(p, header.Schema.Value, c.examples(header.Example.ValueNode, header.Examples.Value), header.Content.Value)
		r.Headers = append(r.Headers, p)
	}
	for name, link := range byName(c.bundler, own.Links.Value) {
		r.Links = append(r.Links, ResponseLink{name.Value, link.OperationId.Value, link.OperationRef.Value, c.markdown(link.Description)})
	}
	return r
}

// codeSamples reads Redoc's extension, and ReadMe's.
func (c *converter) codeSamples(op node) (samples []CodeSample) {
	for _, list := range []node{op.get("x-codeSamples"), op.get("x-code-samples"), op.get("x-readme").get("code-samples")} {
		for _, item := range list.items() {
			own := c.dereference(referred{node: op.with(item)}, "sample")
			source := c.dereference(referred{node: own.with(cmp.Or(own.get("source").Node, own.get("code").Node))}, "text")
			if source.text() != "" {
				language := line(cmp.Or(own.get("lang").text(), own.get("language").text(), "text"))
				samples = append(samples, CodeSample{language, line(cmp.Or(own.get("label").text(), own.get("name").text())), strings.TrimRight(source.Value, "\n")})
			}
		}
	}
	return samples
}
