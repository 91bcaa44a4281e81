package publish

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/manifest"
)

// pageStart opens each page of llms-full.txt, and is followed by its URL. In a page's own text it is spelled as notPageStart.
var pageStart, notPageStart = []byte("\n---\nurl: "), []byte("\n--- \nurl: ")

// LLMsFull joins the Markdown copies of the pages at paths. Each of its parts but the head has its page's URL for a path.
func LLMsFull(site *manifest.Site, paths []string, copies []output.File) output.File {
	parts := append([]output.File{output.Fixed("", llmsHead(site))}, copies...)
	for i, path := range paths {
		parts[i+1].Path = absolute(site, path)
	}
	inputs := make([][]byte, 0, 2*len(parts))
	for i := range parts {
		inputs = append(inputs, []byte(parts[i].Path), parts[i].Key[:])
	}
	return output.Joined(LLMsFullFile, output.KeyOf(inputs...), parts, appendPage)
}

func appendPage(to []byte, url string, text []byte) []byte {
	if url == "" {
		return append(to, text...)
	}
	to = fmt.Appendf(to, "%s%s\n---\n", pageStart, url)
	start := len(to)
	if to = append(append(to, '\n'), text...); bytes.Contains(to[start:], pageStart) {
		return append(to[:start], bytes.ReplaceAll(to[start:], pageStart, notPageStart)...)
	}
	return to
}

// withoutTexts takes the pages with some URLs out of llms-full.txt, which is not read unless the result is.
func withoutTexts(file output.File, urls map[string]bool) output.File {
	inputs := [][]byte{file.Key[:]}
	for _, url := range slices.Sorted(maps.Keys(urls)) {
		inputs = append(inputs, []byte(url))
	}
	if file.Frame != nil {
		kept := slices.DeleteFunc(slices.Clone(file.Parts), func(part output.File) bool { return urls[part.Path] })
		return output.Joined(file.Path, output.KeyOf(inputs...), kept, file.Frame)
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
