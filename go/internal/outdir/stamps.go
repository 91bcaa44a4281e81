package outdir

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io/fs"
	"os"

	"github.com/octavo-docs/octavo/go/internal/output"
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

// A stamps file is stampsHeader, the records, and a checksum. A record is a path, a zero byte,
// the key, the size and the time.
const (
	stampsHeader = "octavo stamps 1\n"
	keySize      = len(output.Key{})
	recordSize   = keySize + 16
)

func writeStamps(name string, records map[string]record) error {
	data := append(make([]byte, 0, len(records)*(recordSize+64)), stampsHeader...)
	for path, r := range records {
		data = append(append(append(data, path...), 0), r.key[:]...)
		data = binary.LittleEndian.AppendUint64(data, uint64(r.size))
		data = binary.LittleEndian.AppendUint64(data, uint64(r.modified))
	}
	return os.WriteFile(name, binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), 0o666)
}

// readStamps takes a missing or damaged file for an empty one.
func readStamps(name string) map[string]record {
	data, _ := os.ReadFile(name)
	end := len(data) - crc32.Size
	if end < len(stampsHeader) || !bytes.HasPrefix(data, []byte(stampsHeader)) ||
		binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil
	}
	records := make(map[string]record, end/(recordSize+32))
	for data = data[len(stampsHeader):end]; len(data) > 0; {
		path, rest, _ := bytes.Cut(data, []byte{0})
		if len(rest) < recordSize {
			return nil
		}
		size, modified := binary.LittleEndian.Uint64(rest[keySize:]), binary.LittleEndian.Uint64(rest[keySize+8:])
		records[string(path)] = record{output.Key(rest), stamp{int64(size), int64(modified)}}
		data = rest[recordSize:]
	}
	return records
}
