package route

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"
	"unicode"
)

// DataDir is the folder from which a built site serves its manifest.
const DataDir = "_octavo"

// HTMLFile returns the file in a built site that holds a page. It must agree with htmlFile in @octavo/manifest.
func (s Style) HTMLFile(route string) string {
	relative := s.Relative(route)
	switch extension := strings.ToLower(path.Ext(route)); {
	case relative == "":
		return "index.html"
	case extension == ".html" || extension == ".htm":
		return relative
	case s.TrailingSlash != nil && !*s.TrailingSlash:
		return relative + ".html"
	}
	return relative + "/index.html"
}

// RedirectFile returns the file in a built site that holds a redirect. It is never a.html, which hosts would
// also serve for /a, in preference to the page in a/index.html.
func (s Style) RedirectFile(route string) string {
	switch relative := s.Relative(route); {
	case relative == "":
		return "index.html"
	case path.Base(relative) == "index.html":
		return relative
	case s.TrailingSlash != nil && !*s.TrailingSlash && path.Ext(relative) == ".html":
		// A folder named a.html would clash with the file of the page /a.
		return relative + ".html"
	default:
		return relative + "/index.html"
	}
}

// MarkdownFile returns the file in a built site that holds the Markdown copy of a page.
func (s Style) MarkdownFile(route string) string { return cmp.Or(s.Relative(route), "index") + ".md" }

// The longest segment and route, in bytes. File systems allow 255 and 1024, and endings and the
// output folder need some of that.
const (
	maxSegment = 240
	maxRoute   = 768
)

// Unusable tells why no host can serve a route, given without the base URL, or returns "".
func Unusable(relative string) string {
	if i := strings.IndexFunc(relative, func(r rune) bool { return unicode.IsControl(r) || strings.ContainsRune(`?#\`, r) }); i >= 0 {
		return fmt.Sprintf("holds %q, which cannot stand in a path", []rune(relative[i:])[0])
	}
	if first, _, _ := strings.Cut(relative, "/"); strings.EqualFold(first, DataDir) {
		return "is where the site keeps its data"
	}
	if len(relative) > maxRoute {
		return fmt.Sprintf("is longer than the limit of %d bytes", maxRoute)
	}
	for segment := range strings.SplitSeq(relative, "/") {
		if len(segment) > maxSegment {
			return fmt.Sprintf("has a part longer than the limit of %d bytes", maxSegment)
		}
	}
	return ""
}

var windowsDevice = regexp.MustCompile(`(?i)^(?:con|prn|aux|nul|com[1-9]|lpt[1-9])(?:\.|$)`)

// Unportable tells why Windows cannot store a route, given without the base URL, or returns "".
func Unportable(relative string) string {
	if i := strings.IndexAny(relative, `<>:"|*`); i >= 0 {
		return fmt.Sprintf("holds %q", relative[i])
	}
	for segment := range strings.SplitSeq(relative, "/") {
		if strings.HasSuffix(segment, ".") || strings.HasSuffix(segment, " ") || windowsDevice.MatchString(segment) {
			return fmt.Sprintf("has the part %q", segment)
		}
	}
	return ""
}
