package output

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// partsAtOnce bounds how much of a joined file is in memory while it is written.
const partsAtOnce = 128

// Frame appends the piece of a joined file that one of its parts gives. That depends on the part's path and content alone.
type Frame func(to []byte, path string, content []byte) []byte

// Joined returns a file that is made of others.
func Joined(path string, key Key, parts []File, frame Frame) File {
	return File{Path: path, Key: key, Parts: parts, Frame: frame, Bytes: func() ([]byte, error) {
		var content bytes.Buffer
		_, err := frame.Write(&content, parts)
		return content.Bytes(), err
	}}
}

// Write writes the piece of each part, and returns their sizes.
func (frame Frame) Write(to io.Writer, parts []File) (sizes []int64, err error) {
	buffered, pieces := bufio.NewWriterSize(to, 1<<16), make([][]byte, partsAtOnce)
	for batch := range slices.Chunk(parts, partsAtOnce) {
		err := parallel.Try(context.Background(), len(batch), 0, func(i int) error {
			content, err := batch[i].Bytes()
			pieces[i] = frame(pieces[i][:0], batch[i].Path, content)
			return err
		})
		if err != nil {
			return nil, err
		}
		for _, piece := range pieces[:len(batch)] {
			_, _ = buffered.Write(piece) // Flush reports what any write fails with.
			sizes = append(sizes, int64(len(piece)))
		}
	}
	return sizes, buffered.Flush()
}
