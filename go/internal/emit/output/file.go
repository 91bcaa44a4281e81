// Package output describes the files that a build makes, without making them until they are needed.
package output

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"io/fs"
)

// File is a file of a manifest. A writer that already holds a file with the same path and key
// need not call Bytes, which is what makes a rebuild cheap.
type File struct {
	// Path is slash-separated and relative to the manifest folder.
	Path string
	// Key stands for the content: equal keys mean equal bytes. It depends on the input alone.
	Key Key
	// Bytes makes the content. Any number of files may be made at once.
	Bytes func() ([]byte, error)
	// Open is set for a copy of a file, which may not fit in memory. Writers prefer it to Bytes.
	Open func() (fs.File, error)
	// Parts and Frame are set for a file that is made of others, which a writer may hold already.
	Parts []File
	Frame Frame
}

// Fixed returns a file whose content is already known.
func Fixed(path string, content []byte) File {
	return File{Path: path, Key: KeyOf(content), Bytes: func() ([]byte, error) { return content, nil }}
}

// Key is a digest of some content, or of all that the content is made from.
type Key [16]byte

// KeyOf digests parts. Where one part ends and the next starts makes a difference.
func KeyOf(parts ...[]byte) Key {
	digest := sha256.New()
	var length [8]byte
	for _, part := range parts {
		binary.LittleEndian.PutUint64(length[:], uint64(len(part)))
		digest.Write(length[:])
		digest.Write(part)
	}
	var sum [sha256.Size]byte
	return Key(digest.Sum(sum[:0])[:len(Key{})])
}

// String gives the key in hexadecimal.
func (k Key) String() string { return hex.EncodeToString(k[:]) }

// With returns a key that stands for k and for the files of these names.
func (k Key) With(keys map[string]Key, names []string) Key {
	joined := k[:]
	for _, name := range names {
		key := keys[name]
		joined = append(joined, key[:]...)
	}
	return KeyOf(joined)
}
