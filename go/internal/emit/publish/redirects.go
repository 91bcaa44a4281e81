package publish

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/manifest"
)

// In a rule, a star or a colon would be a pattern, and a space would end the field.
var (
	sourceEscaper = strings.NewReplacer("*", "%2A", ":", "%3A")
	targetEscaper = strings.NewReplacer(" ", "%20", "\t", "%09", "\n", "%0A", "\r", "%0D")
)

// Redirects gives the rules that hosts such as Netlify read, after the site's own, if it has any.
func Redirects(own []byte, entries []*page.Entry) []byte {
	rules := bytes.Clone(own)
	if len(rules) > 0 && !bytes.HasSuffix(rules, []byte("\n")) {
		rules = append(rules, '\n')
	}
	for _, entry := range entries {
		redirect := entry.Page.(*manifest.RedirectPage)
		to := redirect.To
		if !route.IsExternal(to) {
			end := strings.IndexAny(to+"#", "?#")
			to = sourceEscaper.Replace(route.Escape(to[:end])) + to[end:]
		}
		rules = fmt.Appendf(rules, "%s %s 301!\n", sourceEscaper.Replace(route.Escape(redirect.Path)), targetEscaper.Replace(to))
	}
	return rules
}
