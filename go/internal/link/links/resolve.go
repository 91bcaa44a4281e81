package links

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Report is what resolving the addresses of a page found.
type Report struct {
	// Targets has one element for each of the body's Refs.
	Targets     []markdown.Target
	Diagnostics diag.List
	// Anchored lists the other pages whose ids were looked at.
	Anchored []*page.Linked
}

// address is an address taken apart. Only its path is decoded.
type address struct {
	path string
	// suffix is the query and the fragment, as written.
	suffix string
}

func parse(text string) address {
	end := strings.IndexAny(text, "?#")
	if end < 0 {
		end = len(text)
	}
	return address{route.Unescape(text[:end]), text[end:]}
}

// resolution resolves addresses for one page or, with no page, for the site's frame.
type resolution struct {
	*Resolver
	Report
	from *page.Linked
}

// Page resolves the addresses in a page's body.
func (r *Resolver) Page(entry *page.Linked) Report {
	res := resolution{Resolver: r, from: entry}
	targets := make([]markdown.Target, len(entry.File.Refs))
	for i, ref := range entry.File.Refs {
		var found address
		found, targets[i] = res.resolve(ref)
		if ref.Kind == markdown.ImageRef || ref.IsImage {
			found, targets[i] = res.optimizedStatic(found, targets[i])
		}
		targets[i].URL = route.Escape(found.path) + found.suffix
	}
	res.Targets = targets
	return res.Report
}

// Linker returns the function that resolves addresses outside page bodies.
func (r *Resolver) Linker(diags *diag.List) page.Linker {
	return func(text string, at diag.Position) string {
		if text == "" || route.IsExternal(text) && !strings.HasPrefix(text, uncheckedScheme) {
			return text
		}
		res := resolution{Resolver: r}
		found, _ := res.resolve(markdown.Ref{Kind: markdown.HrefRef, Dest: text, At: at})
		*diags = append(*diags, res.Diagnostics...)
		return route.Href(found.path) + found.suffix
	}
}

const uncheckedScheme = "pathname://"

// resolve returns the final address, and a target that lacks only its URL.
func (r *resolution) resolve(ref markdown.Ref) (address, markdown.Target) {
	if rest, ok := strings.CutPrefix(ref.Dest, uncheckedScheme); ok {
		if strings.HasPrefix(rest, "/") {
			rest = r.belowBase(rest)
		}
		return address{suffix: rest}, markdown.Target{NewTab: ref.Kind != markdown.ImageRef && ref.Kind != markdown.MediaRef}
	}
	written := parse(ref.Dest)
	switch {
	case route.IsExternal(ref.Dest):
		return address{suffix: ref.Dest}, markdown.Target{}
	case ref.Kind == markdown.StaticRef:
		return address{r.belowBase(written.path), written.suffix}, markdown.Target{}
	case written.path == "":
		return address{suffix: r.anchor(r.from, written.suffix, ref)}, markdown.Target{}
	case ref.Kind == markdown.ImageRef || ref.Kind == markdown.AssetRef:
		return r.requiredAsset(written, ref)
	case ref.Kind == markdown.MediaRef:
		return r.media(written, ref)
	}
	return r.link(written, ref)
}

// belowBase adds a base URL to an address: that of the static files if it names one, and else the locale's.
func (r *resolution) belowBase(text string) string {
	if shared := r.Routes.FileStyle.Address(text); r.Routes.FileAt(parse(shared).path) != "" {
		return shared
	}
	return r.Routes.Style.Address(text)
}

func (r *resolution) link(written address, ref markdown.Ref) (address, markdown.Target) {
	isFileLink := content.IsMarkdown(written.path) && r.from != nil
	if isFileLink {
		var names []string
		for _, from := range r.Originals.Places(ref.At.File, written.path) {
			names = append(names, r.sourceNames(written.path, from)...)
		}
		if entry := r.Routes.PageOf(names...); entry != nil {
			return r.toPage(entry, written, ref)
		}
	} else if extension := path.Ext(written.path); ref.Kind == markdown.LinkRef && extension != "" && extension != ".html" {
		if found, target, ok := r.asset(written, ref); ok {
			return found, markdown.Target{NewTab: target.NewTab}
		}
	}

	paths := r.urlPaths(written.path)
	if entry := r.Routes.PageAt(paths...); entry != nil {
		return r.toPage(entry, written, ref)
	}
	if file := r.Routes.FileAt(paths...); file != "" {
		return address{file, written.suffix}, markdown.Target{NewTab: true}
	}
	if entry := r.pageNearSource(written.path, cmp.Or(r.Originals.Of(ref.At.File), ref.At.File)); entry != nil {
		return r.toPage(entry, written, ref)
	}
	if entry := r.translationAt(paths); entry != nil {
		return r.toPage(entry, written, ref)
	}
	for _, other := range r.OtherLocales {
		if entry := other.PageAt(written.path, r.Routes.FileStyle.File(written.path)); entry != nil && strings.HasPrefix(written.path, "/") {
			return address{entry.Path(), written.suffix}, markdown.Target{}
		}
	}

	if isFileLink {
		from := cmp.Or(r.Originals.Of(ref.At.File), ref.At.File)
		name := r.sourceNames(written.path, from)[0]
		hint := "Correct the name. A draft or a partial has no page to link to."
		if nearest := r.Routes.SourceNames().Nearest(name); nearest != "" {
			hint = fmt.Sprintf("Did you mean %q?", relativeName(path.Dir(from), cmp.Or(r.Originals.Of(nearest), nearest)))
		}
		r.Diagnostics.Add(diag.BrokenLink, ref.At, fmt.Sprintf("the link %q leads to no page's file", ref.Dest), hint)
	} else {
		hint := r.Routes.RouteNames().Hint(route.Key(paths[0]), "Correct the address. If the app renders this path, list it under routes in octavo.yaml.")
		r.Diagnostics.Add(diag.BrokenLink, ref.At, fmt.Sprintf("the link %q leads to no page", ref.Dest), hint)
	}
	return address{paths[0], written.suffix}, markdown.Target{}
}

// sourceNames lists the files that a link written in the file from may mean, the likeliest first.
func (r *resolution) sourceNames(written, from string) []string {
	written = strings.ReplaceAll(written, `\`, "/")
	switch {
	case strings.HasPrefix(written, "@site/"):
		return []string{path.Clean(written[len("@site/"):])}
	case strings.HasPrefix(written, "./"), strings.HasPrefix(written, "../"):
		return []string{path.Join(path.Dir(from), written)}
	case strings.HasPrefix(written, "/"):
		return []string{path.Join(r.from.Root, written), path.Join(".", written)}
	}
	return []string{path.Join(path.Dir(from), written), path.Join(r.from.Root, written), path.Join(".", written)}
}

// urlPaths lists the paths that a URL may mean, the one that a browser would take first.
func (r *resolution) urlPaths(written string) []string {
	style := r.Routes.Style
	switch {
	case !strings.HasPrefix(written, "/") && r.from != nil:
		return []string{route.Resolve(r.from.Path(), written)}
	case style.BaseURL != "/" && strings.HasPrefix(written+"/", style.BaseURL):
		return []string{route.Join(written), style.File(written)}
	}
	return []string{style.File(written)}
}

// pageNearSource finds what a relative link without an extension means in the source folder, or
// under the other trailing-slash setting.
func (r *resolution) pageNearSource(written, from string) *page.Entry {
	if r.from == nil || strings.HasPrefix(written, "/") {
		return nil
	}
	stem := path.Join(path.Dir(from), written)
	var names []string
	for _, ending := range []string{"", "/index", "/README"} {
		names = append(names, stem+ending+".md", stem+ending+".mdx")
	}
	if entry := r.Routes.PageOf(names...); entry != nil {
		return entry
	}
	bare := route.Key(r.from.Path())
	return r.Routes.PageAt(route.Resolve(route.Join(bare), written), route.Resolve(bare+"/", written))
}

// translationAt finds the page whose original has one of these paths, since a translation may have another slug.
func (r *resolution) translationAt(paths []string) *page.Entry {
	if r.DefaultLocale == nil {
		return nil
	}
	for _, own := range paths {
		original := r.DefaultLocale.PageAt(r.DefaultLocale.Style.File(r.Routes.Style.Relative(own)))
		if original != nil && original.File != nil {
			return r.Routes.PageOfOriginal(original.Original)
		}
	}
	return nil
}

func (r *resolution) toPage(entry *page.Entry, written address, ref markdown.Ref) (address, markdown.Target) {
	return address{entry.Path(), r.anchor(r.Pages[entry], written.suffix, ref)}, markdown.Target{}
}

// relativeName spells the name of a file as seen from the folder dir.
func relativeName(dir, name string) string {
	for up := ""; ; dir, up = path.Dir(dir), up+"../" {
		if rest, ok := source.Below(dir, name); ok && up == "" {
			return "./" + rest
		} else if ok {
			return up + rest
		}
	}
}
