package spec

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// maxFileSize is above that of other text files, since the descriptions of large public APIs are.
const maxFileSize = 48 << 20

// file is one of those that a description is spread over.
type file struct {
	name string
	// root is nil if the file is empty or at fault.
	root *yaml.Node
	// identified holds the schemas that have an $id, and under "#name" those that have an $anchor.
	identified map[string]*yaml.Node
	// resources gives the schema with an $id that a $ref lies in.
	resources map[*yaml.Node]*yaml.Node
}

// node is a value, and the file that holds it. Its Node may be nil.
type node struct {
	*yaml.Node
	file *file
}

func (n node) at() diag.Position {
	return diag.Position{File: n.file.name, Line: n.Line, Column: n.Column}
}

func (n node) with(other *yaml.Node) node { return node{other, n.file} }

func (n node) get(key string) node { return n.with(member(n.Node, key)) }

// text returns that of a scalar, or "".
func (n node) text() string {
	if n.Node == nil || yamldata.IsNull(n.Node) {
		return ""
	}
	return n.Value
}

func (n node) items() []*yaml.Node {
	if n.Node == nil || n.Kind != yaml.SequenceNode {
		return nil
	}
	return n.Content
}

// files reads each file once, and follows references between them.
type files struct {
	tree   *source.Tree
	diags  *diag.List
	byName map[string]*file
	order  []string
	key    output.Key
	// members spares a pointer the search through thousands of keys.
	members map[*yaml.Node]map[string]*yaml.Node
	names   map[*yaml.Node]*suggest.Index
}

// open returns nil, and reports that at a position, if the file cannot be read.
func (f *files) open(name string, at diag.Position) *file {
	if known := f.byName[name]; known != nil {
		return known
	}
	text, err := f.tree.ReadLargeText(name, maxFileSize)
	if err != nil {
		source.Report(f.diags, at, name, err)
		return nil
	}
	opened := &file{name: name, identified: map[string]*yaml.Node{}, resources: map[*yaml.Node]*yaml.Node{}}
	f.byName[name], f.order, f.key = opened, append(f.order, name), output.KeyOf(f.key[:], []byte(name), text)
	// Such a file is code or prose, which only a sample or a description can refer to.
	if slices.Contains([]string{".json", ".yaml", ".yml", ""}, strings.ToLower(path.Ext(name))) || len(f.order) == 1 {
		if _, opened.root = yamldata.ParseFile(name, text, f.diags); opened.root != nil {
			opened.scan(opened.root, nil)
		}
	} else {
		opened.root = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Style: yaml.LiteralStyle, Value: withoutMarks(string(text))}
	}
	return opened
}

// withoutMarks replaces the noncharacter with which the compiler marks places in a body.
func withoutMarks(text string) string { return strings.ReplaceAll(text, "\uFDD0", "\uFFFD") }

// scan notes the identifiers of JSON Schema.
func (f *file) scan(n, resource *yaml.Node) {
	n.Value = withoutMarks(n.Value)
	if id := member(n, "$id"); id != nil && id.Value != "" {
		f.identified[strings.TrimSuffix(id.Value, "#")], resource = n, n
	}
	for key, value := range yamldata.Pairs(n) {
		if key.Value == "$anchor" || key.Value == "$dynamicAnchor" {
			f.identified["#"+value.Value] = n
		} else if key.Value == "$ref" && resource != nil {
			f.resources[value] = resource
		}
	}
	for _, child := range n.Content {
		f.scan(child, resource)
	}
}

// follow returns what the value of a $ref leads to, and the name that it has there. It reports one that leads nowhere.
func (f *files) follow(ref node) (target node, name string) {
	address, fragment, _ := strings.Cut(strings.TrimSpace(ref.Value), "#")
	root := f.resource(ref, address)
	if root.Node == nil {
		return node{}, ""
	}
	if fragment = route.Unescape(fragment); fragment == "" || fragment == "/" {
		return root, strings.TrimSuffix(path.Base(address), path.Ext(address))
	}
	if anchored := root.file.identified["#"+fragment]; anchored != nil {
		return root.with(anchored), fragment
	}
	steps := strings.Split(strings.TrimPrefix(fragment, "/"), "/")
	if resource := ref.file.resources[ref.Node]; address == "" && resource != nil && member(resource, steps[0]) != nil {
		root = root.with(resource)
	}
	at := root.Node
	for _, step := range steps {
		name = strings.ReplaceAll(strings.ReplaceAll(step, "~1", "/"), "~0", "~")
		next := f.child(at, name)
		if next == nil {
			if f.names[at] == nil {
				f.names[at] = suggest.NewIndex(slices.Collect(maps.Keys(f.members[at])))
			}
			f.diags.Add(diag.BrokenRef, ref.at(), fmt.Sprintf("the $ref %q leads nowhere: %s has no %q there", ref.Value, root.file.name, name),
				f.names[at].Hint(name, "Correct the reference, or add what it names."))
			return node{}, ""
		}
		at = next
	}
	return root.with(at), name
}

// resource finds the file, or the schema with an $id, that the part of a $ref before its # names.
func (f *files) resource(ref node, address string) node {
	if address == "" {
		return ref.with(ref.file.root)
	}
	absolute := address
	if resource := ref.file.resources[ref.Node]; resource != nil {
		if base, err := url.Parse(member(resource, "$id").Value); err == nil {
			if resolved, err := base.Parse(address); err == nil {
				absolute = resolved.String()
			}
		}
	}
	if identified := cmp.Or(ref.file.identified[address], ref.file.identified[absolute]); identified != nil {
		return ref.with(identified)
	}
	if route.IsExternal(address) {
		f.diags.Add(diag.BrokenRef, ref.at(), fmt.Sprintf("the $ref %q is remote, and nothing is fetched", ref.Value),
			"Save that file in the site folder, and refer to it by a relative path.")
		return node{}
	}
	name := path.Join(path.Dir(ref.file.name), strings.ReplaceAll(route.Unescape(address), `\`, "/"))
	if strings.HasPrefix(address, "/") {
		name = path.Join(".", route.Unescape(address))
	}
	if name = cmp.Or(f.tree.First(source.Spellings(name)...), name); !f.tree.Exists(name) && !strings.HasPrefix(name, "../") {
		f.diags.Add(diag.BrokenRef, ref.at(), fmt.Sprintf("the $ref %q leads nowhere: there is no file %s", ref.Value, name),
			"Name the file relative to this one. A reference within this file starts with #/.")
		return node{}
	}
	if hidden := source.HiddenPart(name); hidden != "" && hidden != source.HiddenPart(f.order[0]) {
		f.diags.Add(diag.BrokenRef, ref.at(), fmt.Sprintf("the $ref %q is not followed, since %s is hidden and may hold secrets", ref.Value, hidden),
			"If it is meant to be published, give it a name that does not start with a dot.")
		return node{}
	}
	errors := len(*f.diags)
	opened := f.open(name, ref.at())
	if opened == nil {
		return node{}
	}
	if opened.root == nil && errors == len(*f.diags) {
		f.diags.Add(diag.BrokenRef, ref.at(), fmt.Sprintf("the $ref %q leads nowhere: %s is empty or at fault", ref.Value, name), "Mend that file.")
	}
	return node{opened.root, opened}
}

func (f *files) child(parent *yaml.Node, name string) *yaml.Node {
	if parent.Kind == yaml.SequenceNode {
		if i, err := strconv.Atoi(name); err == nil && 0 <= i && i < len(parent.Content) {
			return parent.Content[i]
		}
		return nil
	}
	if f.members[parent] == nil {
		f.members[parent] = make(map[string]*yaml.Node, len(parent.Content)/2)
		for key, value := range yamldata.Pairs(parent) {
			f.members[parent][key.Value] = value
		}
	}
	return f.members[parent][name]
}
