package spec

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	bundled "github.com/pb33f/go-yaml"
	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// copy returns a value in the shape that it should have, or nil if it is left out. The subject names it in a message.
func (b *bundler) copy(n node, shape, subject string) *bundled.Node {
	switch {
	case shape == "data":
		// The library would take a $ref in an example for one to follow, so data is read from its origin.
		return b.text(n, "data")
	case yamldata.IsNull(n.Node):
		return nil
	case strings.HasPrefix(shape, "[]"):
		return b.copyList(n, shape[2:], subject)
	case strings.HasPrefix(shape, "{}"):
		return b.copyNamed(n, shape[2:], subject, false)
	case shape == "text" || shape == "flag" || shape == "number" || shape == "mapped":
		return b.copyScalar(n, shape, subject)
	case shape == "schema" && n.Kind == yaml.ScalarNode && n.Tag == "!!bool":
		return b.mapping(n)
	case n.Kind != yaml.MappingNode:
		return b.mismatch(n, subject, "keys and values", shape == "schema")
	case shape != "document" && b.isInternal(n):
		return nil
	case n.get("$ref").Node != nil && (shape != "schema" || len(n.Content) == 2):
		return b.copyReference(n, shape, subject)
	case shape == "paths" || shape == "callback":
		return b.copyPaths(n, shape, subject)
	case shape == "responses":
		return b.copyNamed(n, "response", subject, true)
	}
	return b.copyObject(n, shape)
}

// mismatch reports a value of the wrong type. One that is only a detail does not fail the build.
func (b *bundler) mismatch(n node, subject, wanted string, isDetail bool) *bundled.Node {
	found := map[yaml.Kind]string{yaml.SequenceNode: "a list", yaml.MappingNode: "keys and values", yaml.ScalarNode: strconv.Quote(n.Value)}[n.Kind]
	code, hint := diag.InvalidOpenAPI, "Correct it, as the OpenAPI specification describes."
	if isDetail {
		code, hint = diag.DoubtfulOpenAPI, "Until it is corrected, it is left out of the pages."
	}
	b.diags.Add(code, n.at(), fmt.Sprintf("%s must be %s, not %s", subject, wanted, found), hint)
	return nil
}

func (b *bundler) copyScalar(n node, shape, subject string) *bundled.Node {
	if n.get("$ref").Node != nil {
		if n = b.dereference(referred{node: n}, shape).node; n.Node == nil {
			return nil
		}
	}
	isOn, isFlag := yamldata.ParseBool(n.Node)
	_, notNumber := strconv.ParseFloat(n.Value, 64)
	switch {
	case shape == "flag" && isFlag:
		return b.newNode(n, bundled.ScalarNode, "!!bool", strconv.FormatBool(isOn))
	case shape == "flag":
		return b.mismatch(n, subject, "true or false", true)
	case shape == "number" && notNumber == nil:
		return b.newNode(n, bundled.ScalarNode, "!!int", "1")
	case shape == "number":
		return b.mismatch(n, subject, "a number", true)
	case n.Kind != yaml.ScalarNode:
		return b.mismatch(n, subject, "text", true)
	case shape == "mapped":
		return b.copyMapped(n)
	}
	return b.text(n, n.Value)
}

// copyMapped turns a value of a discriminator's mapping, a name or a reference, into the key of its schema.
func (b *bundler) copyMapped(n node) *bundled.Node {
	target := referred{name: n.Value}
	if schemas := b.root.get("components").get("schemas"); schemas.Node != nil {
		target.node = schemas.with(b.child(schemas.Node, n.Value))
	}
	if target.Node == nil {
		target = b.target(n)
	}
	if target.Node == nil || b.isInternal(target.node) {
		return nil
	}
	if target = b.dereference(target, "schema"); target.Node == nil {
		return nil
	}
	return b.text(n, b.hoist(target, "schema"))
}

// copyInPlace follows a $ref that stands for a whole list or map. OpenAPI has none such, but files that were split by hand do.
func (b *bundler) copyInPlace(n node, shape, subject string) *bundled.Node {
	target := b.dereference(referred{node: n}, shape)
	if target.Node == nil {
		return nil
	}
	const maxNesting = 3
	if b.copiesInPlace == maxNesting {
		b.diags.Add(diag.BrokenRef, n.at(), fmt.Sprintf("this $ref stands for all of %s, within %d others of that kind", subject, maxNesting),
			"Refer to a whole object instead, such as a schema.")
		return nil
	}
	b.copiesInPlace++
	defer func() { b.copiesInPlace-- }()
	return b.copy(target.node, shape, subject)
}

func (b *bundler) copyList(n node, shape, subject string) *bundled.Node {
	if n.get("$ref").Node != nil {
		return b.copyInPlace(n, "[]"+shape, subject)
	}
	items := n.Content
	switch isPlain := shape == "text" || shape == "data"; {
	case n.Kind == yaml.SequenceNode:
	case n.Kind == yaml.ScalarNode && shape == "text" && n.Tag != "!!bool":
		items = []*yaml.Node{n.Node}
	default:
		return b.mismatch(n, subject, "a list", isPlain)
	}
	list := b.list(n)
	for _, item := range items {
		if shape == "text" && yamldata.IsNull(item) {
			// As in `type: [string, null]`.
			list.Content = append(list.Content, b.text(n.with(item), "null"))
		} else if copied := b.copy(n.with(item), shape, "an item of "+subject); copied != nil {
			list.Content = append(list.Content, copied)
		}
	}
	return list
}

// copyNamed copies values under names of the author's. The library would take some of those, such as a header
// x-limit or a property $ref, for keywords, so each gets a prefix, and is read from its origin.
func (b *bundler) copyNamed(n node, shape, subject string, hasExtensions bool) *bundled.Node {
	if ref := n.get("$ref"); ref.text() != "" && len(n.Content) == 2 {
		return b.copyInPlace(n, "{}"+shape, subject)
	}
	if n.Kind != yaml.MappingNode {
		return b.mismatch(n, subject, "keys and values", shape == "example" || shape == "text")
	}
	named := b.mapping(n)
	for key, value := range yamldata.Pairs(n.Node) {
		if hasExtensions && strings.HasPrefix(key.Value, "x-") {
			continue
		}
		name, copied := b.text(n.with(key), "/"+key.Value), b.copy(n.with(value), shape, strconv.Quote(key.Value))
		if yamldata.IsNull(value) {
			copied = b.empty(n.with(value), shape)
		}
		if copied != nil {
			named.Content = append(named.Content, name, copied)
		}
	}
	return named
}

// empty stands for a value that was left out after its name.
func (b *bundler) empty(n node, shape string) *bundled.Node {
	switch shape {
	case "text":
		return b.text(n, "")
	case "[]text":
		return b.list(n)
	case "schema", "media", "response":
		return b.mapping(n)
	}
	return nil
}

func (b *bundler) copyPaths(n node, shape, subject string) *bundled.Node {
	if shape == "callback" {
		if b.inCallback {
			return nil
		}
		b.inCallback = true
		defer func() { b.inCallback = false }()
	}
	for key := range yamldata.Pairs(n.Node) {
		if shape == "paths" && !strings.HasPrefix(key.Value, "/") && !strings.HasPrefix(key.Value, "x-") {
			b.diags.Add(diag.InvalidOpenAPI, n.with(key).at(), fmt.Sprintf("the path %q does not start with a slash", key.Value),
				"Add one. If this is a method, indent it below its path.")
		}
	}
	return b.copyNamed(n, "pathItem", subject, true)
}

func (b *bundler) copyReference(n node, shape, subject string) *bundled.Node {
	target := b.dereference(referred{node: n}, shape)
	switch {
	case target.Node == nil:
		return nil
	case sectionOf(shape) != "" && n.get("description").Node == nil && n.get("summary").Node == nil:
		return b.reference(n, target, shape)
	}
	copied := b.copy(target.node, shape, subject)
	if kind := grammar()[shape]; copied != nil && kind != nil {
		// What stands beside the $ref wins.
		own := b.copyKeys(n, kind, false).Content
		for i := 0; i < len(copied.Content); i += 2 {
			if n.get(copied.Content[i].Value).Node == nil {
				own = append(own, copied.Content[i:i+2]...)
			}
		}
		copied.Content = own
	}
	return copied
}

func (b *bundler) reference(from node, target referred, kind string) *bundled.Node {
	return b.mapping(from, b.text(from, "$ref"), b.text(from, "#/components/"+sectionOf(kind)+"/"+b.hoist(target, kind)))
}

func (b *bundler) copyObject(n node, shape string) *bundled.Node {
	kind := grammar()[shape]
	for _, key := range kind.required {
		if value := n.get(key); value.Node == nil || yamldata.IsNull(value.Node) {
			b.diags.Add(diag.InvalidOpenAPI, n.at(), fmt.Sprintf("this %s has no %q", shape, key), "Add it: OpenAPI requires it.")
			if shape != "document" && shape != "info" {
				return nil
			}
		}
	}
	copied := b.copyKeys(n, kind, shape != "schema")
	if ref := n.get("$ref"); shape == "schema" && ref.Node != nil {
		// Beside other keywords, a $ref means what it does in allOf.
		part := b.copy(n.with(&yaml.Node{Kind: yaml.MappingNode, Line: n.Line, Content: []*yaml.Node{scalar("!!str", "$ref"), ref.Node}}), shape, "$ref")
		if part != nil {
			parts := b.ensure(copied, "allOf", b.list(n))
			parts.Content = slices.Insert(parts.Content, 0, part)
		}
	}
	return copied
}

// ensure returns the value of a key, which it adds if the object lacks it.
func (b *bundler) ensure(object *bundled.Node, key string, value *bundled.Node) *bundled.Node {
	for i := 0; i < len(object.Content); i += 2 {
		if object.Content[i].Value == key {
			return object.Content[i+1]
		}
	}
	object.Content = append(object.Content, b.text(b.root, key), value)
	return value
}

func (b *bundler) copyKeys(n node, kind *object, isClosed bool) *bundled.Node {
	copied := b.mapping(n)
	for key, value := range yamldata.Pairs(n.Node) {
		name := key.Value
		shape, isKnown := kind.shapes[name]
		if !isKnown && isClosed && !strings.HasPrefix(name, "x-") {
			b.diags.Add(diag.DoubtfulOpenAPI, n.with(key).at(), fmt.Sprintf("OpenAPI has no key %q here, so it is left out", name), suggest.Hint(name, kind.keys))
		}
		if name == "x-webhooks" && n.get("webhooks").Node == nil {
			name = "webhooks"
		}
		if shape == "" || name == "x-webhooks" {
			continue
		}
		if label, held := b.text(n.with(key), name), b.copy(n.with(value), shape, name); held != nil {
			copied.Content = append(copied.Content, label, held)
		}
	}
	return copied
}
