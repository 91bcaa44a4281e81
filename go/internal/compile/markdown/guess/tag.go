package guess

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
)

// Tag is something that reads as a tag, with what the rest of its file says about it.
type Tag struct {
	*jsx.Tag
	// IsBound is set if its name is imported, exported, built in or registered.
	IsBound bool
	// IsClosed is set if an end tag of its name follows, and ClosedInParagraph if no blank line lies between.
	IsClosed, ClosedInParagraph bool
	// WasOpened and WasProse tell what earlier start tags of its name were taken for.
	WasOpened, WasProse bool
	// OpensLine is set if no text precedes it on its line, and BeforeText if text follows it there.
	OpensLine, BeforeText bool
	InHeading, InTag      bool
	InMDXFile             bool
	// HasRegistry is set if the site may register names that the compiler does not know.
	HasRegistry bool
}

// TagInProse says why a tag is more likely prose, such as List<T> or "run <command>", or returns "".
func TagInProse(tag Tag) (reason string) {
	lower := strings.ToLower(tag.Name)
	element, component := dom.IsElement(tag.Name), jsx.IsComponent(tag.Name)
	if component && !tag.IsBound {
		if element, component = IsUpperCaseElement(tag.Name), false; !element && !tag.isUnlistedComponent() {
			return fmt.Sprintf("no component named %s is imported or registered", jsx.Root(tag.Name))
		}
	}
	switch {
	case tag.Closing && (tag.WasOpened || (element || component) && !tag.WasProse):
	case tag.Closing:
		return fmt.Sprintf("</%s> closes nothing", tag.Name)
	case tag.SelfClosing, tag.ownsEndTag(), tag.HasValue() && (element || component):
	case element && (lower == "br" || lower == "hr" || lower == "wbr" || tag.OpensLine && dom.IsBlock(lower)):
	case component && tag.OpensLine, dom.HasOptionalEnd(tag.Name) && tag.InTag:
	default:
		return fmt.Sprintf("<%s> is never closed", tag.Name)
	}
	return ""
}

// ownsEndTag reports whether the next end tag of its name is the tag's own. A bare word in angle
// brackets within a sentence must be closed in its paragraph, unless it names a block or a component.
func (t Tag) ownsEndTag() bool {
	mayReachFar := t.HasValue() || t.Name == "" || jsx.IsComponent(t.Name) || dom.IsBlock(t.Name) ||
		t.OpensLine && (!t.BeforeText || dom.HoldsRawText(t.Name))
	return t.ClosedInParagraph || t.IsClosed && mayReachFar
}

// IsUpperCaseElement recognises the spelling of old HTML, as in <BR>.
func IsUpperCaseElement(name string) bool {
	return len(name) > 1 && name == strings.ToUpper(name) && dom.IsElement(strings.ToLower(name))
}

// isUnlistedComponent reports whether a tag with an unknown name stands for a component all the same.
// That takes a site with a registry, and in a sentence of an .md file the tag may still be just a mention.
func (t Tag) isUnlistedComponent() bool {
	if t.Closing {
		return t.WasOpened
	}
	return t.HasRegistry && t.IsComponentInMDX() && (t.InHeading || t.OpensLine || t.HasValue() || t.InMDXFile || t.WasOpened)
}

// IsComponentInMDX reports whether MDX would parse the tag as a component's: it is capitalised, and is not left open.
func (t Tag) IsComponentInMDX() bool {
	first, _ := utf8.DecodeRuneInString(t.Name)
	return unicode.IsUpper(first) && (t.Closing || t.SelfClosing || t.IsClosed)
}
