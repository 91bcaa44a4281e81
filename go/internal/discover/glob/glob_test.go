package glob_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/octavo-docs/octavo/go/internal/discover/glob"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

var files = strings.Fields("a.md b.mdx a.old.md 01.md [id].md api/a.md api/v1/a.md api-old/a.md x/api/a.md (y)/a.md " + norm.NFD.String("é/a.md"))

func selected(include, exclude string) (names []string, diags diag.List) {
	patterns := func(list string) (fields []yamldata.Field[string]) {
		for pattern := range strings.FieldsSeq(list) {
			fields = append(fields, yamldata.Field[string]{Value: pattern})
		}
		return fields
	}
	filter := glob.NewFilter(patterns(include), patterns(exclude), &diags)
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !filter.Selects(file) }), diags
}

func TestExclude(t *testing.T) {
	for pattern, want := range map[string]string{
		// These are the answers of globby 11.
		"./api/**":         "api/a.md api/v1/a.md",
		"api":              "api/a.md api/v1/a.md",
		"!api/**":          "api/a.md api/v1/a.md",
		"**/api":           "api/a.md api/v1/a.md x/api/a.md",
		"api/*":            "api/a.md",
		"**/+(v1|x)/**":    "api/v1/a.md x/api/a.md",
		"**/(v1|x)/**":     "api/v1/a.md x/api/a.md",
		"api?(-old)/*.md":  "api/a.md api-old/a.md",
		"@(a|b).md*(x)":    "a.md b.mdx",
		"!(a).md":          "01.md [id].md",
		"!(*.old).md":      "a.md 01.md [id].md",
		"{a,{b,c}}.md{,x}": "a.md b.mdx",
		"{00..12}.md":      "01.md",
		"**.old.md":        "a.old.md",
		"[!a-z]*.md":       "01.md [id].md",
		"[[:digit:]]+.md":  "01.md",
		"[id].md":          "[id].md",
		`\(y\)/**`:         "(y)/a.md",
		"a*/**":            "api/a.md api/v1/a.md api-old/a.md",
		"API/**":           "",
		// With these, globby leaves out nothing.
		"api/":   "api/a.md api/v1/a.md",
		"(y)/**": "(y)/a.md",
		"é/**":   norm.NFD.String("é/a.md"),
	} {
		kept, diags := selected("", pattern)
		got := slices.DeleteFunc(slices.Clone(files), func(file string) bool { return slices.Contains(kept, file) })
		if strings.Join(got, " ") != want || len(diags) > 0 {
			t.Errorf("%s leaves out %q, want %q; %v", pattern, got, want, diags)
		}
	}
}

func TestInclude(t *testing.T) {
	for patterns, want := range map[string]string{
		"api":                       "api/a.md api/v1/a.md",
		"**/api":                    "",
		"./*.mdx x/**":              "b.mdx x/api/a.md",
		"api*/** !**/v1":            "api/a.md api-old/a.md",
		"api*/** !api/** api/v1/**": "api/v1/a.md api-old/a.md",
		"!**/*.md":                  "b.mdx",
	} {
		if got, diags := selected(patterns, ""); strings.Join(got, " ") != want || len(diags) > 0 {
			t.Errorf("%s selects %q, want %q; %v", patterns, got, want, diags)
		}
	}
}

func TestPatternsThatCannotBeHonoured(t *testing.T) {
	for _, pattern := range []string{
		"", "!", "!!a", "/a/**", "../a", `a\b`, `a\**`, "a/[b", "[z-a]", "[[:nothing:]]", "{a,b", "(a|b", "a)", "{a, b}", "a/**, b/**",
		"{1..9..2}", "{1..99999}", strings.Repeat("{a,b}", 40), "(?!a)*", "^a/.*", "+(*)", "*(+(a))", "!(a/b)",
	} {
		if _, err := glob.ParseExclude(pattern); err == nil {
			t.Errorf("%q is accepted", pattern)
		}
	}
}

func FuzzPattern(f *testing.F) {
	for _, pattern := range []string{"./a/**", "**/+(a|b)/!(*.c).md", `{a,{1..3}}/[[:alpha:]\]]?`} {
		f.Add(pattern, "a/b/c.md")
	}
	f.Fuzz(func(t *testing.T, text, name string) {
		if pattern, err := glob.ParseExclude(text); err == nil && len(name) < 30 && pattern.Matches(name) && !pattern.Covers(name) {
			t.Errorf("%q matches %q but does not cover it", text, name)
		}
	})
}
