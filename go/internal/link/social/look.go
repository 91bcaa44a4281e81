package social

import (
	"cmp"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// look is what all the cards of a site have in common.
type look struct {
	accent  string
	dark    bool
	logo    []byte
	logoKey output.Key
}

// The theme's own accents.
const (
	lightAccent = "#a5361f"
	darkAccent  = "#f2a285"
)

func lookOf(project *discover.Project, diags *diag.List) look {
	c := project.Config
	l := look{accent: lightAccent, dark: c.ColorMode.DefaultMode == "dark"}
	if l.dark {
		l.accent = darkAccent
	}
	var css []byte
	for _, sheet := range c.CustomCSS {
		text, _ := project.Tree.ReadText(sheet.Value) // The bundler reports one that cannot be read.
		css = append(css, text...)
	}
	l.accent = cmp.Or(accentIn(string(css), l.dark), l.accent)
	if own := c.SocialCards.Value.Accent; isColor(own.Value) {
		l.accent = own.Value
	} else if own.Value != "" {
		diags.Add(diag.InvalidValue, own.At, fmt.Sprintf("%q is not a colour", own.Value), `Write it as CSS does, in quotes: "#2e8555".`)
	}
	if logo := c.Navbar.Logo; logo != nil {
		address := logo.Src.Value
		if l.dark {
			address = cmp.Or(logo.SrcDark.Value, address)
		}
		if name := project.Static[strings.TrimPrefix(address, "/")]; name != "" {
			l.logo, _ = fs.ReadFile(project.Tree, name) // Copying it reports the failure.
		}
	}
	l.logoKey = output.KeyOf(l.logo)
	return l
}

var (
	colorNotation = regexp.MustCompile(`(?i)^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(rgba?|hsla?|hwb|(ok)?l(ab|ch))\(([\d\s.,%/-]|deg)+\))$`)
	comment       = regexp.MustCompile(`(?s)/\*.*?\*/`)
	// A rule's selector, or one of its custom properties.
	selectorOrProperty = regexp.MustCompile(`([^{};]*)\{|(--[\w-]+)\s*:\s*([^;}!]+)`)
	reference          = regexp.MustCompile(`^var\(\s*(--[\w-]+)`)
)

func isColor(value string) bool {
	_, isNamed := colornames.Map[strings.ToLower(value)]
	return isNamed || strings.EqualFold(value, "rebeccapurple") || colorNotation.MatchString(value)
}

// accentIn returns the accent that style sheets give a colour mode, or "" if it would take a browser to tell.
func accentIn(css string, dark bool) string {
	common, inDark := map[string]string{}, map[string]string{}
	var properties map[string]string
	for _, match := range selectorOrProperty.FindAllStringSubmatch(comment.ReplaceAllString(css, ""), -1) {
		switch selector := strings.TrimSpace(match[1]); {
		case match[2] != "":
			if properties != nil {
				properties[match[2]] = strings.TrimSpace(match[3])
			}
		case strings.Contains(selector, "dark") && !strings.Contains(selector, ":not("):
			properties = inDark
		case strings.Contains(selector, ":root") || strings.HasPrefix(selector, "html") || strings.HasPrefix(selector, "[data-theme"):
			properties = common
		default:
			properties = nil
		}
	}
	valueOf := func(name string) string {
		if dark {
			return cmp.Or(inDark[name], common[name])
		}
		return common[name]
	}
	const maxReferences = 8
	value := cmp.Or(valueOf("--oc-accent"), valueOf("--ifm-color-primary"))
	for range maxReferences {
		if match := reference.FindStringSubmatch(value); match != nil {
			value = valueOf(match[1])
		}
	}
	if !isColor(value) {
		return ""
	}
	return value
}
