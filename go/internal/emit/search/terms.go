package search

import (
	"bytes"
	"encoding/binary"
	"math"
	"unicode/utf8"
)

// termOf spells a token as the index does: its stem and, if the token differs, a space, a character
// that tells how many letters to cut from the stem, and those to add. "copies" is "copi #es", and
// "copy" is "copi $y". So all forms of a word sort together, and one shard holds them.
func termOf(stem, token string) string {
	if stem == token {
		return token
	}
	shared := sharedPrefix(stem, token)
	for shared < len(stem) && !utf8.RuneStart(stem[shared]) {
		shared--
	}
	return stem + " " + string(rune(firstFingerprint+utf8.RuneCountInString(stem[shared:]))) + token[shared:]
}

// appendToken undoes termOf.
func appendToken(to, term []byte) []byte {
	stem, change, changed := bytes.Cut(term, []byte{' '})
	if !changed {
		return append(to, term...)
	}
	for range change[0] - firstFingerprint {
		_, size := utf8.DecodeLastRune(stem)
		stem = stem[:len(stem)-size]
	}
	return append(append(to, stem...), change[1:]...)
}

// headOf gives the first bytes of a text as a number, which settles most comparisons.
func headOf(text []byte) uint64 {
	if cap(text) < 8 {
		text = append(make([]byte, 0, 8), text...)
	}
	return binary.BigEndian.Uint64(text[:8]) &^ (math.MaxUint64 >> (8 * len(text)))
}

// sharedPrefix counts the bytes that both strings start with.
func sharedPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// hashOf is a small hash of the first letters of a text, which the browser can repeat.
func hashOf(text []byte, letters int) int {
	hash := 0
	for ; letters > 0 && len(text) > 0; letters-- {
		letter, size := utf8.DecodeRune(text)
		hash, text = (hash*31+int(letter))%65521, text[size:]
	}
	return hash
}

// fingerprintOf stands for a word in the postings of the word before it. It takes only the first
// letters, so that it holds for other forms of the word, and while the word is being typed.
func fingerprintOf(token []byte) uint8 { return uint8(hashOf(token, 3) % fingerprints) }
