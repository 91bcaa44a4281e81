package guess

import (
	"bytes"
	"regexp"
)

// IndentedLine is a line that is indented by four spaces or more.
type IndentedLine struct {
	// Text is the line without its indentation, and Below the next line.
	Text, Below []byte
	// OpensComponent is set if it starts with the tag of a known component.
	OpensComponent bool
	// InTag is set between a start tag and its end tag, and InProse within indented prose.
	InTag, InProse bool
	// InParagraph is set if the line above is text, which CommonMark would have it continue.
	InParagraph bool
	// CodeIsRare is set where authors seldom indent code: in an .mdx file, and in an admonition.
	CodeIsRare bool
}

var (
	// A single # may be a comment, and "- key:" YAML.
	markdownBlock = regexp.MustCompile("^(?:```|~~~|:::|#{2,6} |(?:[-*+]|\\d{1,9}[.)])[ \t]+\\S|<!--|\\{/\\*)")
	yamlItem      = regexp.MustCompile(`^- [a-z][\w-]*:(?: \S+)?$`)
	anyBlock      = regexp.MustCompile(`^(?:#{1,6} |>|- |</?[A-Za-z])`)
	markdownLine  = regexp.MustCompile(`^(?:!?\[[^\]]*\][(\[:]|\|.*\|$|\*\*\S|> [A-Z*_]|<(?:img|br|details|iframe|video)\b)`)
	inlineMarkup  = regexp.MustCompile("`[^`]+`|\\]\\([^)]*\\)")
	sentence      = regexp.MustCompile(`^(?:\p{Lu}[\p{Ll}']*,? [^;{}=\\]*(?:[.:!?]|(?: \p{Ll}+,?){4})|\p{Lo}[^;{}=]*)$`)
	codeLine      = regexp.MustCompile(`[;{}]$|^(?:\$ |//|#!|import |export )`)
)

// IndentedProse reports whether to read a line as Markdown, as Docusaurus 3 does, and not as code.
func IndentedProse(line IndentedLine) bool {
	return line.opensBlock() || !line.InParagraph && (line.InProse || line.InTag || line.readsAsProse())
}

// opensBlock reports whether the line surely starts a Markdown block or a tag.
func (l IndentedLine) opensBlock() bool {
	if l.Text[0] == '|' {
		return tableRule.Match(l.Below)
	}
	return markdownBlock.Match(l.Text) && !yamlItem.Match(l.Text) || l.OpensComponent || l.InTag && anyBlock.Match(l.Text)
}

func (l IndentedLine) readsAsProse() bool {
	line := l.Text
	if l.CodeIsRare {
		return !codeLine.Match(line) || line[0] == '<' || line[0] == '{'
	}
	return markdownLine.Match(line) || sentence.Match(inlineMarkup.ReplaceAll(line, []byte("x"))) ||
		line[0] == '`' && bytes.Count(line, []byte("`")) > 1
}
