package pipeline

import (
	"cmp"
	"crypto/md5"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"github.com/octavo-docs/octavo/go/internal/collection/pages"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/emit/publish"
	"github.com/octavo-docs/octavo/go/internal/link/navigation"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/release"
	"github.com/octavo-docs/octavo/go/manifest"
)

// newSite returns the parts of the site file that the configuration alone gives.
func newSite(in *page.Inputs) *manifest.Site {
	c := in.Config
	site := &manifest.Site{
		FormatVersion: manifest.FormatVersion, Generator: "Octavo " + release.Version,
		Title: c.Title, Tagline: c.Tagline, TitleDelimiter: c.TitleDelimiter,
		URL: c.URL.Value, BaseURL: c.BaseURL.Value, TrailingSlash: c.TrailingSlash, NoIndex: c.NoIndex,
		Favicon: navigation.StaticAddress(in, c.Favicon), Image: navigation.StaticAddress(in, c.Image),
		Locales: []manifest.Locale{newLocale(c.Locale, in.Diags)}, Collections: []manifest.Collection{},
		ColorMode: manifest.ColorMode(c.ColorMode), Search: newSearch(c), HeadTags: headTags(in),
		StorageSuffix: storageSuffix(c), CustomFields: c.CustomFields,
	}
	for _, usual := range []string{"favicon.svg", "favicon.ico"} {
		if site.Favicon == "" && in.Assets.Static[usual] != "" {
			site.Favicon = in.Style.File(usual)
		}
	}
	site.ContentSecurityPolicy = publish.Policy(c, in.Assets.Static, in.Diags)
	if bar := c.AnnouncementBar; bar != nil {
		site.AnnouncementBar = &manifest.AnnouncementBar{
			ID: cmp.Or(bar.ID, "announcement-bar"), Content: bar.Content, IsCloseable: bar.IsCloseable.Or(true),
			BackgroundColor: bar.BackgroundColor, TextColor: bar.TextColor,
		}
	}
	return site
}

func newApp(in *page.Inputs) *manifest.App {
	c := in.Config
	app := &manifest.App{CSS: []string{}, Pages: pages.React(in), Modules: []manifest.Module{}, Mounts: map[string]string{}}
	exists := func(file config.Text) bool {
		found := file.Value != "" && in.Tree.Exists(file.Value)
		if file.Value != "" && !found {
			in.Diags.Add(diag.InvalidValue, file.At, fmt.Sprintf("there is no file %q", file.Value), "Name it as seen from the site folder.")
		}
		return found
	}
	if exists(c.App) {
		app.Entry = c.App.Value
	}
	for _, file := range c.CustomCSS {
		if strings.HasPrefix(file.Value, "@octavo/") || exists(file) {
			app.CSS = append(app.CSS, file.Value)
		}
	}
	for name, folder := range c.Mounts {
		app.Mounts[name] = folder.Value
	}
	return app
}

var rightToLeftScripts = []string{"Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"}

func newLocale(written config.Locale, diags *diag.List) manifest.Locale {
	code := written.Code.Value
	tag, err := language.Parse(code)
	if err != nil {
		diags.Add(diag.InvalidValue, written.Code.At, fmt.Sprintf("%q is not a language tag", code), "Write one such as en, fr or pt-BR.")
		code, tag = "en", language.English
	}
	direction := "ltr"
	if script, _ := tag.Script(); slices.Contains(rightToLeftScripts, script.String()) {
		direction = "rtl"
	}
	label := code
	if code == "en" {
		label = "English"
	}
	return manifest.Locale{
		Code: code, Label: cmp.Or(written.Label, label), Direction: cmp.Or(written.Direction, direction),
		HTMLLang: cmp.Or(written.HTMLLang, strings.ReplaceAll(code, "_", "-")), Calendar: cmp.Or(written.Calendar, "gregory"), Path: code,
	}
}

func newSearch(c *config.Config) *manifest.Search {
	if !c.Search.On {
		return nil
	}
	search := &manifest.Search{}
	if path := c.Search.Value.PagePath; path.On {
		search.PagePath = c.Style().Path(path.Value)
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
func storageSuffix(c *config.Config) string {
	switch namespace := c.Storage.Namespace; {
	case !namespace.On:
		return ""
	case namespace.Value != "":
		return "-" + namespace.Value
	}
	return fmt.Sprintf("-%x", md5.Sum([]byte(c.URL.Value+c.BaseURL.Value)))[:4]
}

func headTags(in *page.Inputs) (tags []manifest.HeadTag) {
	for _, tag := range in.Config.HeadTags {
		tags = append(tags, manifest.HeadTag{TagName: tag.TagName, Attributes: attributes(tag.Attributes), InnerHTML: tag.InnerHTML})
	}
	add := func(resource config.Resource, tagName, addressKey string, defaults map[string]string) {
		maps.Copy(defaults, attributes(resource.Attributes))
		if defaults[addressKey] = in.Style.Address(cmp.Or(resource.Address, defaults[addressKey])); defaults[addressKey] == "" {
			in.Diags.Add(diag.InvalidValue, resource.At, fmt.Sprintf("this %s lacks the key %q", tagName, addressKey), "Add it.")
		}
		tags = append(tags, manifest.HeadTag{TagName: tagName, Attributes: defaults})
	}
	for _, sheet := range in.Config.Stylesheets {
		add(sheet, "link", "href", map[string]string{"rel": "stylesheet"})
	}
	for _, script := range in.Config.Scripts {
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
