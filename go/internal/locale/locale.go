// Package locale describes the languages of a site: where each is served, and where its translations lie.
package locale

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/locale/catalog"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Locale is one language of a site.
type Locale struct {
	// Locale always has its URL and BaseURL here.
	manifest.Locale
	Title, Tagline string
	Style          route.Style
	IsDefault      bool
	// IsForeign tells that its language is not that of the original files.
	IsForeign bool
	// IsBuilt is false for one that is only needed for its addresses.
	IsBuilt bool
	// Host is the locale that serves its bundle, images and static files: itself, or the first that is built.
	Host *Locale
	// Catalog holds the messages of the interface. It is English for a locale that is not built.
	Catalog *catalog.Catalog
	*Translations
}

// Options tell which locales are built, and how.
type Options struct {
	// Only lists the codes of those to build. With none, all are.
	Only []string
	// OneOrigin serves them all from one server, as a preview does.
	OneOrigin bool
}

// All returns the locales of a site, the default first. At least one is built.
func All(c *config.Config, tree *source.Tree, opts Options, diags *diag.List) (all []*Locale) {
	only := chosen(c, opts.Only, diags)
	for i, code := range c.I18n.Locales {
		own := c.I18n.LocaleConfigs[code.Value]
		l := &Locale{
			Locale: describe(code, own, diags), Title: cmp.Or(own.Title, c.Title), Tagline: cmp.Or(own.Tagline, c.Tagline),
			IsDefault: i == 0, IsBuilt: only == nil || slices.Contains(only, code.Value),
		}
		l.IsForeign = i > 0 && baseLanguage(l.HTMLLang) != baseLanguage(all[0].HTMLLang)
		l.Translations = newTranslations(c, tree, path.Join(c.I18n.Path.Value, l.Path), own.Translate.Or(true))
		if l.IsBuilt {
			l.Catalog = l.readCatalog(diags)
		}

		l.URL, l.BaseURL = cmp.Or(own.URL.Value, c.URL.Value), c.BaseURL.Value
		// As in Docusaurus, a locale that is built alone is taken to have a host to itself.
		if isAlone := len(only) == 1 && l.IsBuilt && !opts.OneOrigin; i > 0 && !isAlone {
			l.BaseURL += l.Code + "/"
		}
		if opts.OneOrigin && l.URL != c.URL.Value {
			l.URL = c.URL.Value
		} else {
			l.BaseURL = own.BaseURL.Or(l.BaseURL)
		}
		l.Style = route.Style{BaseURL: l.BaseURL, TrailingSlash: c.TrailingSlash}
		all = append(all, l)
	}
	warnOfUnread(c, tree, all[0], diags)
	return place(c, all, diags)
}

// chosen returns those of the codes that the site has, or nil for all of its locales.
func chosen(c *config.Config, codes []string, diags *diag.List) (only []string) {
	var known []string
	for _, code := range c.I18n.Locales {
		known = append(known, code.Value)
	}
	for _, code := range codes {
		if !slices.Contains(known, code) {
			diags.Add(diag.UnknownLocale, cmp.Or(c.I18n.At, diag.Position{File: c.File}), fmt.Sprintf("the site has no locale %q", code),
				suggest.NewIndex(known).Hint(code, "Add it to i18n.locales, or name one of: "+strings.Join(known, ", ")+"."))
		} else if !slices.Contains(only, code) {
			only = append(only, code)
		}
	}
	return only
}

// place gives each locale that is built its folder and its host. It drops those whose address another has.
func place(c *config.Config, all []*Locale, diags *diag.List) []*Locale {
	first := all[slices.IndexFunc(all, func(l *Locale) bool { return l.IsBuilt })]
	top := c.BaseURL.Value
	if !strings.HasPrefix(first.BaseURL, top) {
		top = first.BaseURL
	}
	var built []*Locale
	for _, l := range all {
		if l.Host = l; !l.IsBuilt {
			continue
		}
		l.Folder = l.Code + "/"
		if below, ok := strings.CutPrefix(l.BaseURL, top); ok && l.URL == first.URL {
			l.Folder, l.Host = below, first
		}
		if i := slices.IndexFunc(built, func(other *Locale) bool { return l.hasAddressOf(other) || strings.EqualFold(l.Folder, other.Folder) }); i >= 0 {
			own := c.I18n.LocaleConfigs[l.Code]
			diags.Add(diag.InvalidRoute, cmp.Or(own.BaseURL.At, c.I18n.At),
				fmt.Sprintf("the locales %q and %q would both be at %s", built[i].Code, l.Code, l.URL+l.BaseURL), "Give one of them a baseUrl or a url of its own.")
			l.IsBuilt = false
			continue
		}
		built = append(built, l)
	}
	return slices.DeleteFunc(all, func(l *Locale) bool { return !l.IsBuilt && !l.IsDefault && slices.ContainsFunc(built, l.hasAddressOf) })
}

func (l *Locale) hasAddressOf(other *Locale) bool {
	return l.URL == other.URL && l.BaseURL == other.BaseURL
}

// CanLeadTo reports whether the other locale has an address of its own to link to.
func (l *Locale) CanLeadTo(other *Locale) bool { return !l.hasAddressOf(other) }

// warnOfUnread names a folder of translations on a site that lists no locales.
func warnOfUnread(c *config.Config, tree *source.Tree, own *Locale, diags *diag.List) {
	if dir := c.I18n.Path.Value; c.I18n.At.File == "" && tree.IsDir(dir) {
		others := false
		tree.Walk(dir, func(relative string, isDir bool) bool {
			others = others || isDir && relative != own.Path
			return true
		}, diags)
		if others {
			diags.Add(diag.Translations, diag.Position{File: dir}, "these translations are not read, since the site lists no locales",
				"List them in octavo.yaml, as in `i18n: {locales: [en, fr]}`.")
		}
	}
}
