package emit

import (
	"encoding/binary"
	"fmt"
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
		if entry.File == nil {
			continue
		}
		key, messages := entry.File.Key(), entry.Links.Messages.Key()
		bodies = append(append(bodies, key[:]...), messages[:]...)
		for _, target := range entry.Links.Targets {
			bodies = append(binary.AppendUvarint(bodies, uint64(len(target.URL))), target.URL...)
			bodies = strconv.AppendBool(binary.AppendVarint(binary.AppendVarint(bodies, int64(target.Width)), int64(target.Height)), target.NewTab)
		}
		values = append(values, entry.Links.Cards, entry.Links.CardsFile)
	}
	encoded, _ := output.JSON(values) // What cannot be encoded fails again when the file is made.
	return output.KeyOf(bodies, encoded)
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
