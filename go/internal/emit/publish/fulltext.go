package publish

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

// pageStart opens each page of llms-full.txt, and is followed by its URL. In a page's own text it is spelled as notPageStart.
var pageStart, notPageStart = []byte("\n---\nurl: "), []byte("\n--- \nurl: ")

// LLMsFull joins the Markdown copies of the pages at paths.
func LLMsFull(site *manifest.Site, paths []string, copies []output.File) output.File {
	head := llmsHead(site)
	urls, inputs := make([]string, len(paths)), [][]byte{head}
	for i, path := range paths {
		urls[i] = absolute(site, path)
		inputs = append(inputs, []byte(urls[i]), copies[i].Key[:])
	}
	return output.Joined(LLMsFullFile, output.KeyOf(inputs...), copies, func(copies []output.File) ([]byte, error) {
		pieces := make([][]byte, 1+len(copies))
		pieces[0] = head
		err := parallel.Try(context.Background(), len(copies), 0, func(i int) error {
			text, err := copies[i].Bytes()
			text = bytes.ReplaceAll(append([]byte("\n"), text...), pageStart, notPageStart)
			pieces[i+1] = slices.Concat(pageStart, []byte(urls[i]+"\n---\n"), text)
			return err
		})
		return bytes.Join(pieces, nil), err
	})
}

// withoutTexts takes the pages with some URLs out of llms-full.txt, which is not read unless the result is.
func withoutTexts(file output.File, urls map[string]bool) output.File {
	inputs := [][]byte{file.Key[:]}
	for _, url := range slices.Sorted(maps.Keys(urls)) {
		inputs = append(inputs, []byte(url))
	}
	return output.File{Path: file.Path, Key: output.KeyOf(inputs...), Bytes: func() ([]byte, error) {
		text, err := file.Bytes()
		pages := slices.DeleteFunc(bytes.Split(text, pageStart), func(page []byte) bool {
			url, _, _ := bytes.Cut(page, []byte("\n"))
			return urls[string(url)]
		})
		return bytes.Join(pages, pageStart), err
	}}
}
