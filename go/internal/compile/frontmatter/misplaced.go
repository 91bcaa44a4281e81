package frontmatter

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

var (
	// fenceLike matches the fences of other generators, and what editors make of three dashes.
	fenceLike = regexp.MustCompile(`^(?:[-+;=~*_]{3,}|-{2}|(?:- ){2,}-|[–—][-–—]*|\{)[ \t]*(?:ya?ml|toml|json|js)?$`)
	keyLine   = regexp.MustCompile(`^["']?([\pL\d_.-]+)["']?[ \t]*[:=：][\s\p{Zs}]*([^#]*)`)
	// preamble matches a line that authors put above front matter by mistake.
	preamble = regexp.MustCompile(`^(?:# |import\s|export\s|//|\[[^\]]*\]: *(?:#|<>))`)

	comments  = [][2]string{{"<!--", "-->"}, {"{/*", "*/"}, {"/*", "*/"}, {"import {", "}"}}
	usualKeys = []string{"title", "id", "slug", "description", "sidebar_label", "sidebar_position", "tags"}
)

// isHidingLine reports whether a line of what was meant as front matter would hide its page.
func isHidingLine(line string) bool {
	match := keyLine.FindStringSubmatch(trim(line))
	if match == nil {
		return false
	}
	hiding, _ := hidingKey(match[1])
	return hiding != "" && mayHide(match[1], match[2])
}

func trim(line string) string { return strings.Trim(line, " \t\n\u00a0\u3000"+source.Invisible) }

// reportMisplaced looks at the start of a body for a block that was meant as front matter, and is
// shown as text, as in Docusaurus. It reports whether the block would have hidden the page.
func reportMisplaced(file string, text []byte, body int, diags *diag.List) (hides bool) {
	start, above := skipPreamble(text, body)
	first, _, _ := bytes.Cut(text[start:], []byte("\n"))
	fence := trim(string(first))
	keys := text[start:]
	switch {
	case len(first) > 0 && first[0] == '\t' || bytes.HasPrefix(first, []byte("    ")) || strings.HasPrefix(fence, "~~~"):
		return false // This is code.
	case fenceLike.MatchString(fence):
		keys = keys[len(first):]
	default:
		fence = ""
	}
	hides, isUsual := scanKeys(keys)
	at := diag.Position{File: file, Line: lineAt(text, start), Column: 1}
	cause, hint := misplacement(fence, above, body > 0)
	switch {
	case hides:
		diags.Add(diag.UnclearVisibility, at, "this would hide the page, but is not front matter: "+cause, hint)
	case isUsual && fence != "" && body == 0:
		diags.Add(diag.MisplacedFrontMatter, at, "this is shown as text, and is not front matter: "+cause, hint)
	}
	return hides
}

// skipPreamble returns the offset of the first line that is not blank, a comment, an import or the
// title, and whether any of those but blank lines came before it.
func skipPreamble(text []byte, offset int) (start int, skipped bool) {
	closer := ""
	for line := range bytes.Lines(text[offset:]) {
		rest := trim(string(line))
		for _, comment := range comments {
			if closer == "" && strings.HasPrefix(rest, comment[0]) {
				closer = comment[1]
			}
		}
		if closer == "" && rest != "" && !preamble.MatchString(rest) {
			break
		}
		if strings.Contains(rest, closer) {
			closer = ""
		}
		offset, skipped = offset+len(line), skipped || rest != ""
	}
	return offset, skipped
}

// scanKeys reads lines for as long as they could be YAML or TOML.
func scanKeys(text []byte) (hides, isUsual bool) {
	inBlock := false
	for raw := range bytes.Lines(text) {
		line := trim(string(raw))
		match := keyLine.FindStringSubmatch(line)
		switch {
		case match != nil:
			inBlock = true
			hides = hides || isHidingLine(line) && !bytes.HasPrefix(raw, []byte("    "))
			isUsual = isUsual || slices.Contains(usualKeys, match[1])
		case line == "" || line[0] == '#' && !strings.HasPrefix(line, "##"):
		case !inBlock || fenceLike.MatchString(line) || strings.HasPrefix(line, "```") || !strings.ContainsRune(" \t-[]", rune(raw[0])):
			return hides, isUsual
		}
	}
	return hides, isUsual
}

// misplacement says why a block is not front matter, and how to mend it.
func misplacement(fence string, hasTextAbove, hasFrontMatter bool) (cause, hint string) {
	const form = "Write it at the very top as YAML, such as draft: true, between two lines that hold only ---."
	switch {
	case hasFrontMatter:
		return "the front matter has ended above it", "Move these keys up into the front matter."
	case fence == "":
		return "no --- opens it", form
	case !openingFence.MatchString(fence):
		return fmt.Sprintf("it opens with %s", fence), form
	case hasTextAbove:
		return "a comment or other text comes before it", "Move it to the very top of the file."
	}
	return "it has an invisible character before it, or no --- after it", form
}
