package social

import (
	"strings"
	"testing"
)

func TestAccentOfAStyleSheet(t *testing.T) {
	const both = `/* --oc-accent: red; */ :root { --ifm-color-primary: #2e8555; --ifm-color-primary-dark: #000 }
		.hero { --ifm-color-primary: pink } [data-theme='dark'] { --ifm-color-primary: #25c2a0 !important; }`
	for _, c := range []struct {
		css  string
		dark bool
		want string
	}{
		{both, false, "#2e8555"},
		{both, true, "#25c2a0"},
		{both + ":root{--brand:hsl(10 50% 40%);--oc-accent:var(--brand)}", true, "hsl(10 50% 40%)"},
		{":root { --oc-accent: var(--oc-accent) }", false, ""},
		{":root { --oc-accent: $brand }", false, ""},
	} {
		if got := accentIn(c.css, c.dark); got != c.want {
			t.Errorf("accentIn(%q, %t) = %q, want %q", c.css, c.dark, got, c.want)
		}
	}
}

func TestFontsOfATitle(t *testing.T) {
	for _, c := range []struct{ text, lang, want string }{
		{"Прилив, Ελλάδα 🚀", "en", ""},
		{"潮汐", "en", "-sc"},
		{"潮汐", "zh-TW", "-tc"},
		{"潮汐", "ja", "-jp"},
		{"潮のデータ", "en", "-jp"},
		{"조석 و المد", "en", "-kr-arabic"},
		{"བོད", "en", "none"},
	} {
		packages, ok := fontsFor(c.text, c.lang)
		got := strings.ReplaceAll(strings.Join(packages, ""), baseFont, "")
		if !ok {
			got = "none"
		}
		if got != c.want {
			t.Errorf("fontsFor(%q, %q) = %q, want %q", c.text, c.lang, got, c.want)
		}
	}
}
