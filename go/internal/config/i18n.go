package config

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Locale is the site's language. The other keys follow from the code.
type Locale struct {
	// A language tag, such as en or pt-BR.
	Code Text `yaml:"code"`
	// Its name, as readers see it.
	Label string `yaml:"label"`
	// The direction in which it is written.
	Direction string `yaml:"direction" jsonschema:"enum=ltr,enum=rtl"`
	// Its language tag, where the code is none.
	HTMLLang string `yaml:"htmlLang"`
	// The calendar of its dates, such as gregory or persian.
	Calendar string `yaml:"calendar"`
}

// DecodeYAML lets a code alone stand for a locale.
func (l *Locale) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	d.DecodeShort(node, &l.Code, l)
}

// I18n lists the languages of a site.
type I18n struct {
	At diag.Position `yaml:"-"`
	// The language of the original files. By default, the first of locales.
	DefaultLocale Text `yaml:"defaultLocale"`
	// The code of each language, such as en or pt-BR.
	Locales []Text `yaml:"locales"`
	// The folder that holds a folder of translations for each locale. By default i18n.
	Path Text `yaml:"path"`
	// Settings for each locale, by code.
	LocaleConfigs map[string]LocaleConfig `yaml:"localeConfigs"`
}

// LocaleConfig holds the settings of one locale. Each follows from its code unless it is given.
type LocaleConfig struct {
	At diag.Position `yaml:"-"`
	// Its name in the locale dropdown.
	Label string `yaml:"label"`
	// The direction in which it is written.
	Direction string `yaml:"direction" jsonschema:"enum=ltr,enum=rtl"`
	// Its language tag, where the code is none.
	HTMLLang string `yaml:"htmlLang"`
	// The calendar of its dates, such as gregory or persian.
	Calendar string `yaml:"calendar"`
	// The name of its folder of translations.
	Path Text `yaml:"path"`
	// The origin at which it is served, if that is not the site's.
	URL Text `yaml:"url"`
	// The path at which it is served. By default the site's, followed by the code unless it is the default locale.
	BaseURL Text `yaml:"baseUrl"`
	// False leaves its translated pages and labels unread. Its code.json still applies.
	Translate yamldata.Field[bool] `yaml:"translate"`
	// The site's title in this language.
	Title string `yaml:"title"`
	// The site's tagline in this language.
	Tagline string `yaml:"tagline"`
}

// A code becomes part of paths and addresses.
var localeCode = regexp.MustCompile(`^[A-Za-z0-9]+([-_][A-Za-z0-9]+)*$`)

// checkLocales folds the key locale into i18n. Then Locales holds each code once, the default first.
func (c *Config) checkLocales(diags *diag.List) {
	i18n, single := &c.I18n, c.Locale
	first := i18n.DefaultLocale
	switch {
	case first.IsSet() && single.Code.IsSet() && first.Value != single.Code.Value:
		diags.Add(diag.InvalidValue, single.Code.At, fmt.Sprintf("the locale %q is not i18n.defaultLocale, which is %q", single.Code.Value, first.Value), "Remove the key locale.")
	case first.IsSet():
	case single.Code.IsSet() || len(i18n.Locales) == 0:
		first = single.Code
	default:
		first = i18n.Locales[0]
	}

	written := i18n.Locales
	codes := make([]string, len(written))
	for i, code := range written {
		codes[i] = code.Value
	}
	if len(codes) > 0 && !slices.Contains(codes, first.Value) {
		diags.Add(diag.UnknownLocale, first.At, fmt.Sprintf("the default locale %q is not among i18n.locales", first.Value), suggest.Hint(first.Value, codes))
	}
	i18n.Locales = nil
	for i, code := range slices.Concat([]Text{first}, written) {
		switch isSame := func(other Text) bool { return strings.EqualFold(other.Value, code.Value) }; {
		case i > 0 && slices.ContainsFunc(written[:i-1], isSame):
			diags.Add(diag.InvalidValue, code.At, fmt.Sprintf("the locale %q is listed twice", code.Value), "Remove one.")
		case i > 0 && code.Value == first.Value:
		case !localeCode.MatchString(code.Value):
			diags.Add(diag.InvalidValue, code.At, fmt.Sprintf("%q is not a language tag", code.Value), "Write one such as en, fr or pt-BR.")
		default:
			i18n.Locales = append(i18n.Locales, code)
		}
	}
	if i18n.Locales == nil {
		i18n.Locales = []Text{{Value: "en"}}
	}
	i18n.DefaultLocale = i18n.Locales[0]
	i18n.Path.Value = cmp.Or(cleanName(i18n.Path.Value, i18n.Path.At, diags), "i18n")
	c.checkLocaleConfigs(append(codes, first.Value), diags)
}

func (c *Config) checkLocaleConfigs(codes []string, diags *diag.List) {
	configs := map[string]LocaleConfig{}
	for code, own := range c.I18n.LocaleConfigs {
		if !slices.Contains(codes, code) {
			diags.Add(diag.UnknownLocale, cmp.Or(own.At, c.I18n.At), fmt.Sprintf("the locale %q is not among i18n.locales", code),
				suggest.NewIndex(codes).Hint(code, "Add it there, or remove its settings."))
		}
		own.Path.Value = cleanName(own.Path.Value, own.Path.At, diags)
		checkURL(&own.URL, diags)
		if own.BaseURL.IsSet() {
			checkBaseURL(&own.BaseURL, diags)
		}
		configs[code] = own
	}
	code := c.I18n.DefaultLocale.Value
	own, single := configs[code], c.Locale
	own.Label, own.Direction = cmp.Or(own.Label, single.Label), cmp.Or(own.Direction, single.Direction)
	own.HTMLLang, own.Calendar = cmp.Or(own.HTMLLang, single.HTMLLang), cmp.Or(own.Calendar, single.Calendar)
	configs[code] = own
	c.I18n.LocaleConfigs = configs
}
