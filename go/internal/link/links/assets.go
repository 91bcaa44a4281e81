package links

import (
	"fmt"
	"path"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
)

// assetName returns the file that an address written in the file from means.
func (r *resolution) assetName(written, from string) string {
	written = strings.ReplaceAll(written, `\`, "/")
	if rest, ok := strings.CutPrefix(written, "@site/"); ok {
		return path.Clean(rest)
	}
	if !strings.HasPrefix(written, "/") {
		return path.Join(path.Dir(from), written)
	}
	written = path.Clean(written)
	for _, base := range []string{"/", r.Routes.Style.BaseURL, r.Routes.FileStyle.BaseURL} {
		if name := r.Routes.StaticName(strings.TrimPrefix(written, base)); name != "" {
			return name
		}
	}
	return path.Join("static", written)
}

// asset publishes the file that an address names, if there is one.
func (r *resolution) asset(written address, ref markdown.Ref) (found address, target markdown.Target, ok bool) {
	var names []string
	for _, from := range r.Originals.Places(ref.At.File, written.path) {
		names = append(names, source.Spellings(r.assetName(written.path, from))...)
	}
	name := r.Tree.First(names...)
	if name == "" {
		return written, target, false
	}
	if ref.Kind == markdown.ImageRef || ref.IsImage {
		if found, target, ok := r.optimized(name, written.suffix); ok {
			return found, target, true
		}
	}
	asset, err := r.Assets.Copy(name)
	if err != nil {
		source.Report(&r.Diagnostics, ref.At, name, err)
		return written, target, true
	}
	return address{r.Routes.FileStyle.File(asset.Path), written.suffix}, markdown.Target{Width: asset.Width, Height: asset.Height, NewTab: true}, true
}

// requiredAsset resolves an image or an imported file, and reports one that is missing.
func (r *resolution) requiredAsset(written address, ref markdown.Ref) (address, markdown.Target) {
	// A copy of the file would publish a draft, or the comments of a page.
	if ref.Kind != markdown.AssetRef && content.IsMarkdown(written.path) {
		r.Diagnostics.Add(diag.MissingAsset, ref.At, fmt.Sprintf("%q is Markdown, which cannot be shown as an image or other media", ref.Dest),
			"Link to its page, or import it as a partial.")
		return written, markdown.Target{}
	}
	if found, target, ok := r.asset(written, ref); ok {
		return found, target
	}
	name := r.assetName(written.path, ref.At.File)
	if strings.HasPrefix(name+"/", "../") {
		r.Diagnostics.Add(diag.MissingAsset, ref.At, fmt.Sprintf("%q lies outside the site folder", ref.Dest),
			"Move the file into the site, or name its folder under mounts in octavo.yaml.")
		return written, markdown.Target{}
	}
	// A relative address may count on the page's URL to reach a static file.
	paths := r.urlPaths(strings.TrimPrefix(written.path, "@site/static"))
	if file := r.Routes.FileAt(paths...); file != "" {
		return address{file, written.suffix}, markdown.Target{}
	}

	const fallback = "Add the file, or correct its name."
	hint := r.namesIn(path.Dir(name)).Hint(path.Base(name), fallback)
	r.Diagnostics.Add(diag.MissingAsset, ref.At, fmt.Sprintf("there is no file %s", name), hint)
	return address{paths[0], written.suffix}, markdown.Target{}
}

// media resolves the src of a tag. A static file that a browser would find there comes first.
func (r *resolution) media(written address, ref markdown.Ref) (address, markdown.Target) {
	if file := r.Routes.FileAt(r.urlPaths(written.path)...); file != "" {
		return address{file, written.suffix}, markdown.Target{}
	}
	found, target := r.requiredAsset(written, ref)
	if strings.HasPrefix(written.path, "/") {
		// The host may have it, outside the base URL.
		return written, markdown.Target{}
	}
	return found, target
}

// namesIn indexes the names of the files in a folder, once.
func (r *Resolver) namesIn(dir string) *suggest.Index {
	if index, ok := r.folders.Load(dir); ok {
		return index.(*suggest.Index)
	}
	var ignored diag.List
	index := suggest.NewIndex(r.Tree.Walk(dir, func(_ string, isDir bool) bool { return isDir }, &ignored))
	r.folders.Store(dir, index)
	return index
}
