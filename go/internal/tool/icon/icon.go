// Package icon draws what an author gives as an icon: a name from Lucide, an emoji or an image.
// scripts/update-icons.mjs renews the copy of Lucide, whose licence lies beside it.
package icon

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"fmt"
	"html"
	"io"
	"regexp"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
)

//go:embed lucide.tsv.gz
var packed []byte

type set struct {
	shapes map[string]string
	names  func() *suggest.Index
}

var lucide = sync.OnceValue(func() set {
	// The embedded file is whole, as any test with an icon shows.
	reader, _ := gzip.NewReader(bytes.NewReader(packed))
	text, _ := io.ReadAll(reader)
	var names []string
	shapes := map[string]string{}
	for line := range strings.Lines(string(text)) {
		name, drawing, _ := strings.Cut(strings.TrimSpace(line), "\t")
		shapes[keyOf(name)], names = drawing, append(names, name)
	}
	return set{shapes, sync.OnceValue(func() *suggest.Index { return suggest.NewIndex(names) })}
})

// keyOf lets book-open be written as BookOpen too, as Lucide's React package has it.
func keyOf(name string) string { return strings.ToLower(strings.ReplaceAll(name, "-", "")) }

var (
	imageAddress = regexp.MustCompile(`(?i)/|\.(svg|png|jpe?g|gif|webp|avif|ico)$`)
	namePart     = regexp.MustCompile(`[A-Za-z]`)
)

// HTML returns the markup of an icon. resolve gives the address of an image. An unknown name is reported, and has no markup.
func HTML(written string, resolve func(address string) string, at diag.Position, diags *diag.List) string {
	switch written = strings.TrimSpace(written); {
	case imageAddress.MatchString(written):
		return Image(resolve(written))
	case !namePart.MatchString(written):
		return html.EscapeString(written)
	}
	shapes, ok := lucide().shapes[keyOf(written)]
	if !ok {
		diags.Add(diag.UnknownIcon, at, fmt.Sprintf("there is no icon named %q", written),
			lucide().names().Hint(written, "Use a name from lucide.dev/icons, an emoji, or the address of an image."))
		return ""
	}
	// The attributes let it be drawn without the theme, as in a feed.
	return `<svg viewBox="0 0 24 24" width="1em" height="1em" fill="none" stroke="currentColor" stroke-width="2" ` +
		`stroke-linecap="round" stroke-linejoin="round">` + shapes + `</svg>`
}

// Image returns the markup of an icon whose address is known.
func Image(address string) string {
	return `<img src="` + html.EscapeString(address) + `" alt="" width="16" height="16">`
}
