package search

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/blevesearch/snowballstem"
)

// packages/search/src/local/tokens.test.ts reads the same file.
type sharedCases struct {
	Splits []struct {
		Text           string
		Words, Aliases []string
	}
	Languages []struct {
		Locale, Stemmer, Letters string
		Stems                    map[string]string
	}
	Fingerprints map[string]string
}

func readCases(t testing.TB) (cases sharedCases) {
	data, err := os.ReadFile("testdata/tokens.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases.Splits) == 0 {
		t.Fatal("no cases:", err)
	}
	return cases
}

func split(text string) (words, aliases []string) {
	t := tokenizer{
		word:  func(token []byte) { words = append(words, fold(string(token))) },
		alias: func(token []byte) { aliases = append(aliases, fold(string(token))) },
	}
	t.split(text)
	slices.Sort(aliases)
	return words, aliases
}

func TestSplit(t *testing.T) {
	for _, c := range readCases(t).Splits {
		if words, aliases := split(c.Text); !slices.Equal(words, c.Words) || !slices.Equal(aliases, c.Aliases) {
			t.Errorf("%q gives %q and %q, want %q and %q", c.Text, words, aliases, c.Words, c.Aliases)
		}
	}
}

func TestStems(t *testing.T) {
	cases := readCases(t).Languages
	if len(cases) != len(stemmers) {
		t.Errorf("%d of %d stemmers have cases", len(cases), len(stemmers))
	}
	for _, c := range cases {
		l := languageOf(c.Locale)
		if l.name != c.Stemmer || l.letters != c.Letters {
			t.Errorf("%s has the stemmer %q with the letters %q", c.Locale, l.name, l.letters)
		}
		for token, want := range c.Stems {
			if got := l.stemOf(token, new(snowballstem.Env)); got != want {
				t.Errorf("the %s stem of %q is %q, want %q", l.name, token, got, want)
			}
			if got := string(appendToken(nil, []byte(termOf(want, fold(token))))); got != fold(token) {
				t.Errorf("%q comes back from the index as %q", token, got)
			}
		}
	}
}

func TestStopWordsAreTokens(t *testing.T) {
	for code, v := range vocabularies {
		if words, _ := split(v.stopWords + " " + v.lightWords); !slices.Equal(words, strings.Fields(v.stopWords+" "+v.lightWords)) {
			t.Errorf("a query could not have each word of %q", code)
		}
	}
}

func TestFingerprints(t *testing.T) {
	for token, want := range readCases(t).Fingerprints {
		if got := string(rune(firstFingerprint + fingerprintOf([]byte(token)))); got != want {
			t.Errorf("the fingerprint of %q is %q, want %q", token, got, want)
		}
	}
}
