package emit

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/release"
)

// inputsKey stands for the bodies of entries, the given values, and this compiler.
func inputsKey(entries []*page.Linked, values ...any) output.Key {
	compiler := release.Key()
	bodies := compiler[:]
	for _, entry := range entries {
		if entry.File != nil {
			bodies, values = appendBody(bodies, entry), append(values, entry.Links.Cards, entry.Links.CardsFile)
		}
	}
	encoded, _ := output.JSON(values) // What cannot be encoded fails again when the file is made.
	return output.KeyOf(bodies, encoded)
}

// markdownCopyKey is quicker than inputsKey, since a copy shows no cards and needs nothing encoded.
func markdownCopyKey(p *page.Linked) output.Key {
	compiler := release.Key()
	return output.KeyOf(appendBody(compiler[:], p), []byte(p.Page.Meta().ShownTitle()), strconv.AppendBool(nil, p.Article().HideTitle))
}

// appendBody adds what stands for the body of an entry, but for its cards.
func appendBody(inputs []byte, entry *page.Linked) []byte {
	const usualTargetSize = 64
	key, messages := entry.File.Key(), entry.Links.Messages.Key()
	inputs = slices.Grow(inputs, usualTargetSize*(1+len(entry.Links.Targets)))
	inputs = append(append(inputs, key[:]...), messages[:]...)
	for _, target := range entry.Links.Targets {
		inputs = append(binary.AppendUvarint(inputs, uint64(len(target.URL))), target.URL...)
		inputs = strconv.AppendBool(binary.AppendVarint(binary.AppendVarint(inputs, int64(target.Width)), int64(target.Height)), target.NewTab)
	}
	return inputs
}

// lazyFile turns a panic while the file is made into an error that names its source.
func lazyFile(path, source string, key output.Key, produce func() ([]byte, error)) output.File {
	return output.File{Path: path, Key: key, Bytes: func() (data []byte, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("%s: internal error: %v", source, cause)
			}
		}()
		return produce()
	}}
}
