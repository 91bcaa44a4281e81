// Package manifest defines what the compiler makes of a site, and how it is stored.
//
// A manifest is a folder of JSON. The same input always gives the same bytes.
//
//	site.json    the Site
//	pages/       a Page for each route, at PageFile(route)
//	sidebars/    each sidebar once, as SidebarFile chunks
//	versions/    a VersionFile for each docs version
//	search/      the search index, in shards
//	messages/    the Messages, unless the interface is in English
//	routes.json  the RouteList (build tools only)
//	app.json     the App (build tools only)
//	modules/     the JavaScript of pages that hold any (build tools only)
//	locales/     the same again for each further locale
//	public/      files that are served as they are from the site's root
//
// Every path and href in a manifest is final: it starts with the base URL and follows the
// trailing-slash setting. Paths are not percent-encoded. Only in a link, a "%" that is part
// of a name and looks like an escape is written "%25".
//
// The TypeScript types and the JSON Schema in @octavo/manifest are generated from this package.
package manifest

import "strings"

// FormatVersion is the version of the format that this package writes and reads.
const FormatVersion = 1

// Fixed addresses in a manifest folder.
const (
	SiteFile   = "site.json"
	RoutesFile = "routes.json"
	AppFile    = "app.json"
	PublicDir  = "public"
)

// PageFile returns the address of the page at route. It needs no route table, so a browser can
// derive it too. A trailing slash makes no difference.
func PageFile(baseURL, route string) string {
	relative := strings.Trim(strings.TrimPrefix(route+"/", baseURL), "/")
	if relative == "" {
		return "pages.json"
	}
	return "pages/" + relative + ".json"
}

// RouteList names every route of a site, in order of path. Browsers never load it.
type RouteList struct {
	Routes []Route `json:"routes"`
}

// Route is one address of a site.
type Route struct {
	Path string `json:"path"`
	// Kind is the kind of its page.
	Kind string `json:"kind"`
	// Key changes whenever the page, its sidebar files or the site file do.
	Key string `json:"key"`
}

// App is what a bundler needs to know of a site. File names are slash-separated and relative to
// the site folder.
type App struct {
	// Entry is the module that composes the app. Without one, the default composition is used.
	Entry string `json:"entry,omitempty"`
	// CSS lists the site's own style sheets.
	CSS []string `json:"css"`
	// ClientModules lists the specifiers of the modules that run on every page.
	ClientModules []string `json:"clientModules,omitempty"`
	// Pages lists the React pages in src/pages.
	Pages []ReactPage `json:"pages"`
	// Modules lists every module that a page body imports, and those that hold content which the site's code imports.
	Modules []Module `json:"modules"`
	// Mounts maps a folder name in the site to the folder that stands there.
	Mounts map[string]string `json:"mounts,omitempty"`
	// Static names the static folders, unless the only one is "static".
	Static []string `json:"static,omitempty"`
	// Locales lists the codes of the locales in LocalesDir.
	Locales []string `json:"locales,omitempty"`
}

// ReactPage is a route that a React component renders.
type ReactPage struct {
	Path string `json:"path"`
	File string `json:"file"`
	// Locale is the code of the locale that has the route. A site with one locale leaves it out.
	Locale string `json:"locale,omitempty"`
}

// Module is a JavaScript module that some page needs.
type Module struct {
	// Specifier is "@site/" and a file name, a package name, or "@manifest/modules/" and a file name.
	Specifier string `json:"specifier"`
	// File and Line tell where it is first imported.
	File string `json:"file"`
	Line int    `json:"line"`
}
