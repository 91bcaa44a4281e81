// Package cachefile keeps bytes for later runs of the same compiler.
//
// A file is the compiler's key, a checksum of the body, and the body.
package cachefile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"

	"github.com/octavo-docs/octavo/go/internal/output"
	"github.com/octavo-docs/octavo/go/internal/release"
)

const headerSize = len(output.Key{}) + crc32.Size

func header(body []byte) []byte {
	compiler := release.Key()
	return binary.LittleEndian.AppendUint32(compiler[:], crc32.ChecksumIEEE(body))
}

// Read returns nil for a file that is missing or damaged, or that another compiler wrote.
func Read(name string) []byte {
	content, err := os.ReadFile(name)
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
	return os.WriteFile(name, content, 0o666)
}
