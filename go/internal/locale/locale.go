// Package locale describes the languages in which a site is built.
package locale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Locale is one language of a site, and where it is served.
type Locale struct {
	manifest.Locale
	// URL is its origin, if the site gives one.
	URL   string
	Style route.Style
}

// Of returns the locale of a site.
func Of(c *config.Config, diags *diag.List) *Locale {
	return &Locale{Locale: describe(c.Locale, diags), URL: c.URL.Value, Style: c.Style()}
}

var rightToLeftScripts = []string{"Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"}

func describe(written config.Locale, diags *diag.List) manifest.Locale {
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
