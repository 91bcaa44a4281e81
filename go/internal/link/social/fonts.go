package social

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/language"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
)

// Fonts come from packages and never from the system, so that a card is the same wherever it is built.
const baseFont = "@fontsource-variable/noto-sans"

var (
	inBaseFont = []*unicode.RangeTable{unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Devanagari, unicode.Common, unicode.Inherited}
	// Each of these scripts has a font of its name.
	scripts = strings.Fields(`Arabic Armenian Bengali Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer Lao Malayalam
		Myanmar Oriya Sinhala Tamil Telugu Thaana Thai`)
	hanFonts = []string{baseFont + "-sc", baseFont + "-tc", baseFont + "-jp"}
)

func has(text string, tables ...*unicode.RangeTable) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, tables...) })
}

// hanFont goes by the language, since Chinese, Japanese and Korean draw the same characters differently.
func hanFont(text, lang string) string {
	switch script, _ := language.Make(lang).Script(); {
	case script.String() == "Jpan", has(text, unicode.Hiragana, unicode.Katakana):
		return baseFont + "-jp"
	case script.String() == "Kore", has(text, unicode.Hangul):
		return baseFont + "-kr"
	case script.String() == "Hant", has(text, unicode.Bopomofo):
		return baseFont + "-tc"
	}
	return baseFont + "-sc"
}

// fontsFor lists the packages that a text needs besides the base font. ok is false if it has a script that none covers.
func fontsFor(text, lang string) (packages []string, ok bool) {
	var han string
	for _, r := range text {
		var font string
		switch {
		case !unicode.IsLetter(r) || unicode.In(r, inBaseFont...):
			continue
		case unicode.Is(unicode.Hangul, r):
			font = baseFont + "-kr"
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo):
			if han == "" {
				han = hanFont(text, lang)
			}
			font = han
		default:
			i := slices.IndexFunc(scripts, func(script string) bool { return unicode.Is(unicode.Scripts[script], r) })
			if i < 0 {
				return nil, false
			}
			font = baseFont + "-" + strings.ToLower(scripts[i])
		}
		if !slices.Contains(packages, font) {
			packages = append(packages, font)
		}
	}
	return packages, true
}

// isRightToLeft goes by the first letter or, in a locale that is written so, by any.
func isRightToLeft(text string, inSuchLocale bool) bool {
	if first := strings.IndexFunc(text, unicode.IsLetter); first >= 0 && !inSuchLocale {
		text = string([]rune(text[first:])[:1])
	}
	return has(text, unicode.Arabic, unicode.Hebrew, unicode.Thaana)
}

// fonts remembers which packages are installed, and which have been reported as missing.
type fonts struct {
	run      media.Runner
	versions map[string]string
	reported map[string]bool
}

func (f fonts) isMissing(name string) bool {
	if _, asked := f.versions[name]; !asked {
		f.versions[name] = f.run(media.Job{Packages: []string{name}}).Version
	}
	return f.versions[name] == ""
}

// choose sets the fonts of a card, and returns their versions. A description is not worth a further package, so it goes instead.
func (f fonts) choose(card *media.SocialCard, at diag.Position, diags *diag.List) (versions []string, ok bool) {
	needed, ok := fontsFor(card.Title+card.Site, card.Language)
	if all, covered := fontsFor(card.Title+card.Site+card.Description, card.Language); covered && !slices.ContainsFunc(all, f.isMissing) {
		needed = all
	} else {
		card.Description = ""
	}
	for _, name := range needed {
		if f.isMissing(name) && !f.reported[name] {
			f.run.Require("the social card of this page", at, diags, name)
			f.reported[name] = true
		}
		ok = ok && !f.isMissing(name)
	}
	card.Fonts = append([]string{baseFont}, needed...)
	// No one font has every Han character.
	if has(card.Title+card.Site+card.Description, unicode.Han) {
		for _, name := range hanFonts {
			if !slices.Contains(card.Fonts, name) && !f.isMissing(name) {
				card.Fonts = append(card.Fonts, name)
			}
		}
	}
	for _, name := range card.Fonts {
		versions = append(versions, f.versions[name])
	}
	return versions, ok
}
