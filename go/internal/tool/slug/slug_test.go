package slug_test

import (
	"testing"

	"github.com/octavo-docs/octavo/go/internal/tool/slug"
)

func TestOf(t *testing.T) {
	for text, want := range map[string]string{
		"Dry-Run max_retries (v2.1)": "dry-run-max_retries-v21",
		"安装 Über":                    "安装-über",
		"A & B":                      "a--b",
		"🚀 Go":                       "-go",
		"x² Ⅳ":                       "x-ⅳ",
		"ΟΔΟΣ ΣΑΣ":                   "οδος-σας",
		"İz":                         "i\u0307z",
		"a\tb\u00a0c":                "abc",
	} {
		if got := slug.Of(text); got != want {
			t.Errorf("Of(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestRepeats(t *testing.T) {
	slugger := slug.New()
	for _, step := range [][2]string{{"a", "a"}, {"A", "a-1"}, {"a-1", "a-1-1"}, {"a", "a-2"}} {
		if got := slugger.Slug(step[0]); got != step[1] {
			t.Errorf("Slug(%q) = %q, want %q", step[0], got, step[1])
		}
	}
}
