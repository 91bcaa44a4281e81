package syntax

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// linkify is goldmark's extension for bare addresses. That is asked at every space, so it is asked
// only about words that could be one.
type linkify struct{ parser.InlineParser }

// maxAddressPrefix is how far into a word the "@", "://" or "www." of an address can lie.
const maxAddressPrefix = 66

// webAddress takes any host, as GitHub does. Goldmark's own wants a domain, and so misses localhost.
var webAddress = regexp.MustCompile(`^(?:https?|ftp)://[\p{L}\d][\p{L}\d_-]*(?:\.[\p{L}\d_-]+)*(?::\d+)?(?:[/#?][-\w@:%+.~#$!?&/=();,'"^\[\]]*)?`)

func (linkify) Extend(m goldmark.Markdown) {
	addInlineParser(m, linkify{extension.NewLinkifyParser(extension.WithLinkifyURLRegexp(webAddress))}, priorityOrdinary)
}

func (p linkify) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, _ := block.PeekLine()
	for i := 1; i < min(len(line), maxAddressPrefix) && line[i] != ' '; i++ {
		if line[i] == '@' || line[i] == ':' || line[i] == '.' && bytes.HasSuffix(line[:i], []byte("www")) {
			return p.InlineParser.Parse(parent, block, pc)
		}
	}
	return nil
}
