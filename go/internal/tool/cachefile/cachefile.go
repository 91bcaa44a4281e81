// Package cachefile keeps bytes for later runs of the same compiler.
//
// A file is the compiler's key, a checksum of the body, and the body.
package cachefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/release"
)

const headerSize = len(output.Key{}) + crc32.Size

func header(body []byte) []byte {
	compiler := release.Key()
	return binary.LittleEndian.AppendUint32(compiler[:], crc32.ChecksumIEEE(body))
}

// Read returns nil for a file that is missing or damaged, or that another compiler wrote. The bytes
// must not be changed, and may take up address space until the process ends.
func Read(name string) []byte {
	content, err := load(name)
	if err != nil || len(content) < headerSize || !bytes.Equal(content[:headerSize], header(content[headerSize:])) {
		return nil
	}
	return content[headerSize:]
}

// Write stores parts, one after another.
func Write(name string, parts ...[]byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	content := bytes.Join(append([][]byte{make([]byte, headerSize)}, parts...), nil)
	copy(content, header(content[headerSize:]))
	// Another build may have the old file mapped, so that is never written to.
	if err := os.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}
