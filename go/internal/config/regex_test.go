package config

import "testing"

// Each answer is that of `new RegExp(source, 'i')` in a current browser.
func TestRegularExpressionsAreReadAsJavaScriptReadsThem(t *testing.T) {
	for want, sources := range map[bool][]string{
		true: {
			``, `external\.com|domain\.com`, `^https://(?!docs\.)`, `(?<=a)b`, `(?<host>\w+)\k<host>`, `[^]`, `[]`, `[\w-.]+`, `[a-z-9]`,
			`\/docs\/`, `a{,2}`, `{`, `]`, `\_\p\8`, `[[]`, `a+?`, `^/(?:a|b)/?$`, `(?i:a)`, `\(?a`, `[(?]`, `\$+`,
		},
		false: {
			`(`, `a)`, `[a`, `*.example.com`, `a**`, `a++`, `a|?`, `\`, `a{2,1}`, `[z-a]`, `(?i)a`, `(?P<n>a)`, `(?>a)`, `(?#note)`, `^*`, `\b+`,
		},
	} {
		for _, source := range sources {
			if got := isJavaScriptRegex(source); got != want {
				t.Errorf("%s: got %v", source, got)
			}
		}
	}
}

func FuzzRegex(f *testing.F) {
	f.Add(`^(?<a>[^\]a-z]+)\k<a>$`)
	f.Fuzz(func(_ *testing.T, source string) { isJavaScriptRegex(source) })
}
