package source

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// ReadText returns a file as UTF-8 with line feeds and no byte-order mark. It warns of a file whose
// encoding it had to guess.
func (t *Tree) ReadText(name string, diags *diag.List) ([]byte, error) {
	text, err := t.Read(name, MaxTextSize)
	if err != nil {
		return nil, err
	}
	if wide := wideEncoding(text); wide != nil {
		if text, err = wide.NewDecoder().Bytes(text); err != nil {
			return nil, err
		}
	}
	text = bytes.TrimLeft(text, "\uFEFF")
	if bytes.IndexByte(text, '\r') >= 0 {
		for _, lineEnd := range []string{"\r\r\n", "\r\n", "\r"} {
			text = bytes.ReplaceAll(text, []byte(lineEnd), []byte("\n"))
		}
	}
	if !utf8.Valid(text) {
		text = decodeStrayBytes(name, text, diags)
	}
	// Some Windows tools end a file with Ctrl-Z, and a crashed editor may pad one with zeros.
	return bytes.TrimRight(text, "\x00\x1a"), nil
}

func wideEncoding(text []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(text, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(text, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(text, []byte("\xff\xfe")), bytes.HasPrefix(text, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case len(text) < 4 || len(text)%2 != 0:
		return nil
	case text[0] != 0 && text[1] == 0 && text[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case text[0] == 0 && text[1] != 0 && text[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// decodeStrayBytes reads each byte that is not UTF-8 as Windows-1252, the commonest other encoding.
func decodeStrayBytes(name string, text []byte, diags *diag.List) []byte {
	decoded := make([]byte, 0, len(text))
	warned := false
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(text[0])
			if !warned {
				line := decoded[bytes.LastIndexByte(decoded, '\n')+1:]
				at := diag.Position{File: name, Line: bytes.Count(decoded, []byte("\n")) + 1, Column: utf8.RuneCount(line) + 1}
				diags.Add(diag.InvalidEncoding, at, "this file is not UTF-8, and was read as Windows-1252", "Save it with the UTF-8 encoding.")
				warned = true
			}
		}
		decoded, text = utf8.AppendRune(decoded, r), text[size:]
	}
	return decoded
}
