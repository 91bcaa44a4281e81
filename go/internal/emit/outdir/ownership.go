package outdir

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"iter"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// The file list tells which files of an output Octavo wrote. It is deployed with the site, so it holds
// only a hash of each path, which keeps unlisted pages unlisted. It is named after its content: when a
// tool restores one build on top of another, both lists remain, and every file is accounted for.
const (
	fileListPrefix = ".octavo-ledger-"
	hashSize       = 8
)

// fileManagerFiles are left by file managers in any folder that they show.
var fileManagerFiles = []string{".DS_Store", "Thumbs.db", "desktop.ini"}

// MarksOutput reports whether a file marks its folder as the output of a build.
func MarksOutput(name string) bool { return strings.HasPrefix(path.Base(name), fileListPrefix) }

func isFileList(file string) bool {
	return strings.HasPrefix(file, fileListPrefix) && !strings.Contains(file, "/")
}

// fold drops the differences between names that some file systems do not keep.
func fold(path string) string { return strings.ToLower(norm.NFC.String(path)) }

func hashPath(path string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(fold(path)))
	return hash.Sum64()
}

func fileListOf(paths iter.Seq[string]) output.File {
	var hashes []uint64
	for path := range paths {
		hashes = append(hashes, hashPath(path))
	}
	slices.Sort(hashes)
	content := make([]byte, 0, len(hashes)*hashSize)
	for _, hash := range hashes {
		content = binary.BigEndian.AppendUint64(content, hash)
	}
	list := output.Fixed("", content)
	list.Path = fileListPrefix + list.Key.String()[:12]
	return list
}

// checkOwnership refuses a tree that holds anything that its file lists do not name.
func checkOwnership(t *tree) error {
	written := make(map[uint64]bool, len(t.files))
	for file, stamp := range t.files {
		if !isFileList(file) || stamp == irregular {
			continue
		}
		content, err := os.ReadFile(t.name(file))
		if err != nil {
			return err
		}
		written[hashPath(file)] = true
		for ; len(content) >= hashSize; content = content[hashSize:] {
			written[binary.BigEndian.Uint64(content)] = true
		}
	}
	var foreign []string
	for file, stamp := range t.files {
		if stamp == irregular || (!written[hashPath(file)] && !slices.Contains(fileManagerFiles, path.Base(file))) {
			foreign = append(foreign, file)
		}
	}
	switch len(foreign) {
	case 0:
		return nil
	case 1:
		return &RefusedError{t.root, fmt.Sprintf("it holds %s, which Octavo did not write", foreign[0])}
	default:
		reason := fmt.Sprintf("it holds %d files that Octavo did not write, such as %s", len(foreign), slices.Min(foreign))
		return &RefusedError{t.root, reason}
	}
}
