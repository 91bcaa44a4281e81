package config

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Netlify is the one value of Host whose rules other hosts refuse.
const Netlify = "netlify"

// ContentSecurityPolicy tells what the policy allows besides the site's own and configured scripts.
type ContentSecurityPolicy struct {
	// More sources for script-src, such as https://stats.example.org, blob: or wasm-unsafe-eval.
	ScriptSources []Text `yaml:"scriptSources"`
}

var (
	// A policy quotes these. YAML takes such quotes for its own, so they are put back.
	quotedSource = regexp.MustCompile(`^(self|unsafe-(inline|eval|hashes)|wasm-unsafe-eval|report-sample|inline-speculation-rules|sha(256|384|512)-[\w+/-]+=*)$`)
	// A scheme alone, or a host with an optional scheme, port and path.
	addressSource = regexp.MustCompile(`^(?i:[a-z][a-z\d+.-]*:|([a-z][a-z\d+.-]*://)?(\*|localhost|(\*|[a-z\d-]+)(\.[a-z\d-]+)+)(:(\d+|\*))?(/[\w.~%!$&()*+=:@/-]*)?)$`)
)

func (p *ContentSecurityPolicy) check(diags *diag.List) {
	for i, source := range p.ScriptSources {
		if bare := strings.Trim(source.Value, "'"); quotedSource.MatchString(bare) {
			p.ScriptSources[i].Value = "'" + bare + "'"
		} else if !addressSource.MatchString(source.Value) {
			diags.Add(diag.InvalidValue, source.At, fmt.Sprintf("%q is not a source of scripts", source.Value),
				`Give one source to an item: an origin such as https://stats.example.org, a scheme such as "blob:", a hash, or a keyword such as wasm-unsafe-eval.`)
		}
	}
}
