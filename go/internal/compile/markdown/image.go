package markdown

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	gmhtml "github.com/yuin/goldmark/renderer/html"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
)

var images = feature{
	renderers: renderers{ast.KindImage: whole(renderImage)},
	elements: map[string]resolveFunc{
		"img": resolveMedia, "source": resolveMedia, "video": resolveMedia, "audio": resolveMedia, "track": resolveMedia,
	},
	builtins: map[string]builtin{
		"IdealImage":  {module: "@theme/IdealImage", needsImport: true, resolve: resolveIdealImage},
		"ThemedImage": {module: "@theme/ThemedImage", inTheme: true, resolve: resolveThemedImage},
	},
}

func renderImage(r *renderer, node *ast.Image) {
	address, mode := cutMode(node.Destination)
	image := dom.NewElement("img", []dom.Attr{
		{Name: "src", Value: destination(r, ImageRef, dom.ImageMark, address, node)},
		{Name: "alt", Value: r.values.plainText(r.scope, node)},
		{Name: "loading", Value: "lazy"}, {Name: "decoding", Value: "async"},
	})
	image.SetUnlessEmpty(modeAttribute, mode)
	addTitleAndAttributes(r, image, node, node.Title, gmhtml.ImageAttributeFilter)
	addPluginAttributes(r, image, node)
	r.Add(*image)
}

// resolveMedia resolves the files that the tag of an image, a video or a sound names.
func resolveMedia(r *resolver, node *dom.Node, tag authoredTag) {
	if address, mode := cutMode([]byte(node.String("src"))); mode != "" {
		node.Set("src", string(address))
		node.Set(modeAttribute, mode)
	}
	for i, attr := range node.Attrs {
		switch value, ok := attr.Value.(string); {
		case ok && (attr.Name == "src" || attr.Name == "poster"):
			node.Attrs[i].Value = referToMedia(r, value, tag)
		case ok && strings.EqualFold(attr.Name, "srcset"):
			node.Attrs[i].Value = dom.MapSrcset(value, func(address string) string { return referToMedia(r, address, tag) })
		}
	}
	if r.compiler.options.OptimizeImages && node.Is("img") {
		makeResponsive(r, node)
	}
}

// referToMedia returns the mark of an address in a tag, and puts it in the copy too.
func referToMedia(r *resolver, address string, tag authoredTag) string {
	if dom.HasMark(address) {
		return address
	}
	marked := r.summary.refer(MediaRef, dom.URLMark, strings.TrimSpace(address), tag.scope.file, tag.Start)
	for _, before := range []string{`"`, `'`, `=`, ` `} {
		if i := bytes.Index(tag.scope.file.Source[tag.Start:tag.End], []byte(before+address)); i >= 0 && marked != address {
			start := tag.Start + i + len(before)
			tag.scope.copy.replace(start, start+len(address), marked)
			break
		}
	}
	return marked
}

func resolveIdealImage(r *resolver, node *dom.Node, tag authoredTag) {
	node.Kind, node.Name, node.Children = dom.Element, "img", nil
	node.Set("src", node.Take("img"))
	node.Set("loading", "lazy")
	resolveMedia(r, node, tag)
}

func resolveThemedImage(r *resolver, node *dom.Node, tag authoredTag) {
	sources, ok := node.Get("sources").(map[string]any)
	if !ok {
		return
	}
	sources = maps.Clone(sources)
	for _, mode := range []string{"light", "dark"} {
		if address, ok := sources[mode].(string); ok {
			sources[mode] = referToMedia(r, address, tag)
			r.summary.noteImage(sources[mode])
		}
	}
	node.Set("sources", sources)
}

// inlineSVG puts an imported drawing in place of its tag, whose attributes it takes on.
func inlineSVG(r *resolver, node *dom.Node, tag authoredTag, from module) {
	text, _ := r.files.read(tag.scope.file, from.name, from.offset)
	drawing := r.parseHTML(text)
	root := slices.IndexFunc(drawing, func(node *dom.Node) bool { return node.Is("svg") })
	if root < 0 {
		placeholder(node, node.Name, from.written)
		return
	}
	svg := drawing[root]
	if title, ok := node.Take("title").(string); ok {
		svg.Children = slices.DeleteFunc(svg.Children, func(child *dom.Node) bool { return child.Is("title") })
		svg.Children = slices.Insert(svg.Children, 0, dom.NewElement("title", nil, dom.NewText(title)))
	}
	own := slices.DeleteFunc(svg.Attrs, func(attr dom.Attr) bool { return node.Get(dom.ReactName(attr.Name)) != nil })
	node.Kind, node.Name, node.Attrs, node.Children = dom.Element, "svg", append(own, node.Attrs...), svg.Children
}
