// Package search makes the index that @octavo/search reads in the browser. The manual's page on
// search describes its files.
//
// An Analyzer does the costly work on one page at a time, so that its results can be cached. Build
// only deals those results into shards and names them: a shard is encoded when its bytes are asked for.
package search

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

const (
	// formatVersion is part of every file's key. Raise it whenever the same analyses give other bytes.
	formatVersion = 1
	// entryPath is fixed, because no page may hold a hash of the whole site's content.
	entryPath = "search/index.json"
	// pagesPerFile is the number of pages that share a file of titles and headings.
	// With this many, most results of a later query are in files that are already loaded.
	pagesPerFile = 64
	// hashLength is the number of hexadecimal digits in a file's name.
	hashLength = 10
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
	// Language is the code of the pages' locale.
	Language string
	// Synonyms holds sets of words and phrases that mean the same.
	Synonyms [][]string
	// Neither Workers nor Memo, which may be nil, changes a file.
	Workers int
	Memo    *Memo
}

// entryFile leads to every other file.
type entryFile struct {
	FormatVersion int     `json:"formatVersion"`
	Scopes        []scope `json:"scopes"`
	PagesPerFile  int     `json:"pagesPerFile"`
	// Starts holds the least term that each of Terms may have.
	Starts []string `json:"starts"`
	// These are the hashes that name the files of each kind.
	Terms    []string `json:"terms"`
	Pages    []string `json:"pages"`
	Spelling []string `json:"spelling"`
}

// scope is a run of pages that are searched together. Pages are numbered from 0, through all scopes.
type scope struct {
	Language string `json:"language"`
	Tag      string `json:"tag"`
	Pages    int    `json:"pages"`
}

// Build returns the files of the index. They depend neither on the order of pages, nor on workers, nor
// on memo, which may be nil.
func Build(ctx context.Context, pages []Page, opts Options) ([]output.File, error) {
	workers, memo := opts.Workers, opts.Memo
	pages = slices.Clone(pages)
	slices.SortFunc(pages, func(a, b Page) int {
		return cmp.Or(cmp.Compare(a.Tag, b.Tag), cmp.Compare(a.Path, b.Path))
	})
	shards, found, err := dealShards(ctx, pages, workers, memo.recall())
	if err != nil {
		return nil, err
	}
	memo.remember(found)

	var files []output.File
	add := func(kind string, key output.Key, encode func() ([]byte, error)) (hash string) {
		key = output.KeyOf([]byte{formatVersion}, key[:])
		hash = key.String()[:hashLength]
		files = append(files, output.File{Path: "search/" + kind + "-" + hash + ".json", Key: key, Bytes: encode})
		return hash
	}
	index := entryFile{FormatVersion: formatVersion, Scopes: scopesOf(pages, opts.Language), PagesPerFile: pagesPerFile, Pages: []string{}}
	for _, s := range shards {
		index.Starts = append(index.Starts, s.start)
		index.Terms = append(index.Terms, add("terms", s.key, func() ([]byte, error) { return s.pieces().encode(), nil }))
	}
	for chunk := range slices.Chunk(pages, pagesPerFile) {
		index.Pages = append(index.Pages, add("pages", pageList(chunk).key(), pageList(chunk).encode))
	}
	for number, list := range dealSpellings(shards) {
		index.Spelling = append(index.Spelling, add("spelling", list.key(number), list.encode))
	}
	encoded, err := json.Marshal(index)
	if err != nil {
		return nil, err
	}
	return append(files, output.Fixed(entryPath, encoded)), nil
}

func scopesOf(pages []Page, language string) []scope {
	scopes := []scope{}
	for i, page := range pages {
		if i == 0 || page.Tag != pages[i-1].Tag {
			scopes = append(scopes, scope{Language: language, Tag: page.Tag})
		}
		scopes[len(scopes)-1].Pages++
	}
	return scopes
}

// pageList is the content of a file that turns page and section numbers into results.
type pageList []Page

func (l pageList) key() output.Key {
	var parts [][]byte
	for _, page := range l {
		headings, _ := splitAnalysis(page.Analysis)
		parts = append(parts, []byte(page.Path), []byte(page.Title), []byte(page.Group), headings)
	}
	return output.KeyOf(parts...)
}

func (l pageList) encode() ([]byte, error) {
	rows := make([][]any, len(l))
	for i, page := range l {
		headings, _ := splitAnalysis(page.Analysis)
		rows[i] = []any{page.Path, page.Title, page.Group, json.RawMessage(headings)}
	}
	return json.Marshal(rows)
}
