package assets

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"slices"
	"testing"
)

// located returns a PNG that lies on its side, with a latitude in its Exif and its XMP.
func located() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 3, 2)))
	seal := func(content string) []byte {
		sealed := append(binary.BigEndian.AppendUint32(nil, uint32(len(content)-4)), content...)
		return binary.BigEndian.AppendUint32(sealed, crc32.ChecksumIEEE([]byte(content)))
	}
	const (
		first       = "MM\x00*\x00\x00\x00\x08\x00\x02"
		orientation = "\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00"
		gps         = "\x88\x25\x00\x04\x00\x00\x00\x01\x00\x00\x00\x26\x00\x00\x00\x00"
		latitude    = "\x00\x01\x00\x02\x00\x05\x00\x00\x00\x01\x00\x00\x00\x34LATITUDE"
		headerEnd   = 33
	)
	return slices.Insert(file.Bytes(), headerEnd, append(
		seal("eXIf"+first+orientation+gps+latitude),
		seal("iTXtXML:com.adobe.xmp\x00\x00\x00\x00\x00"+`<x exif:GPSLatitude="LATITUDE"><exif:GPSLongitude>LATITUDE</exif:GPSLongitude></x>`)...)...)
}

func TestAPhotoLosesOnlyItsLocation(t *testing.T) {
	data := located()
	if clearLocation(data); bytes.Contains(data, []byte("LATITUDE")) {
		t.Errorf("the location is still in %q", data)
	}
	if _, err := png.Decode(bytes.NewReader(data)); err != nil {
		t.Error(err)
	}
	if width, height := imageSize("a.png", data); width != 2 || height != 3 {
		t.Errorf("it is %d by %d, want 2 by 3", width, height)
	}
}

func FuzzMetadata(f *testing.F) {
	f.Add(located())
	f.Add([]byte("\xff\xd8\xff\xe1\x00\x12Exif\x00\x00II*\x00\x08\x00\x00\x00\x01\x00"))
	f.Add([]byte("RIFF\x00\x00\x00\x00WEBPANIM\x01\x00\x00\x00x"))
	f.Fuzz(func(_ *testing.T, data []byte) {
		isTurnedSideways(data)
		isAnimated(data)
		clearLocation(bytes.Clone(data))
	})
}
