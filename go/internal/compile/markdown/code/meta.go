// Package code reads what authors write around and within a code block, and writes its markup.
package code

import (
	"regexp"
	"strconv"
	"strings"
)

// Meta is what follows the opening fence of a code block.
type Meta struct {
	// Comments are the magic comments of the site's own.
	Comments []MagicComment
	Language string
	// Rest is all but the language, as written.
	Rest string
	// Title is the caption, and File the name of a file to show.
	Title, File string
	// Ranges are the lines to mark.
	Ranges []Range
	// Words are marked wherever they stand.
	Words []string
	// FirstLine is the number of the first line, if Numbered.
	Numbered  bool
	FirstLine int
	Npm2Yarn  bool
}

// Range is a run of lines, counted from 1. It includes both ends.
type Range struct{ From, To int }

var (
	// A word is a key and a value, which may be quoted, line ranges in braces, or text between slashes.
	metaWord  = regexp.MustCompile(`\{([\d,\s.-]+)\}|([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?|(?:^|\s)/([^/]+)/\B`)
	lineRange = regexp.MustCompile(`(\d{1,9})(?:\s*(?:-|\.\.)\s*(\d{1,9}))?`)
)

// ParseMeta reads the info string of a fence.
func ParseMeta(info string) Meta {
	end := strings.IndexAny(info, " \t{")
	if end < 0 {
		end = len(info)
	}
	if strings.Contains(info[:end], "=") {
		end = 0
	}
	meta := Meta{Language: strings.ToLower(info[:end]), FirstLine: 1}
	meta.Add(strings.TrimSpace(info[end:]))
	return meta
}

// Add reads the words that follow a language.
func (m *Meta) Add(words string) {
	if m.Rest = words; words == "" {
		return
	}
	for _, word := range metaWord.FindAllStringSubmatch(words, -1) {
		switch value := word[3] + word[4] + word[5]; word[2] {
		case "":
			m.Ranges = append(m.Ranges, parseRanges(word[1])...)
			if word[6] != "" {
				m.Words = append(m.Words, word[6])
			}
		case "title":
			m.Title = value
		case "file":
			m.File = value
		case "npm2yarn":
			m.Npm2Yarn = true
		case "showLineNumbers":
			m.Numbered = value != "false"
			if first, err := strconv.ParseInt(value, 10, 32); err == nil {
				m.FirstLine = int(first)
			}
		}
	}
}

func parseRanges(list string) (ranges []Range) {
	for _, match := range lineRange.FindAllStringSubmatch(list, -1) {
		from, _ := strconv.Atoi(match[1])
		to, err := strconv.Atoi(match[2])
		if err != nil {
			to = from
		}
		ranges = append(ranges, Range{min(from, to), max(from, to)})
	}
	return ranges
}
