package spec

import (
	"cmp"
	"strconv"

	bundled "github.com/pb33f/go-yaml"
	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// bundler copies a description into one well-formed document, and reports what it has to leave out.
type bundler struct {
	*files
	root node
	// origins holds what each node of the bundle was copied from, under the node's line number.
	origins []node
	// components holds each section's mapping, and keys the key that a target has in one.
	components map[string]*bundled.Node
	keys       map[component]string
	// schemaNames gives the name of the schema under each key.
	schemaNames map[string]string
	targets     map[*yaml.Node]referred
	// inCallback keeps callbacks from nesting, which they could do without end.
	inCallback bool
	// copiesInPlace counts the calls of copyInPlace that are under way within a component.
	copiesInPlace int
	// hasInternal is set once something has been left out on purpose.
	hasInternal bool
}

type component struct {
	kind string
	node *yaml.Node
}

// referred is what a $ref leads to, and its name there.
type referred struct {
	node
	name string
}

func (b *bundler) newNode(from node, kind bundled.Kind, tag, value string, content ...*bundled.Node) *bundled.Node {
	b.origins = append(b.origins, from)
	return &bundled.Node{Kind: kind, Tag: tag, Value: value, Content: content, Line: len(b.origins), Column: 1}
}

func (b *bundler) text(from node, text string) *bundled.Node {
	return b.newNode(from, bundled.ScalarNode, "!!str", text)
}

func (b *bundler) mapping(from node, content ...*bundled.Node) *bundled.Node {
	return b.newNode(from, bundled.MappingNode, "!!map", "", content...)
}

func (b *bundler) list(from node, content ...*bundled.Node) *bundled.Node {
	return b.newNode(from, bundled.SequenceNode, "!!seq", "", content...)
}

// origin returns what a node of the bundle was copied from.
func (b *bundler) origin(copied *bundled.Node) node {
	if copied == nil || copied.Line < 1 || copied.Line > len(b.origins) {
		return b.root.with(nil)
	}
	return b.origins[copied.Line-1]
}

// document returns the bundle.
func (b *bundler) document() *bundled.Node {
	own := b.root.get("components")
	b.nameSchemas(own.get("schemas"))
	document := b.copy(b.root, "document", "the file")
	components := b.ensure(document, "components", b.mapping(b.root))
	for _, kind := range componentKinds {
		for key, value := range yamldata.Pairs(own.get(sectionOf(kind)).Node) {
			// This checks those that nothing refers to as well.
			if target := b.dereference(referred{own.with(value), key.Value}, kind); target.Node != nil && !b.isInternal(target.node) {
				b.hoist(target, kind)
			}
		}
	}
	for _, kind := range componentKinds {
		if section := b.components[kind]; section != nil {
			components.Content = append(components.Content, b.text(b.root, sectionOf(kind)), section)
		}
	}
	return document
}

// nameSchemas lets a schema go by its name among the components, wherever it lies.
func (b *bundler) nameSchemas(schemas node) {
	for key, value := range yamldata.Pairs(schemas.Node) {
		if target := b.dereference(referred{schemas.with(value), key.Value}, "schema"); target.Node != nil {
			if id := b.keyOf(target, "schema"); target.Node == value || b.schemaNames[id] == "" {
				b.schemaNames[id] = key.Value
			}
		}
	}
}

func (b *bundler) keyOf(target referred, kind string) string {
	id := component{kind, target.Node}
	if b.keys[id] == "" {
		b.keys[id] = "c" + strconv.Itoa(len(b.keys))
	}
	return b.keys[id]
}

// hoist copies a target into the components, once, and returns its key there.
func (b *bundler) hoist(target referred, kind string) string {
	key, done := b.keyOf(target, kind), component{"copied " + kind, target.Node}
	if b.keys[done] != "" {
		return key
	}
	if b.keys[done] = key; kind == "schema" {
		b.schemaNames[key] = cmp.Or(b.schemaNames[key], target.name)
	}
	if b.components[kind] == nil {
		b.components[kind] = b.mapping(b.root)
	}
	defer func(outer int) { b.copiesInPlace = outer }(b.copiesInPlace)
	b.copiesInPlace = 0
	name, copied := b.text(target.node, key), b.copy(target.node, kind, strconv.Quote(target.name))
	if copied == nil {
		copied = b.mapping(target.node)
	}
	b.components[kind].Content = append(b.components[kind].Content, name, copied)
	return key
}

// target follows one $ref. It is empty for one that leads nowhere, which is reported once.
func (b *bundler) target(ref node) referred {
	target, ok := b.targets[ref.Node]
	if !ok {
		if ref.text() == "" {
			b.diags.Add(diag.BrokenRef, ref.at(), "this $ref names nothing", "Put its value in quotes: in YAML, a # after a space starts a comment.")
		} else {
			target.node, target.name = b.follow(ref)
		}
		b.targets[ref.Node] = target
	}
	return target
}

// dereference follows a chain of references. A schema that has other keys beside its $ref ends one.
func (b *bundler) dereference(from referred, kind string) referred {
	const maxChain = 100
	for range maxChain {
		ref := from.get("$ref")
		if ref.Node == nil || kind == "schema" && len(from.Content) > 2 {
			return from
		}
		if from = b.target(ref); from.Node == nil {
			return from
		}
	}
	b.diags.Add(diag.BrokenRef, from.at(), "this $ref leads only to other references, in a circle", "Let one of them lead to a definition.")
	return referred{}
}

// isInternal reports whether a value, or what it refers to, asks not to be published.
func (b *bundler) isInternal(n node) bool {
	for hops := 0; n.Node != nil && hops < 100; hops++ {
		for _, key := range []string{"x-internal", "x-hidden", "x-excluded"} {
			if mark := n.get(key); mark.Node != nil {
				isOn, isFlag := yamldata.ParseBool(mark.Node)
				if !isFlag {
					b.diags.Add(diag.DoubtfulOpenAPI, mark.at(), key+" is neither true nor false", "Write one of those. Until then, what it marks is left out.")
				}
				if isOn || !isFlag {
					b.hasInternal = true
					return true
				}
			}
		}
		ref := n.get("$ref")
		if ref.Node == nil || ref.Kind != yaml.ScalarNode {
			break
		}
		n = b.target(ref).node
	}
	return false
}
