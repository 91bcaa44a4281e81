package assets

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image"
	"io"
	"math"
	"path"
	"strconv"
	"strings"

	// The formats whose size image.DecodeConfig reads.
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"

	// The same, for WebP.
	_ "golang.org/x/image/webp"
)

// imageSize returns the size at which a browser shows an image, or zeros.
func imageSize(name string, data []byte) (width, height int) {
	if strings.EqualFold(path.Ext(name), ".svg") {
		return svgSize(data)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil:
		return 0, 0
	case format == "jpeg" && isTurnedSideways(data):
		return size.Height, size.Width
	}
	return size.Width, size.Height
}

// isTurnedSideways reads the Exif orientation that phones give a photo held upright.
func isTurnedSideways(jpeg []byte) bool {
	const orientationTag, entrySize, firstSideways = 0x0112, 12, 5
	_, tiff, _ := bytes.Cut(jpeg[:min(len(jpeg), 1<<16)], []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return false
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(uint32(len(tiff)), order.Uint32(tiff[4:])):]
	for i := 0; len(directory) >= 2+(i+1)*entrySize && i < int(order.Uint16(directory)); i++ {
		if entry := directory[2+i*entrySize:]; order.Uint16(entry) == orientationTag {
			return order.Uint16(entry[8:]) >= firstSideways
		}
	}
	return false
}

func svgSize(data []byte) (width, height int) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for {
		token, err := decoder.RawToken()
		if err != nil {
			return 0, 0
		}
		if root, ok := token.(xml.StartElement); ok {
			return svgRootSize(root)
		}
	}
}

func svgRootSize(root xml.StartElement) (width, height int) {
	attributes := map[string]string{}
	for _, attribute := range root.Attr {
		attributes[attribute.Name.Local] = attribute.Value
	}
	w, h := pixels(attributes["width"]), pixels(attributes["height"])
	if box := strings.Fields(strings.ReplaceAll(attributes["viewBox"], ",", " ")); len(box) == 4 {
		switch boxWidth, boxHeight := pixels(box[2]), pixels(box[3]); {
		case boxWidth == 0 || boxHeight == 0:
		case w == 0 && h == 0:
			w, h = boxWidth, boxHeight
		case w == 0:
			w = h * boxWidth / boxHeight
		case h == 0:
			h = w * boxHeight / boxWidth
		}
	}
	if w < 1 || h < 1 {
		return 0, 0
	}
	return int(math.Round(w)), int(math.Round(h))
}

var pixelsPerUnit = map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}

// pixels reads an absolute length, and gives 0 for any other.
func pixels(length string) float64 {
	digits := strings.TrimRight(length, "abcdefghijklmnopqrstuvwxyz%")
	number, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if err != nil || !(number > 0 && number < 1e6) {
		return 0
	}
	return number * pixelsPerUnit[length[len(digits):]]
}
