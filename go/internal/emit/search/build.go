// Package search makes the index that @octavo/search reads in the browser. The manual's page on
// search describes its files.
//
// An Analyzer does the costly work on one page at a time, so that its results can be cached. Build
// divides those results among shards, and encodes the shards that the last Build did not have.
package search

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

const (
	// formatVersion is part of every file's key. Raise it whenever the same analyses give other bytes.
	formatVersion = 2
	// entryPath is fixed, because no page may hold a hash of the whole site's content.
	entryPath = "search/index.json"
	// pagesPerFile is the number of pages that share a file of titles and headings.
	pagesPerFile = 8
	// A file's name has a number that the browser can work out, and then a hash of this many hexadecimal
	// digits. The entry file lists every hash, so they are short, and the number keeps names apart.
	hashLength = 6
	// A page's weight and length are given as logarithms, with this many steps to a doubling.
	weightSteps = 8
	lengthSteps = 2
)

// Page is a page that can be found.
type Page struct {
	Path, Title string
	// Group names the part of the site that the page is in. Readers can keep results to one.
	Group string
	// Tag is "default", or "docs-ID-VERSION" for a doc.
	Tag    string
	IsPost bool
	// SidebarPosition counts the pages of a sidebar from 1. It is 0 for a page in none.
	SidebarPosition int
	SidebarLabel    string
	// Categories holds the labels of the categories that hold the page, outermost first.
	Categories []string
	// Links holds the links in the page's body.
	Links []Link
	// Boost multiplies the page's scores. Its zero value stands for 1.
	Boost float64
	// Analysis comes from an Analyzer of the index's language.
	Analysis []byte
	// AnalysisKey changes whenever Analysis does. Only a Build with a Memo needs it.
	AnalysisKey output.Key
}

// Link is a link to the page with this Path, or to a section of it.
type Link struct {
	Path, Text string
	ToSection  bool
}

// Options hold for a whole index.
type Options struct {
	// Language is the tag of the pages' language. Locale is the code by which a query asks for them, if that differs.
	Language, Locale string
	// Synonyms holds sets of words and phrases that mean the same.
	Synonyms [][]string
	// Neither Workers nor Memo, which may be nil, changes a file.
	Workers int
	Memo    *Memo
}

// entryFile leads to every other file.
type entryFile struct {
	FormatVersion int        `json:"formatVersion"`
	Language      string     `json:"language"`
	Stemmer       string     `json:"stemmer"`
	Letters       string     `json:"letters"`
	StopWords     string     `json:"stopWords"`
	LightWords    string     `json:"lightWords"`
	RelatedWords  [][]string `json:"relatedWords"`
	Synonyms      [][]string `json:"synonyms"`
	Groups        []group    `json:"groups"`
	// Weights and Lengths have an element for each page.
	Weights      []int        `json:"weights"`
	Lengths      []int        `json:"lengths"`
	Suggestions  []suggestion `json:"suggestions"`
	PagesPerFile int          `json:"pagesPerFile"`
	// Starts holds the least term that each of Terms may have.
	Starts []string `json:"starts"`
	// These are the hashes that name the files of each kind.
	Terms    []string `json:"terms"`
	Pages    []string `json:"pages"`
	Spelling []string `json:"spelling"`
}

// suggestion is a page to start at. It is given whole, so that showing it takes no other file.
type suggestion struct {
	Page  int    `json:"page"`
	Path  string `json:"path"`
	Title string `json:"title"`
}

// group is a run of pages with the same tag and group. Pages are numbered from 0, through all groups.
type group struct {
	Tag   string `json:"tag"`
	Label string `json:"label"`
	Pages int    `json:"pages"`
}

// Build returns the files of the index. They do not depend on the order of pages.
func Build(ctx context.Context, unsorted []Page, opts Options) ([]output.File, error) {
	pages := withSignals(slices.SortedFunc(slices.Values(unsorted), func(a, b Page) int {
		return cmp.Or(cmp.Compare(a.Tag, b.Tag), cmp.Compare(a.Group, b.Group), cmp.Compare(a.Path, b.Path))
	}))
	shards, record, err := makeShards(ctx, pages, opts, opts.Memo.load())
	if err != nil {
		return nil, err
	}
	opts.Memo.store(record)

	var files []output.File
	add := func(kind string, number int, key output.Key, encode func() ([]byte, error)) (hash string) {
		key = output.KeyOf([]byte{formatVersion}, key[:])
		hash = key.String()[:hashLength]
		files = append(files, output.File{Path: filePath(kind, number, hash), Key: key, Bytes: encode})
		return hash
	}
	index := newEntryFile(pages, opts)
	for _, s := range shards {
		index.Starts = append(index.Starts, s.start)
		index.Terms = append(index.Terms, add("terms", hashOf([]byte(s.start), len(s.start)), s.key, s.encode))
	}
	for chunk := range slices.Chunk(pages, pagesPerFile) {
		index.Pages = append(index.Pages, add("pages", len(index.Pages), pageList(chunk).key(), pageList(chunk).encode))
	}
	for number, list := range spellingFiles(shards) {
		index.Spelling = append(index.Spelling, add("spelling", number, list.key(), list.encode))
	}
	encoded, err := json.Marshal(index)
	if err != nil {
		return nil, err
	}
	return append(files, output.Fixed(entryPath, encoded)), nil
}

func filePath(kind string, number int, hash string) string {
	return fmt.Sprintf("search/%s-%04x%s.json", kind, number, hash)
}

// newEntryFile leaves the lists of files empty.
func newEntryFile(pages []indexedPage, opts Options) entryFile {
	language := languageOf(opts.Language)
	index := entryFile{
		FormatVersion: formatVersion, Language: cmp.Or(opts.Locale, opts.Language), Stemmer: language.name, Letters: language.letters, StopWords: language.stopWords,
		LightWords: language.lightWords, RelatedWords: append([][]string{}, language.relatedWords...),
		Synonyms: append([][]string{}, opts.Synonyms...), Groups: []group{}, Weights: []int{}, Lengths: []int{},
		Suggestions: []suggestion{}, PagesPerFile: pagesPerFile, Pages: []string{},
	}
	for i, page := range pages {
		if i == 0 || page.Tag != pages[i-1].Tag || page.Group != pages[i-1].Group {
			index.Groups = append(index.Groups, group{Tag: page.Tag, Label: page.Group})
		}
		index.Groups[len(index.Groups)-1].Pages++
		index.Weights = append(index.Weights, logSteps(page.weight, weightSteps))
		index.Lengths = append(index.Lengths, logSteps(float64(1+readAnalysis(page.Analysis).words), lengthSteps))
	}
	for _, number := range suggestionsOf(pages) {
		index.Suggestions = append(index.Suggestions, suggestion{number, pages[number].Path, pages[number].Title})
	}
	return index
}

func logSteps(value, steps float64) int { return int(math.Round(steps * math.Log2(value))) }

// pageList is the content of a file that turns page and section numbers into results.
type pageList []indexedPage

func (l pageList) key() output.Key {
	var parts [][]byte
	for _, page := range l {
		parts = append(parts, []byte(page.Path), []byte(page.Title), readAnalysis(page.Analysis).headings)
	}
	return output.KeyOf(parts...)
}

func (l pageList) encode() ([]byte, error) {
	rows := make([][]any, len(l))
	for i, page := range l {
		rows[i] = []any{page.Path, page.Title, json.RawMessage(readAnalysis(page.Analysis).headings)}
	}
	return json.Marshal(rows)
}
