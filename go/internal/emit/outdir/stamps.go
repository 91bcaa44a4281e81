package outdir

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io/fs"
	"os"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// stamp changes when a file does. Hard links to one file have the same.
type stamp struct {
	size     int64
	modified int64 // in nanoseconds
}

// irregular is the stamp of a symbolic link, a device or the like.
var irregular = stamp{size: -1}

func stampOf(info fs.FileInfo) stamp {
	if !info.Mode().IsRegular() {
		return irregular
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// record says that a file with this stamp has the content of this key.
type record struct {
	key output.Key
	stamp
}

// side is one of the two trees of a place.
type side int

const (
	outputSide side = iota
	stageSide
)

// folder says that a folder with this time, on each side, has these entries.
type folder struct {
	times   [2]int64
	entries []entry
}

// stamps describes the last build.
type stamps struct {
	files   map[string]record
	folders map[string]*folder
}

// A stamps file is stampsHeader, the numbers of folders and of files, each folder, each file, and a
// checksum. A folder is a path, a zero byte and its two times. A file is a path, a zero byte, the
// key, the size and the time.
const (
	stampsHeader = "octavo stamps 2\n"
	keySize      = len(output.Key{})
	pairSize     = 16
)

func appendPair(data []byte, a, b int64) []byte {
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(data, uint64(a)), uint64(b))
}

func readPair(data string) (a, b int64) {
	pair := []byte(data[:pairSize])
	return int64(binary.LittleEndian.Uint64(pair)), int64(binary.LittleEndian.Uint64(pair[pairSize/2:]))
}

// encodeStamps takes two trees that hold exactly the files of records, or an empty stage.
func encodeStamps(records map[string]record, published, staged *tree) []byte {
	data := append(make([]byte, 0, (len(records)+len(published.dirs))*(keySize+pairSize+64)), stampsHeader...)
	data = appendPair(data, int64(len(published.dirs)), int64(len(records)))
	for path, time := range published.dirs {
		data = appendPair(append(append(data, path...), 0), time, staged.dirs[path])
	}
	for path, r := range records {
		data = appendPair(append(append(append(data, path...), 0), r.key[:]...), r.size, r.modified)
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// readStamps takes a missing or damaged file for an empty one.
func readStamps(name string) stamps {
	content, _ := os.ReadFile(name)
	end := len(content) - crc32.Size
	if end < len(stampsHeader)+pairSize || !bytes.HasPrefix(content, []byte(stampsHeader)) ||
		binary.LittleEndian.Uint32(content[end:]) != crc32.ChecksumIEEE(content[:end]) {
		return stamps{}
	}
	data := string(content[len(stampsHeader):end])
	folders, files := readPair(data)
	data = data[pairSize:]
	next := func(size int) (path, fields string) {
		path, data, _ = strings.Cut(data, "\x00")
		fields, data = data[:size], data[size:]
		return path, fields
	}

	s := stamps{make(map[string]record, files), make(map[string]*folder, folders)}
	for range folders {
		path, fields := next(pairSize)
		f := &folder{}
		f.times[outputSide], f.times[stageSide] = readPair(fields)
		s.folders[path] = f
	}
	for path := range s.folders {
		s.addEntry(entry{path: path, isDir: true})
	}
	for range files {
		path, fields := next(keySize + pairSize)
		var r record
		copy(r.key[:], fields)
		r.size, r.modified = readPair(fields[keySize:])
		s.files[path] = r
		s.addEntry(entry{path: path, stamp: r.stamp})
	}
	return s
}

func (s stamps) addEntry(e entry) {
	if parent := s.folders[parentOf(e.path)]; parent != nil {
		parent.entries = append(parent.entries, e)
	}
}
