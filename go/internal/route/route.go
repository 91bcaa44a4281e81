// Package route spells the paths of a site.
package route

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"
)

// Style is how a site spells its paths.
type Style struct {
	// BaseURL starts and ends with a slash.
	BaseURL string
	// TrailingSlash adds or strips a final slash. Nil leaves a path as it is.
	TrailingSlash *bool
}

// Path joins parts below the base URL, and applies the trailing-slash setting.
func (s Style) Path(parts ...string) string {
	joined := s.File(parts...)
	switch {
	case s.TrailingSlash == nil || joined == s.BaseURL:
		return joined
	case *s.TrailingSlash:
		return strings.TrimSuffix(joined, "/") + "/"
	}
	return strings.TrimSuffix(joined, "/")
}

// File joins parts below the base URL. No part can climb above it.
func (s Style) File(parts ...string) string {
	return s.BaseURL + Join(parts...)[1:]
}

// Relative returns a path without the base URL and without slashes at its ends.
func (s Style) Relative(route string) string {
	return strings.Trim(strings.TrimPrefix(route+"/", s.BaseURL), "/")
}

// Join joins parts into a clean absolute path that ends in a slash if the last part that is not empty does.
func Join(parts ...string) string {
	var joined strings.Builder
	for _, part := range parts {
		if part != "" {
			joined.WriteString("/")
			joined.WriteString(part)
		}
	}
	return Resolve("/", joined.String())
}

// Resolve resolves ref against the absolute path from, as a browser does.
func Resolve(from, ref string) string {
	if !strings.HasPrefix(ref, "/") {
		ref = from[:strings.LastIndexByte(from, '/')+1] + ref
	}
	clean := path.Clean(ref)
	if clean != "/" && (strings.HasSuffix(ref, "/") || strings.HasSuffix(ref, "/.") || strings.HasSuffix(ref, "/..")) {
		return clean + "/"
	}
	return clean
}

// Key is the same for the two spellings of a route, with and without a final slash.
func Key(route string) string { return strings.TrimSuffix(route, "/") }

// Escape percent-encodes a path.
func Escape(route string) string { return (&url.URL{Path: route}).EscapedPath() }

// Href spells a path for a link in the manifest. Browsers and the theme encode the rest, so it escapes
// only what they would misread: ? and #, and a percent sign that looks like the start of an escape.
func Href(path string) string {
	if !strings.ContainsAny(path, "%?#") {
		return path
	}
	return misread.ReplaceAllStringFunc(path, func(match string) string { return fmt.Sprintf("%%%X", match[0]) + match[1:] })
}

var misread = regexp.MustCompile(`[?#]|%[[:xdigit:]]{2}`)

// Unescape decodes a percent-encoded text. One that is not validly encoded is taken as it is.
func Unescape(text string) string {
	if decoded, err := url.PathUnescape(text); err == nil {
		return decoded
	}
	return text
}

// IsExternal reports whether an address has a scheme or a host.
func IsExternal(address string) bool {
	if strings.HasPrefix(address, "//") {
		return true
	}
	for i, r := range address {
		isLetter := 'a' <= r|0x20 && r|0x20 <= 'z'
		if !isLetter && (i == 0 || !strings.ContainsRune("0123456789+-.", r)) {
			return r == ':' && i > 0
		}
	}
	return false
}

// Address gives an external address as it is, and any other below the base URL.
func (s Style) Address(address string) string {
	if address == "" || IsExternal(address) || strings.HasPrefix(address, s.BaseURL) || address[0] == '#' {
		return address
	}
	return s.BaseURL + strings.TrimPrefix(strings.TrimPrefix(address, "./"), "/")
}
