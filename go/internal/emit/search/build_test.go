package search

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/blevesearch/snowballstem"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// What a query finds is tested in tests/search, through the compiler and the browser's engine.

var syllables = strings.Fields("an bel cor du ef ga hin io ju kal lo mer ne ob pi qua ros su tam ul vi wen yo zu")

// prose makes text with the word frequencies of real prose.
type prose struct{ *rand.Rand }

func (p prose) word() string {
	var word string
	for rank := int(math.Pow(20000, p.Float64())) + 600; rank > 0; rank /= len(syllables) {
		word += syllables[rank%len(syllables)]
	}
	return word
}

func (p prose) text(words int) string {
	var text strings.Builder
	for i := range words {
		text.WriteString(p.word())
		if i%14 == 13 {
			text.WriteByte('_')
		} else {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

func sectionsOf(page int) []markdown.Section {
	p := prose{rand.New(rand.NewPCG(uint64(page), 1))}
	sections := []markdown.Section{{Text: p.text(50)}}
	for i := range 5 {
		sections = append(sections, markdown.Section{Anchor: fmt.Sprint("s", i), Heading: p.text(3), Text: p.text(70), Code: p.text(35)})
	}
	return sections
}

func pagesOf(count int) []Page {
	analyzer := NewAnalyzer("en")
	pages := make([]Page, count)
	for i := range pages {
		title := fmt.Sprint("Page ", i)
		pages[i] = Page{Path: fmt.Sprint("/docs/", i), Title: title, Tag: "default", Analysis: analyzer.Analyze(title, "", nil, sectionsOf(i))}
	}
	return pages
}

func build(t testing.TB, pages []Page, workers int) map[string][]byte {
	return buildWith(t, pages, workers, nil)
}

func buildWith(t testing.TB, pages []Page, workers int, memo *Memo) map[string][]byte {
	for i := range pages {
		pages[i].AnalysisKey = output.KeyOf(pages[i].Analysis)
	}
	files, err := Build(context.Background(), pages, Options{Language: "en", Workers: workers, Memo: memo})
	if err != nil {
		t.Fatal(err)
	}
	contents := map[string][]byte{}
	for _, file := range files {
		content, err := file.Bytes()
		if err != nil || !json.Valid(content) || contents[file.Path] != nil {
			t.Fatalf("%s is not a JSON file of its own: %v", file.Path, err)
		}
		contents[file.Path] = content
	}
	return contents
}

func decode[T any](t testing.TB, content []byte) (value T) {
	if err := json.Unmarshal(content, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// checkShards makes sure that every term is in the shard in which a browser would look for its stem.
func checkShards(t testing.TB, files map[string][]byte) (postings map[string]string) {
	index := decode[entryFile](t, files[entryPath])
	postings = map[string]string{}
	for number, hash := range index.Terms {
		for pair := range slices.Chunk(decode[[]string](t, files[filePath("terms", hashOf([]byte(index.Starts[number]), len(index.Starts[number])), hash)]), 2) {
			stem, _, _ := strings.Cut(pair[0], " ")
			if stem < index.Starts[number] || number+1 < len(index.Starts) && stem >= index.Starts[number+1] {
				t.Fatalf("%q is in the shard from %q", pair[0], index.Starts[number])
			}
			postings[pair[0]] = pair[1]
		}
	}
	return postings
}

func TestShardsAreSmallAndInOrder(t *testing.T) {
	files := build(t, pagesOf(200), 2)
	if terms := checkShards(t, files); len(terms) < 10_000 {
		t.Errorf("only %d terms", len(terms))
	}
	for path, content := range files {
		if len(content) > 80_000 {
			t.Errorf("%s has %d bytes", path, len(content))
		}
	}
}

func TestSameFilesForAnyOrderAndWorkers(t *testing.T) {
	pages := pagesOf(60)
	want := build(t, pages, 1)
	slices.Reverse(pages)
	if !maps.EqualFunc(build(t, pages, 7), want, bytes.Equal) {
		t.Error("the files differ")
	}
}

func TestAnalysisDoesNotDependOnEarlierPages(t *testing.T) {
	if alone := NewAnalyzer("en").Analyze("Page 9", "", nil, sectionsOf(9)); !bytes.Equal(alone, pagesOf(10)[9].Analysis) {
		t.Error("the analyses differ")
	}
}

func TestAnEditRenamesWhatItChangesAndLittleElse(t *testing.T) {
	pages := pagesOf(300)
	before := build(t, pages, 2)
	sections := sectionsOf(7)
	sections[2].Text = "lighthouse " + sections[2].Text
	pages[7].Links = []Link{{Path: pages[200].Path, Text: "lighthouse"}}
	pages[7].Analysis = NewAnalyzer("en").Analyze(pages[7].Title, "", nil, sections)

	renamed := 0
	for path, content := range build(t, pages, 2) {
		if old, ok := before[path]; !ok {
			renamed++
		} else if path != entryPath && !bytes.Equal(old, content) {
			t.Errorf("%s changed and kept its name", path)
		}
	}
	if renamed == 0 || renamed > len(before)/5 {
		t.Errorf("%d of %d files are new", renamed, len(before))
	}
}

func TestAMemoChangesNoFile(t *testing.T) {
	pages, file := pagesOf(2*minBlockPages+10), filepath.Join(t.TempDir(), "memo")
	retitle := func(page int, title string) func() {
		return func() { pages[page].Analysis = NewAnalyzer("en").Analyze(title, "", nil, sectionsOf(page)) }
	}
	for i, edit := range []func(){
		func() {},
		func() {},
		retitle(7, "lighthouse"),
		retitle(99, "lighthouse keeper"),
		retitle(7, "harbour"),
		func() { pages[3].Analysis, pages[130].Analysis = pages[130].Analysis, pages[3].Analysis },
		func() { pages[5].Links = []Link{{Path: pages[120].Path, Text: "breakwater"}} },
		func() { pages[70].Categories = []string{"Quays"} },
		func() { pages = pages[1:] },
		func() { _ = os.Truncate(file, 900) },
	} {
		edit()
		memo := OpenMemo(file)
		if !maps.EqualFunc(buildWith(t, pages, 2, memo), build(t, pages, 2), bytes.Equal) {
			t.Errorf("edit %d: the files differ", i)
		}
		if err := memo.Save(); err != nil || len(OpenMemo(file).load().Digests) != 3 {
			t.Fatalf("edit %d: the memo was not saved: %v", i, err)
		}
	}
}

func TestCommonTermsKeepOnePostingForEachPage(t *testing.T) {
	sections := []markdown.Section{{Text: "tide low"}, {Anchor: "a", Heading: "A", Text: "tide tide high"}}
	analysis := NewAnalyzer("en").Analyze("Title", "", nil, sections)
	pages := make([]Page, commonTermPages+1)
	for i := range pages {
		pages[i] = Page{Path: fmt.Sprint("/", i), Analysis: analysis}
	}
	strongest := string(appendPosting(nil, posting{section: 1, impact: 15}))
	entry := string(appendNumber(nil, textHeader(1, false))) + strongest
	want := "^" + entry + strings.Repeat("_"+entry, commonTermPages)
	if got := checkShards(t, build(t, pages, 2))["tide"]; got != want {
		t.Errorf("the postings start with %.20q, want %.20q", got, want)
	}
}

func TestNoPages(t *testing.T) {
	files := build(t, nil, 0)
	if len(checkShards(t, files)) > 0 || bytes.Contains(files[entryPath], []byte("null")) {
		t.Errorf("the entry file is %s", files[entryPath])
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := Build(ctx, pagesOf(1), Options{Workers: 1}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func FuzzEveryTokenIsIndexed(f *testing.F) {
	for _, c := range readCases(f).Splits {
		f.Add(c.Text, c.Text)
	}
	f.Add("\xff\"\\", "\x00\u2028")
	f.Add("\xf0Č", ",")
	f.Add("générées generees", "Настройками bhfuil")
	f.Fuzz(func(t *testing.T, title, text string) {
		locale := []string{"en", "fr", "ru", "ar", "ga"}[len(title)%5]
		analysis := NewAnalyzer(locale).Analyze(title, "", nil, []markdown.Section{{Anchor: title, Heading: title, Text: text}})
		postings := checkShards(t, build(t, []Page{{Title: title, Analysis: analysis}}, 1))
		for _, token := range slices.Concat(split(title + "\n" + text)) {
			if postings[termOf(languageOf(locale).stemOf(token, new(snowballstem.Env)), token)] == "" {
				t.Errorf("%q is missing", token)
			}
		}
	})
}

func BenchmarkAnalyze(b *testing.B) {
	pages := make([][]markdown.Section, 3000)
	for i := range pages {
		pages[i] = sectionsOf(i)
	}
	analyzer := NewAnalyzer("en")
	for i := 0; b.Loop(); i++ {
		analyzer.Analyze("Title", "", nil, pages[i%len(pages)])
	}
}

func BenchmarkBuild(b *testing.B) {
	pages := pagesOf(10_000)
	for b.Loop() {
		if _, err := Build(context.Background(), pages, Options{Workers: 1}); err != nil {
			b.Fatal(err)
		}
	}
}
