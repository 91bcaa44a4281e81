package search

import "math/bits"

// Postings are written in characters that JSON need not escape, because static hosts compress JSON
// and may not compress binary files. Numbers and fingerprints use separate characters, so a list of
// fingerprints needs no length.
const (
	// A number is written four bits at a time, lowest first. moreDigits is added to all but the last.
	firstDigit = ']'
	moreDigits = 16

	firstFingerprint = '#'
	fingerprints     = 57
)

// A term's list has an entry for each page. An entry starts with one more than its distance from the
// page before, and then a header. An even header tells of the page's own text, and is followed by a
// posting for each section, with a 0 between two. An odd header tells of the page's labels, and stands alone.

// maxFrequency is where further occurrences of a term stop counting.
const maxFrequency = 63

func textHeader(frequency int, inLead bool) int {
	header := min(frequency, maxFrequency) << 2
	if inLead {
		header |= 2
	}
	return header
}

func labelHeader(use labelUse) int { return (min(use.links, maxLinks)<<2|use.kinds)<<1 | 1 }

// thinHeader drops the links from a header of labels, and rounds a frequency down to a power of 4.
func thinHeader(header int) int {
	if header&1 == 1 {
		return header & labelHeader(labelUse{kinds: categoryLabel | nameLabel})
	}
	return textHeader(1<<((bits.Len(uint(header>>2|1))-1)&^1), false)
}

// posting tells how a term occurs in one section of a page.
type posting struct {
	// section is 0 for the title and the text below it.
	section int
	// impact is the term-frequency part of BM25, from 1 to maxImpact, or 0 if only the heading has the term.
	impact int
	// headingLength counts the letters of the heading or title, if that has the term.
	headingLength int
	// followers has a bit for the fingerprint of each word that follows the term. It finds phrases as
	// positions would, but an edit does not shift it, so an edit changes few shards.
	followers uint64
}

func appendNumber(text []byte, n int) []byte {
	for ; n >= moreDigits; n /= moreDigits {
		text = append(text, byte(firstDigit+moreDigits+n%moreDigits))
	}
	return append(text, byte(firstDigit+n))
}

func readNumber(text []byte) (n int, rest []byte) {
	for i, scale := 0, 1; ; i, scale = i+1, scale*moreDigits {
		value := int(text[i] - firstDigit)
		n += value % moreDigits * scale
		if value < moreDigits {
			return n, text[i+1:]
		}
	}
}

// appendPosting adds to the postings of one page.
func appendPosting(text []byte, p posting) []byte {
	if len(text) > 0 {
		text = appendNumber(text, 0)
	}
	text = appendNumber(text, p.section)
	if p.headingLength > 0 {
		text = appendNumber(appendNumber(text, p.impact*2+1), p.headingLength)
	} else {
		text = appendNumber(text, p.impact*2)
	}
	for rest := p.followers; rest != 0; rest &= rest - 1 {
		text = append(text, byte(firstFingerprint+bits.TrailingZeros64(rest)))
	}
	return text
}

// readPosting reads the first of one page's postings.
func readPosting(text []byte) (p posting, rest []byte) {
	p.section, text = readNumber(text)
	code, text := readNumber(text)
	p.impact = code / 2
	if code%2 == 1 {
		p.headingLength, text = readNumber(text)
	}
	for ; len(text) > 0 && text[0] < firstDigit; text = text[1:] {
		p.followers |= 1 << (text[0] - firstFingerprint)
	}
	if len(text) > 0 {
		_, text = readNumber(text)
	}
	return p, text
}
