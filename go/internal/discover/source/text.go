package source

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// EncodingError tells that a file is neither UTF-8 nor UTF-16 with a byte-order mark.
type EncodingError struct {
	// At is the first byte that shows it.
	At diag.Position
}

func (e *EncodingError) Error() string { return e.At.String() + " is not UTF-8" }

// ReadText returns a file as UTF-8 with line feeds, and with no invisible character at its start.
func (t *Tree) ReadText(name string) ([]byte, error) {
	text, err := t.ReadLargeText(name, MaxTextSize)
	if len(text) > maxMarks {
		if err := SizeOf(text).Check(); err != nil {
			return nil, err
		}
	}
	return text, err
}

// ReadLargeText is ReadText for a file that has no limit but one of bytes.
func (t *Tree) ReadLargeText(name string, limit int64) ([]byte, error) {
	text, err := t.Read(name, limit)
	if err != nil {
		return nil, err
	}
	if text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text); err != nil {
		return nil, err
	}
	// Some Windows tools end a file with Ctrl-Z, and a crashed editor may pad one with zeros.
	text = bytes.TrimRight(bytes.TrimLeft(text, Invisible), "\x00\x1a")
	if bytes.IndexByte(text, '\r') >= 0 {
		for _, lineEnd := range []string{"\r\r\n", "\r\n", "\r"} {
			text = bytes.ReplaceAll(text, []byte(lineEnd), []byte("\n"))
		}
	}
	if valid := text[:validLength(text)]; len(valid) < len(text) {
		line := valid[bytes.LastIndexByte(valid, '\n')+1:]
		return nil, &EncodingError{diag.Position{File: name, Line: bytes.Count(valid, []byte("\n")) + 1, Column: utf8.RuneCount(line) + 1}}
	}
	return text, nil
}

// Invisible holds the characters without width that come along when text is copied.
const Invisible = "\uFEFF\u200B\u200C\u200D\u200E\u200F\u2060"

// validLength returns how much of text is UTF-8.
func validLength(text []byte) (length int) {
	// ASCII in UTF-16 with no mark, or in UTF-32, is valid UTF-8 but for its zeros.
	if zero := bytes.IndexByte(text[:min(len(text), 4)], 0); zero >= 0 {
		return zero
	}
	if utf8.Valid(text) {
		return len(text)
	}
	for {
		r, size := utf8.DecodeRune(text[length:])
		if r == utf8.RuneError && size == 1 {
			return length
		}
		length += size
	}
}
