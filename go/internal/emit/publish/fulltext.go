package publish

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

// pageStart opens each page of llms-full.txt, and is followed by its URL. In a page's own text it is spelled as notPageStart.
var pageStart, notPageStart = []byte("\n---\nurl: "), []byte("\n--- \nurl: ")

// pagesAtOnce bounds how much of llms-full.txt is in memory while it is written.
const pagesAtOnce = 128

// LLMsFull joins the Markdown copies of the pages at paths. Each of its parts has its page's URL for a path.
func LLMsFull(site *manifest.Site, paths []string, copies []output.File) output.File {
	head := llmsHead(site)
	inputs := [][]byte{head}
	for i, path := range paths {
		copies[i].Path = absolute(site, path)
		inputs = append(inputs, []byte(copies[i].Path), copies[i].Key[:])
	}
	return output.Joined(LLMsFullFile, output.KeyOf(inputs...), copies, func(to io.Writer, copies []output.File) error {
		buffered := bufio.NewWriterSize(to, 1<<16)
		_, _ = buffered.Write(head) // Flush reports what any write fails with.
		pieces := make([][]byte, pagesAtOnce)
		for batch := range slices.Chunk(copies, pagesAtOnce) {
			err := parallel.Try(context.Background(), len(batch), 0, func(i int) error {
				text, err := batch[i].Bytes()
				pieces[i] = append(append(pieces[i][:0], '\n'), text...)
				if bytes.Contains(pieces[i], pageStart) {
					pieces[i] = bytes.ReplaceAll(pieces[i], pageStart, notPageStart)
				}
				return err
			})
			if err != nil {
				return err
			}
			for i, part := range batch {
				_, _ = fmt.Fprintf(buffered, "%s%s\n---\n", pageStart, part.Path)
				_, _ = buffered.Write(pieces[i])
			}
		}
		return buffered.Flush()
	})
}

// withoutTexts takes the pages with some URLs out of llms-full.txt, which is not read unless the result is.
func withoutTexts(file output.File, urls map[string]bool) output.File {
	inputs := [][]byte{file.Key[:]}
	for _, url := range slices.Sorted(maps.Keys(urls)) {
		inputs = append(inputs, []byte(url))
	}
	if file.Join != nil {
		kept := slices.DeleteFunc(slices.Clone(file.Parts), func(part output.File) bool { return urls[part.Path] })
		return output.Joined(file.Path, output.KeyOf(inputs...), kept, file.Join)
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
