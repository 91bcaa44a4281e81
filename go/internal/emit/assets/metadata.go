package assets

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"iter"
	"regexp"
)

// chunk is a part of a JPEG, PNG or WebP file.
type chunk struct {
	kind string
	body []byte
	// sealed is what the checksum of a PNG chunk covers, and that checksum.
	sealed []byte
}

// chunksOf yields the whole chunks of a file. Those of a JPEG are the segments before its pixels.
func chunksOf(data []byte) iter.Seq[chunk] {
	return func(yield func(chunk) bool) {
		var cut func([]byte) (chunk, int)
		switch {
		case bytes.HasPrefix(data, []byte("\x89PNG\r\n\x1a\n")):
			data, cut = data[8:], cutPNG
		case bytes.HasPrefix(data, []byte("\xff\xd8")):
			data, cut = data[2:], cutJPEG
		case bytes.HasPrefix(data, []byte("RIFF")) && len(data) >= 12:
			data, cut = data[12:], cutWebP
		default:
			return
		}
		for found, size := cut(data); size > 0 && yield(found); found, size = cut(data) {
			data = data[min(size, len(data)):]
		}
	}
}

func cutPNG(data []byte) (_ chunk, size int) {
	if len(data) < 12 || uint64(binary.BigEndian.Uint32(data)) > uint64(len(data)-12) {
		return chunk{}, 0
	}
	end := 8 + int(binary.BigEndian.Uint32(data))
	return chunk{string(data[4:8]), data[8:end], data[4 : end+4]}, end + 4
}

func cutWebP(data []byte) (_ chunk, size int) {
	if len(data) < 8 || uint64(binary.LittleEndian.Uint32(data[4:])) > uint64(len(data)-8) {
		return chunk{}, 0
	}
	end := 8 + int(binary.LittleEndian.Uint32(data[4:]))
	return chunk{kind: string(data[:4]), body: data[8:end]}, end + end%2
}

func cutJPEG(data []byte) (_ chunk, size int) {
	const startOfScan = 0xda
	if len(data) < 4 || data[0] != 0xff || data[1] == startOfScan {
		return chunk{}, 0
	}
	if data[1] == 0xff {
		return chunk{}, 1
	}
	end := 2 + int(binary.BigEndian.Uint16(data[2:]))
	if end < 4 || end > len(data) {
		return chunk{}, 0
	}
	return chunk{kind: string(data[:2]), body: data[4:end]}, end
}

const jpegMetadata = "\xff\xe1"

func isAnimated(data []byte) bool {
	for c := range chunksOf(data) {
		if c.kind == "acTL" || c.kind == "ANIM" {
			return true
		}
	}
	return false
}

// exif is a TIFF structure: directories of entries, which point to their values.
type exif struct {
	data  []byte
	order binary.ByteOrder
}

func (c chunk) exif() (exif, bool) {
	data, isMarked := bytes.CutPrefix(c.body, []byte("Exif\x00\x00"))
	if len(data) < 8 || c.kind != "eXIf" && c.kind != "EXIF" && (c.kind != jpegMetadata || !isMarked) {
		return exif{}, false
	}
	if data[0] == 'I' {
		return exif{data, binary.LittleEndian}, true
	}
	return exif{data, binary.BigEndian}, true
}

// at returns as much of a stretch as there is.
func (e exif) at(offset uint32, size uint64) []byte {
	rest := e.data[min(uint64(offset), uint64(len(e.data))):]
	return rest[:min(size, uint64(len(rest)))]
}

const entrySize = 12

// directory returns the entries of the one at an offset.
func (e exif) directory(offset uint32) (entries [][]byte) {
	count := e.at(offset, 2)
	if len(count) < 2 {
		return nil
	}
	for rest := e.at(offset+2, entrySize*uint64(e.order.Uint16(count))); len(rest) >= entrySize; rest = rest[entrySize:] {
		entries = append(entries, rest[:entrySize])
	}
	return entries
}

// value returns the four bytes that hold or point to the value of a tag of the first directory, or nil.
func (e exif) value(tag uint16) []byte {
	for _, entry := range e.directory(e.order.Uint32(e.data[4:])) {
		if e.order.Uint16(entry) == tag {
			return entry[8:]
		}
	}
	return nil
}

// isTurnedSideways reads the orientation that phones give a photo held upright.
func isTurnedSideways(data []byte) bool {
	const orientationTag, firstSideways, lastSideways = 0x0112, 5, 8
	for c := range chunksOf(data) {
		if e, ok := c.exif(); ok {
			value := e.value(orientationTag)
			return value != nil && firstSideways <= e.order.Uint16(value) && e.order.Uint16(value) <= lastSideways
		}
	}
	return false
}

// typeSizes gives the bytes in a value of each type of Exif.
var typeSizes = map[uint16]uint64{1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 7: 1, 9: 4, 10: 8}

func (e exif) clearLocation() {
	const gpsTag = 0x8825
	pointer := e.value(gpsTag)
	if pointer == nil || e.order.Uint32(pointer) < 8 {
		return
	}
	offset := e.order.Uint32(pointer)
	for _, entry := range e.directory(offset) {
		if size := typeSizes[e.order.Uint16(entry[2:])] * uint64(e.order.Uint32(entry[4:])); size > 4 {
			clear(e.at(e.order.Uint32(entry[8:]), size))
		}
		clear(entry)
	}
	clear(e.at(offset, 2))
}

var gpsInXMP = regexp.MustCompile(`[\w-]+:(?i:gps)\w+="[^"]*"|[\w-]+:(?i:gps)\w+='[^']*'|<[\w-]+:(?i:gps)\w+>[^<]*</[\w:-]+>`)

// clearLocation blanks the coordinates in the Exif and XMP of an image, in place. Its pixels stay as they are.
func clearLocation(data []byte) {
	for c := range chunksOf(data) {
		if e, ok := c.exif(); ok {
			e.clearLocation()
		} else if c.kind == jpegMetadata || c.kind == "XMP " || c.kind == "iTXt" {
			for _, match := range gpsInXMP.FindAll(c.body, -1) {
				copy(match, bytes.Repeat([]byte(" "), len(match)))
			}
		} else {
			continue
		}
		if end := len(c.sealed) - crc32.Size; end > 0 {
			binary.BigEndian.PutUint32(c.sealed[end:], crc32.ChecksumIEEE(c.sealed[:end]))
		}
	}
}
