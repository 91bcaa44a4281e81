package publish

import (
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/net/html"

	"github.com/octavo-docs/octavo/go/internal/route"
)

// resolve makes an address absolute, as a browser would on the page at base.
func resolve(base *url.URL, address string) string {
	switch address = strings.TrimSpace(address); {
	case strings.HasPrefix(address, "//"):
		return base.Scheme + ":" + address
	case address == "" || route.IsExternal(address):
		return address
	}
	path, suffix := splitAddress(address)
	ref, err := url.Parse(path)
	if err != nil {
		// It holds a bare percent sign, which browsers let pass.
		ref = &url.URL{Path: path}
	}
	return base.ResolveReference(ref).String() + suffix
}

// splitAddress parts an address before its query or fragment.
func splitAddress(address string) (path, suffix string) {
	end := strings.IndexAny(address+"#", "?#")
	return address[:end], address[end:]
}

// imageCandidate matches an address in a srcset, and its size. Only a comma at its end is not part of an address.
var imageCandidate = regexp.MustCompile(`([^\s,](?:\S*[^\s,])?)(\s[^,]*)?`)

// resolveHTML makes the addresses in markup absolute. Feed readers disagree on what a relative one means.
func resolveHTML(base *url.URL, markup string) string {
	var out strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		text := string(tokens.Raw())
		if kind == html.StartTagToken || kind == html.SelfClosingTagToken {
			if tag := tokens.Token(); resolveAttributes(base, tag) {
				text = tag.String()
			}
		}
		out.WriteString(text)
	}
	return out.String()
}

func resolveAttributes(base *url.URL, tag html.Token) (changed bool) {
	for i, attribute := range tag.Attr {
		value := attribute.Val
		switch attribute.Key {
		case "href", "xlink:href":
			// Inside an SVG image, a fragment names a part of that image.
			if tag.Data == "a" || tag.Data == "area" || !strings.HasPrefix(value, "#") {
				value = resolve(base, value)
			}
		case "src", "poster", "cite", "data", "action":
			value = resolve(base, value)
		case "srcset":
			candidates := []string{}
			for _, match := range imageCandidate.FindAllStringSubmatch(value, -1) {
				candidates = append(candidates, resolve(base, match[1])+match[2])
			}
			value = strings.Join(candidates, ", ")
		}
		tag.Attr[i].Val, changed = value, changed || value != attribute.Val
	}
	return changed
}
