package publish

import (
	"regexp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/manifest"
)

// The limits that Cloudflare documents for rules without patterns.
const (
	cloudflareMaxRules  = 2000
	cloudflareMaxLength = 1000
)

var (
	// Hosts match a path as browsers encode it. A star or a colon would be a pattern.
	pathEscaper = strings.NewReplacer("*", "%2A", ":", "%3A", "%21", "!", "%27", "'", "%28", "(", "%29", ")")
	// White space would end a field.
	spaceEscaper = strings.NewReplacer(" ", "%20", "\t", "%09", "\n", "%0A", "\r", "%0D")

	pattern     = regexp.MustCompile(`\*|:[A-Za-z]`)
	indexTarget = regexp.MustCompile(`/index(\.html)?$`)
)

// Redirects gives the _redirects file: the site's own rules, and one for each redirect that the host takes. Any
// other redirect still works through its HTML page. Unless the host is Netlify, the rules suit both it and Cloudflare.
func Redirects(host string, own []byte, entries []*page.Linked) []byte {
	// Cloudflare keeps only 100 rules from the first pattern on, so ours go before that one.
	lines := slices.Collect(strings.Lines(strings.TrimPrefix(string(own), "\uFEFF")))
	firstPattern, count, taken := len(lines), 0, map[string]bool{}
	for i, line := range lines {
		lines[i] = strings.TrimSuffix(line, "\n") + "\n"
		fields := strings.Fields(line)
		if len(fields) < 2 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		if pattern.MatchString(fields[0]) {
			firstPattern = min(firstPattern, i)
		} else if i < firstPattern {
			count++
		}
		// Further fields limit a Netlify rule to a query, a language or a role.
		taken[fields[0]] = taken[fields[0]] || len(fields) <= 3 || strings.HasPrefix(fields[3], "#")
	}

	var rules []string
	for _, entry := range entries {
		from, to := ruleOf(entry.Page.(*manifest.RedirectPage))
		rule := from + " " + to + " 301"
		switch {
		case taken[from]:
		case host == config.Netlify:
			// Without the mark, Netlify serves the HTML page at the old address. Cloudflare refuses the mark.
			if isPath(to) || strings.HasPrefix(to, "https://") || strings.HasPrefix(to, "http://") {
				rules = append(rules, rule+"!\n")
			}
		case cloudflareTakes(from, to) && len(rule) <= cloudflareMaxLength && count+len(rules) < cloudflareMaxRules:
			rules = append(rules, rule+"\n")
		}
	}
	return []byte(strings.Join(slices.Insert(lines, firstPattern, rules...), ""))
}

func ruleOf(redirect *manifest.RedirectPage) (from, to string) {
	to = redirect.To
	if !route.IsExternal(to) {
		path, suffix := splitAddress(to)
		to = pathEscaper.Replace(route.Escape(path)) + suffix
	}
	return pathEscaper.Replace(route.Escape(redirect.Path)), spaceEscaper.Replace(to)
}

func isPath(address string) bool {
	return strings.HasPrefix(address, "/") && !route.IsExternal(address)
}

func cloudflareTakes(from, to string) bool {
	looksLikeLoop := strings.HasSuffix(from, "/") && indexTarget.MatchString(to)
	return strings.HasPrefix(to, "https://") || isPath(to) && !looksLikeLoop
}
