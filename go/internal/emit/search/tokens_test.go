package search

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
)

// packages/search/src/local/tokens.test.ts reads the same file.
type sharedCases struct {
	Splits []struct {
		Text           string
		Words, Aliases []string
	}
	Stems, Fingerprints map[string]string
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
		word:  func(token []byte) { words = append(words, string(token)) },
		alias: func(token []byte) { aliases = append(aliases, string(token)) },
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
	for token, want := range readCases(t).Stems {
		if got := stemOf(token); got != want {
			t.Errorf("the stem of %q is %q, want %q", token, got, want)
		}
		if got := tokenOf(termOf(token)); got != token {
			t.Errorf("%q comes back from the index as %q", token, got)
		}
	}
}

func TestFingerprints(t *testing.T) {
	for token, want := range readCases(t).Fingerprints {
		if got := string(rune(firstFingerprint + fingerprintOf(token))); got != want {
			t.Errorf("the fingerprint of %q is %q, want %q", token, got, want)
		}
	}
}
