package output

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
)

// maxInMemory is the size of the largest copy that Bytes returns.
const maxInMemory = 1 << 30

// Copy returns a file that has the content of the file name, and the key that KeyOf gives that
// content. It is streamed, here and again when it is written.
func Copy(fsys fs.FS, name string) (File, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return File{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return File{}, err
	}
	if !info.Mode().IsRegular() {
		return File{}, errors.New("not a regular file")
	}
	size, digest := info.Size(), sha256.New()
	digest.Write(binary.LittleEndian.AppendUint64(nil, uint64(size)))
	if _, err := io.Copy(digest, io.LimitReader(file, size)); err != nil {
		return File{}, err
	}
	return File{
		Path: name,
		Key:  Key(digest.Sum(nil)[:len(Key{})]),
		Open: func() (fs.File, error) { return fsys.Open(name) },
		Bytes: func() ([]byte, error) {
			if size > maxInMemory {
				return nil, fmt.Errorf("%s is larger than the limit of %d MiB for a manifest in memory", name, maxInMemory>>20)
			}
			return fs.ReadFile(fsys, name)
		},
	}, nil
}

// Reader returns the content of a file, streamed if it is a copy.
func (f File) Reader() (io.ReadCloser, error) {
	if f.Open != nil {
		return f.Open()
	}
	content, err := f.Bytes()
	return io.NopCloser(bytes.NewReader(content)), err
}
