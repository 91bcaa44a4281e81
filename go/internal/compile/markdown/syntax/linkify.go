package syntax

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// BareLinks is goldmark's extension for bare addresses. That is asked at every space, so it is asked
// only about words that could be one.
func BareLinks(variables Variables) goldmark.Extender { return linkify{variables: variables} }

type linkify struct {
	parser.InlineParser
	variables Variables
}

// maxAddressPrefix is how far into a word the "@", "://" or "www." of an address can lie.
const maxAddressPrefix = 66

// webAddress takes any host, as GitHub does. Goldmark's own wants a domain, and so misses localhost.
// An address may hold declared variables.
func webAddress(variables Variables) *regexp.Regexp {
	var orVariable strings.Builder
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		orVariable.WriteString(`|\{\{ ?` + regexp.QuoteMeta(name) + ` ?\}\}`)
	}
	oneOf := func(class string) string { return "(?:" + class + orVariable.String() + ")" }
	inHost, inPath := oneOf(`[\p{L}\d_-]`), oneOf(`[-\w\p{L}\p{M}@:%+.~#$!?&/=();,'^\[\]]`)
	return regexp.MustCompile(`^(?:https?|ftp)://` + oneOf(`[\p{L}\d]`) + inHost + `*(?:\.` + inHost + `+)*(?::` + oneOf(`\d`) + `+)?(?:[/#?]` + inPath + `*)?`)
}

func (p linkify) Extend(m goldmark.Markdown) {
	addInlineParser(m, linkify{InlineParser: extension.NewLinkifyParser(extension.WithLinkifyURLRegexp(webAddress(p.variables)))}, priorityOrdinary)
}

// Trigger adds the colon of an address that follows neither a space nor a bracket.
func (p linkify) Trigger() []byte { return append(p.InlineParser.Trigger(), ':') }

func (p linkify) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if line[0] == ':' {
		return p.parseFromColon(parent, block, pc)
	}
	for i := 1; i < min(len(line), maxAddressPrefix) && line[i] != ' '; i++ {
		if line[i] == '@' || line[i] == ':' || line[i] == '.' && bytes.HasSuffix(line[:i], []byte("www")) {
			return p.InlineParser.Parse(parent, block, pc)
		}
	}
	return nil
}

// parseFromColon takes back the scheme from the text before it. So an address may follow a quotation
// mark, or Chinese and Japanese, which have no spaces.
func (p linkify) parseFromColon(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, _ := block.PeekLine()
	before, ok := parent.LastChild().(*ast.Text)
	number, here := block.Position()
	if !ok || !bytes.HasPrefix(line, []byte("://")) || before.Segment.Stop != here.Start {
		return nil
	}
	scheme := schemeAtEnd.FindSubmatch(block.Source()[max(before.Segment.Start, here.Start-len(" https")):here.Start])
	if scheme == nil {
		return nil
	}
	start := here.Start - len(scheme[1])
	block.SetPosition(number, here.WithStart(start))
	link := p.InlineParser.Parse(parent, block, pc)
	if link != nil {
		before.Segment.Stop = start
	}
	return link
}

var schemeAtEnd = regexp.MustCompile(`[^A-Za-z\d+<](https?)$`)
