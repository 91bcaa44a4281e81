package code

import (
	"bytes"
	stdhtml "html"
	"strings"
)

// appendTo writes a line, given its text and its highlighted HTML. Added and removed lines are ins
// and del elements, which mean the same in a feed and to a screen reader.
func (l line) appendTo(dst []byte, text string, html []byte) []byte {
	element, class := "span", "oc-line"
	if l.added {
		element = "ins"
	} else if l.removed {
		element = "del"
	}
	if l.marked {
		class += " oc-marked"
	}
	if l.focused {
		class += " oc-focused"
	}
	for _, own := range l.classes {
		class += " " + stdhtml.EscapeString(own)
	}
	dst = append(dst, "<"+element+` class="`+class+`">`...)
	return append(appendWithWords(dst, text, html, l.words), "\n</"+element+">"...)
}

// appendWithWords puts words in mark elements: one for each token that a word lies in.
func appendWithWords(dst []byte, text string, html []byte, words []string) []byte {
	if words == nil {
		return append(dst, html...)
	}
	inWord := make([]bool, len(text))
	for _, word := range words {
		at := 0
		for before := range strings.SplitSeq(text, word) {
			at += len(before)
			for end := min(at+len(word), len(text)); at < end; at++ {
				inWord[at] = true
			}
		}
	}
	open := false
	for at := 0; len(html) > 0; {
		size, marked := 1, false
		if html[0] == '<' {
			size = bytes.IndexByte(html, '>') + 1
		} else {
			if html[0] == '&' {
				size = bytes.IndexByte(html, ';') + 1
			}
			marked = inWord[at]
			at++
		}
		if marked && !open {
			dst = append(dst, "<mark>"...)
		} else if open && !marked {
			dst = append(dst, "</mark>"...)
		}
		dst, html, open = append(dst, html[:size]...), html[size:], marked
	}
	if open {
		dst = append(dst, "</mark>"...)
	}
	return dst
}
