package docs

import (
	"math"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/route"
)

var (
	numberPrefix = regexp.MustCompile(`^(\d+)\s*[-_.]+\s*([^-_.\s].*)$`)
	// dateOrVersion matches names such as 2021-11-notes and 7.0-changes, whose numbers are no prefix.
	dateOrVersion = regexp.MustCompile(`^\d+[-_.]\d`)
)

// prefixCutter splits a name from its number prefix. A name without one is at infinity.
type prefixCutter func(name string) (rest string, position float64)

func keepPrefix(name string) (string, float64) { return name, math.Inf(1) }

func cutPrefix(name string) (string, float64) {
	match := numberPrefix.FindStringSubmatch(name)
	if match == nil || dateOrVersion.MatchString(name) {
		return keepPrefix(name)
	}
	position, _ := strconv.ParseFloat(match[1], 64)
	return match[2], position
}

// names is what a doc's file name and front matter make of it.
type names struct {
	id, localID, slug string
	position          float64
	isIndex           bool
}

// namesOf names the doc at relative in its version. The id and slug that it asks for may be empty.
func namesOf(relative, id, slug string, cut prefixCutter) (n names) {
	segments := strings.Split(content.WithoutExtension(relative), "/")
	folders, stem := segments[:len(segments)-1], segments[len(segments)-1]
	n.isIndex = strings.EqualFold(stem, "index") || strings.EqualFold(stem, "readme") ||
		len(folders) > 0 && strings.EqualFold(stem, folders[len(folders)-1])

	for i, folder := range folders {
		folders[i], _ = cut(folder)
	}
	dir := path.Join(folders...)
	if n.localID, n.position = cut(stem); id != "" {
		n.localID = id
	}
	n.id = path.Join(dir, n.localID)

	if slug == "" && !n.isIndex {
		slug = n.localID
	}
	n.slug = route.Resolve(route.Join(dir, "/"), slug)
	return n
}
