package dom

import (
	"cmp"
	"strings"
)

func setOf(names string) map[string]bool {
	set := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		set[name] = true
	}
	return set
}

// byLowerCase lets names be found however they were written.
func byLowerCase(names string) map[string]string {
	spellings := map[string]string{}
	for name := range strings.FieldsSeq(names) {
		spellings[strings.ToLower(name)] = name
	}
	return spellings
}

var (
	voidElements    = setOf(`area base br col embed hr img input link meta param source track wbr`)
	rawTextElements = setOf(`script style`)
	// textElements cannot hold other elements.
	textElements = setOf(`iframe option script style textarea title`)
	// optionalEnds may be left open.
	optionalEnds = setOf(`dd dt li option p tbody td tfoot th thead tr`)
	headings     = setOf(`h1 h2 h3 h4 h5 h6`)
	// blocks cannot be in a paragraph.
	blocks = setOf(`address article aside blockquote caption center col colgroup dd details dialog dir div dl dt
		fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre
		search section summary table tbody td tfoot th thead tr ul`)
	phrasing = setOf(`a abbr acronym audio b bdi bdo big button canvas cite code data datalist del dfn em font i
		iframe ins kbd label map mark marquee meter noscript object optgroup option output picture progress q rp rt
		ruby s samp script select small span strike strong style sub sup svg math template textarea time tt u var video`)
	// unusable elements belong to the page around a body, or are obsolete and oddly parsed.
	unusable = setOf(`basefont bgsound body frame frameset html keygen listing nobr noembed noframes plaintext xmp`)
	// sharedWithSVG are the HTML elements that do not end a drawing or a formula.
	sharedWithSVG = setOf(`a math script style svg`)
	svgSpellings  = byLowerCase(`animateMotion animateTransform clipPath feBlend feColorMatrix feComponentTransfer
		feComposite feDropShadow feFlood feGaussianBlur feMerge feMergeNode feMorphology feOffset feTurbulence
		foreignObject linearGradient radialGradient textPath`)
)

// ElementName spells the name of an element as a browser does.
func ElementName(name string) string {
	lower := strings.ToLower(name)
	return cmp.Or(svgSpellings[lower], lower)
}

// IsVoid reports whether an element has no children and no end tag.
func IsVoid(name string) bool { return voidElements[name] }

// HoldsRawText reports whether an element holds code.
func HoldsRawText(name string) bool { return rawTextElements[name] }

// IsBlock reports whether an element cannot be in a paragraph.
func IsBlock(name string) bool { return blocks[name] }

// IsHeading reports whether name is one of h1 to h6.
func IsHeading(name string) bool { return headings[name] }

// HasOptionalEnd reports whether HTML lets an element be left open.
func HasOptionalEnd(name string) bool { return optionalEnds[name] }

// IsElement reports whether name is that of an HTML element found in the body of a page.
func IsElement(name string) bool { return blocks[name] || phrasing[name] || voidElements[name] }
