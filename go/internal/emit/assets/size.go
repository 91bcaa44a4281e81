package assets

import (
	"bytes"
	"cmp"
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
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil:
		return 0, 0
	case isTurnedSideways(data):
		return size.Height, size.Width
	}
	return size.Width, size.Height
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
		if attribute.Name.Space == "" {
			attributes[attribute.Name.Local] = attribute.Value
		}
	}
	// An image does not inherit the font of its page.
	em := cmp.Or(pixels(attributes["font-size"], defaultFontSize), defaultFontSize)
	w, h := pixels(attributes["width"], em), pixels(attributes["height"], em)
	if box := strings.Fields(strings.ReplaceAll(attributes["viewBox"], ",", " ")); len(box) == 4 {
		switch boxWidth, boxHeight := pixels(box[2], em), pixels(box[3], em); {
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

const defaultFontSize = 16

var (
	pixelsPerUnit = map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6}
	// The last two depend on the font. These are the values that CSS assumes without one.
	emsPerUnit = map[string]float64{"em": 1, "rem": 1, "ex": 0.5, "ch": 0.5}
)

// pixels reads a length, and gives 0 for one that depends on the page, such as a percentage.
func pixels(length string, em float64) float64 {
	length = strings.ToLower(strings.TrimSpace(length))
	digits := strings.TrimRight(length, "abcdefghijklmnopqrstuvwxyz%")
	number, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if err != nil || !(number > 0 && number < 1e6) {
		return 0
	}
	unit := length[len(digits):]
	return number * cmp.Or(pixelsPerUnit[unit], emsPerUnit[unit]*em)
}
