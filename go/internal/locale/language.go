package locale

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

var rightToLeftScripts = []string{"Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"}

// describe fills in what a locale's settings leave out from its language tag.
func describe(code config.Text, own config.LocaleConfig, diags *diag.List) manifest.Locale {
	htmlLang := cmp.Or(own.HTMLLang, strings.ReplaceAll(code.Value, "_", "-"))
	tag, err := language.Parse(htmlLang)
	// A well-formed tag that no registry knows is the site's own affair.
	if _, isUnknown := errors.AsType[language.ValueError](err); err != nil && !isUnknown {
		diags.Add(diag.InvalidValue, code.At, fmt.Sprintf("%q is not a language tag", htmlLang),
			"Write one such as en, fr or pt-BR, as the code or as the locale's htmlLang.")
	}
	direction := "ltr"
	if script, _ := tag.Script(); slices.Contains(rightToLeftScripts, script.String()) {
		direction = "rtl"
	}
	label := code.Value
	if err == nil {
		label = cmp.Or(ownName(tag), label)
	}
	return manifest.Locale{
		Code: code.Value, Label: cmp.Or(own.Label, label), Direction: cmp.Or(own.Direction, direction),
		HTMLLang: htmlLang, Calendar: cmp.Or(own.Calendar, "gregory"), Path: cmp.Or(own.Path.Value, code.Value),
	}
}

// ownName gives a language's name in that language, such as "Français" or "Português (BR)".
func ownName(tag language.Tag) string {
	name := display.Self.Name(tag)
	if name == "" {
		return ""
	}
	base, _, region := tag.Raw()
	if region.IsCountry() && name == display.Self.Name(base) {
		name += " (" + region.String() + ")"
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToTitle(first)) + name[size:]
}

// baseLanguage is the same for two tags whose readers read each other's pages, such as en and en-GB.
func baseLanguage(htmlLang string) string {
	tag, err := language.Parse(htmlLang)
	if err != nil {
		return htmlLang
	}
	base, _ := tag.Base()
	script, _ := tag.Script()
	return base.String() + "-" + script.String()
}
