package code

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var excerptRange = regexp.MustCompile(`^(\d{1,9})(-(?:L?(\d{1,9}))?)?$`)

// Excerpt returns the lines of a file that follow "#L" in its name: "3", "3-L9", or "3-" for the rest.
func Excerpt(text, lineRange string) (string, error) {
	match := excerptRange.FindStringSubmatch(lineRange)
	if match == nil {
		return "", errors.New("that is no range of lines")
	}
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	from, _ := strconv.Atoi(match[1])
	to := from
	if match[3] != "" {
		to, _ = strconv.Atoi(match[3])
	} else if match[2] != "" {
		to = max(from, len(lines))
	}
	switch {
	case from < 1:
		return "", errors.New("lines count from 1")
	case to < from:
		return "", errors.New("the range ends before it starts")
	case to > len(lines):
		return "", fmt.Errorf("the file ends at line %d", len(lines))
	}
	return strings.TrimRight(strings.Join(lines[from-1:to], "\n"), "\n"), nil
}
