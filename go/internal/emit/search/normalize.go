package search

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// untyped holds the characters that readers leave out when they type: the soft hyphen, Hebrew points,
// Arabic vowels and tatweel, and variation selectors.
var untyped = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x00ad, Hi: 0x00ad, Stride: 1},
	{Lo: 0x0591, Hi: 0x05bd, Stride: 1}, {Lo: 0x05bf, Hi: 0x05bf, Stride: 1}, {Lo: 0x05c1, Hi: 0x05c2, Stride: 1},
	{Lo: 0x05c4, Hi: 0x05c5, Stride: 1}, {Lo: 0x05c7, Hi: 0x05c7, Stride: 1},
	{Lo: 0x0610, Hi: 0x061a, Stride: 1}, {Lo: 0x0640, Hi: 0x0640, Stride: 1}, {Lo: 0x064b, Hi: 0x065f, Stride: 1},
	{Lo: 0x0670, Hi: 0x0670, Stride: 1},
	{Lo: 0xfe00, Hi: 0xfe0f, Stride: 1},
}}

// plainLetters spells the letters that Unicode does not decompose.
var plainLetters = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ı", "i", "ς", "σ")

func isASCII[Text string | []byte](text Text) bool {
	var all byte
	for i := range len(text) {
		all |= text[i]
	}
	return all < utf8.RuneSelf
}

func without(text string, drop func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if drop(r) {
			return -1
		}
		return r
	}, text)
}

func isAccent(r rune) bool { return 0x300 <= r && r <= 0x36f }

// normalize gives ligatures and full-width letters their plain forms, and drops untyped characters and
// the accents that make no letter with the character before them.
func normalize(text string) string {
	if isASCII(text) {
		return text
	}
	// Package norm may skip the letter after a stray byte.
	text = norm.NFKD.String(strings.ToValidUTF8(text, " "))
	return without(norm.NFC.String(without(text, func(r rune) bool { return unicode.Is(untyped, r) })), isAccent)
}

// fold takes the accents off a token.
func fold(token string) string {
	if isASCII(token) {
		return token
	}
	return plainLetters.Replace(norm.NFC.String(without(norm.NFD.String(token), isAccent)))
}
