// Package sitefile makes the parts of site.json and app.json that the configuration alone gives.
package sitefile

import (
	"cmp"
	"crypto/md5"
	"fmt"
	"maps"
	"regexp"
	"strconv"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/link/links"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/release"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Site lacks the collections, the navbar and the footer.
func Site(project *discover.Project, l *locale.Locale, all []*locale.Locale, diags *diag.List) manifest.Site {
	c, static := project.Config, links.StaticFiles{Style: l.Host.Style, Names: project.Static}
	site := manifest.Site{
		FormatVersion: manifest.FormatVersion, Generator: "Octavo " + release.Version,
		Title: l.Title, Tagline: l.Tagline, TitleDelimiter: c.TitleDelimiter,
		URL: l.URL, BaseURL: l.BaseURL, TrailingSlash: c.TrailingSlash, NoIndex: c.NoIndex,
		Favicon: static.Address(c.Favicon, diags), Image: static.Address(c.Image, diags),
		Collections: []manifest.Collection{},
		ColorMode:   manifest.ColorMode(c.ColorMode), Search: newSearch(c, l.Style), HeadTags: headTags(c, static.Style, diags),
		StorageSuffix: storageSuffix(c, l), CustomFields: c.CustomFields,
	}
	addLocales(&site, project, l, all)
	if len(l.Catalog.Translations()) > 0 {
		site.Messages = manifest.MessagesDir + "/" + l.Catalog.Key().String()[:10] + ".json"
	}
	for _, usual := range []string{"favicon.svg", "favicon.ico"} {
		if site.Favicon == "" && static.Names[usual] != "" {
			site.Favicon = static.Style.File(usual)
		}
	}
	site.ContentSecurityPolicy = policy(c, static.Names, diags)
	if bar := c.AnnouncementBar; bar != nil {
		site.AnnouncementBar = &manifest.AnnouncementBar{
			ID: cmp.Or(bar.ID, "announcement-bar"), Content: bar.Content, IsCloseable: bar.IsCloseable.Or(true),
			BackgroundColor: bar.BackgroundColor, TextColor: bar.TextColor,
		}
	}
	return site
}

func newSearch(c *config.Config, style route.Style) *manifest.Search {
	if !c.Search.On {
		return nil
	}
	search := &manifest.Search{}
	if path := c.Search.Value.PagePath; path.On {
		search.PagePath = style.Path(path.Value)
	}
	if a := c.Algolia; a != nil {
		search.Algolia = &manifest.Algolia{
			AppID: a.AppID, APIKey: a.APIKey, IndexName: a.IndexName, ContextualSearch: a.ContextualSearch.Or(true),
			ExternalURLRegex: a.ExternalURLRegex.Value, SearchParameters: a.SearchParameters,
		}
		if replace := a.ReplaceSearchResultPathname; replace != nil {
			from := replace.From.Value
			if !replace.Regex {
				from = regexp.QuoteMeta(from)
			}
			search.Algolia.ReplaceSearchResultPathname = &manifest.Replacement{From: from, To: replace.To}
		}
	}
	return search
}

// storageSuffix derives the namespace as Docusaurus does, so that readers keep their choices.
func storageSuffix(c *config.Config, l *locale.Locale) string {
	switch namespace := c.Storage.Namespace; {
	case !namespace.On:
		return ""
	case namespace.Value != "":
		return "-" + namespace.Value
	}
	return fmt.Sprintf("-%x", md5.Sum([]byte(l.URL+l.BaseURL)))[:4]
}

func headTags(c *config.Config, style route.Style, diags *diag.List) (tags []manifest.HeadTag) {
	for _, tag := range c.HeadTags {
		tags = append(tags, manifest.HeadTag{TagName: tag.TagName, Attributes: attributes(tag.Attributes), InnerHTML: tag.InnerHTML})
	}
	add := func(resource config.Resource, tagName, addressKey string, defaults map[string]string) {
		maps.Copy(defaults, attributes(resource.Attributes))
		if defaults[addressKey] = style.Address(cmp.Or(resource.Address, defaults[addressKey])); defaults[addressKey] == "" {
			diags.Add(diag.InvalidValue, resource.At, fmt.Sprintf("this %s lacks the key %q", tagName, addressKey), "Add it.")
		}
		tags = append(tags, manifest.HeadTag{TagName: tagName, Attributes: defaults})
	}
	for _, sheet := range c.Stylesheets {
		add(sheet, "link", "href", map[string]string{"rel": "stylesheet"})
	}
	for _, script := range c.Scripts {
		add(script, "script", "src", map[string]string{})
	}
	return tags
}

func attributes(written map[string]any) map[string]string {
	spelled := map[string]string{}
	for name, value := range written {
		switch value := value.(type) {
		case nil:
		case bool:
			if value {
				spelled[name] = ""
			}
		case float64:
			spelled[name] = strconv.FormatFloat(value, 'f', -1, 64)
		default:
			spelled[name] = fmt.Sprint(value)
		}
	}
	return spelled
}
