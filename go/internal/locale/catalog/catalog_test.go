package catalog

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
)

func placeholdersOf(message string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(message, -1))))
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	// The number of forms that whole numbers take.
	forms := map[string]int{
		"ar": 6, "de": 2, "es": 2, "fr": 2, "it": 2, "ja": 1, "ko": 1, "pt-BR": 2, "ru": 3, "tr": 2, "uk": 3, "zh-Hans": 1, "zh-Hant": 1,
	}
	if got, want := translatedLanguages(), slices.Sorted(maps.Keys(forms)); !slices.Equal(got, want) {
		t.Fatalf("the languages are %v, want %v", got, want)
	}
	for name, count := range forms {
		messages := read[string](name)
		for id, entry := range english() {
			message, want := messages[id], 1
			if strings.Contains(entry.Message, "|") {
				want = count
			}
			switch problem, _ := Check(id, message); {
			case message == "":
				t.Errorf("%s lacks %s", name, id)
			case problem != "":
				t.Errorf("%s: %s", name, problem)
			case !slices.Equal(placeholdersOf(message), placeholdersOf(entry.Message)):
				t.Errorf("%s: %q does not have the placeholders of %q", name, message, entry.Message)
			case strings.Count(message, "|")+1 != want:
				t.Errorf("%s: %q does not have %d forms", name, message, want)
			}
			delete(messages, id)
		}
		for id := range messages {
			t.Errorf("%s has %s, which English lacks", name, id)
		}
	}
}

func TestShippedLanguageOfATag(t *testing.T) {
	for tag, want := range map[string]string{
		"zh": "zh-Hans", "zh-CN": "zh-Hans", "zh-cn": "zh-Hans", "zh-TW": "zh-Hant", "zh-HK": "zh-Hant", "pt": "pt-BR", "pt-PT": "pt-BR",
		"de-CH": "de", "es-419": "es", "ar-EG": "ar", "fr-u-ca-gregory": "fr",
	} {
		if !maps.Equal(New(tag, nil).Translations(), read[string](want)) {
			t.Errorf("%s does not get the messages of %s", tag, want)
		}
	}
	for _, tag := range []string{"en", "en-GB", "nl", "qaa", "und", "not a tag"} {
		if c := New(tag, nil); len(c.Translations()) > 0 || c.Text("theme.tags.tagsPageTitle") != "Tags" {
			t.Errorf("%s is not in English", tag)
		}
	}
}

func TestPluralForms(t *testing.T) {
	for _, test := range []struct {
		tag, message string
		want         map[int]string
	}{
		{"ar", "zero|one|two|few|many|other", map[int]string{0: "zero", 1: "one", 2: "two", 5: "few", 11: "many", 100: "other"}},
		{"ru", "one|few|many", map[int]string{1: "one", 21: "one", 3: "few", 11: "many"}},
		{"ru", "one|rest", map[int]string{3: "rest", 11: "rest"}},
		{"fr", "one|many|other", map[int]string{0: "one", 2: "other"}},
		{"th", "one|other", map[int]string{1: "other", 2: "other"}},
	} {
		for count, want := range test.want {
			if got := pluralForm(test.message, count, language.Make(test.tag)); got != want {
				t.Errorf("%s, %d: got %s, want %s", test.tag, count, got, want)
			}
		}
	}
	if got := New("lv", nil).Count("theme.blog.post.plurals", 1); got != "1 post" {
		t.Errorf("English under the rules of another language gave %q", got)
	}
}

func TestEnglishThatWasLeftInPlaceIsNoTranslation(t *testing.T) {
	own := map[string]string{"theme.blog.post.plurals": "{count} post|{count} posts"}
	if c := New("vi", own); len(c.Translations()) > 0 || c.Count("theme.blog.post.plurals", 1) != "1 post" {
		t.Errorf("it counts as Vietnamese: %v", c.Translations())
	}
	if got := New("de", own).Count("theme.blog.post.plurals", 2); got != "2 posts" {
		t.Errorf("it does not replace the shipped German: %q", got)
	}
}

func TestValuesAreNotSearchedForPlaceholders(t *testing.T) {
	if got := Fill("{b} {a} {b} {c}", "a", "{b}", "b", "{a}"); got != "{a} {b} {a} {c}" {
		t.Errorf("got %q", got)
	}
}
