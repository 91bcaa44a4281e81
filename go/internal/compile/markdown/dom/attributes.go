package dom

import (
	"regexp"
	"strings"
)

var (
	// camelCased attributes are spelled this way by React, and by HTML in any case.
	camelCased = byLowerCase(`accessKey allowFullScreen autoCapitalize autoComplete autoFocus autoPlay cellPadding
		cellSpacing charSet colSpan contentEditable controlsList crossOrigin dateTime defaultChecked defaultValue
		disablePictureInPicture encType enterKeyHint fetchPriority formAction frameBorder hrefLang inputMode itemProp
		itemScope itemType marginHeight marginWidth maxLength minLength noModule noValidate playsInline readOnly
		referrerPolicy rowSpan spellCheck srcDoc srcLang srcSet tabIndex useMap
		attributeName baseFrequency clipPathUnits filterUnits gradientTransform gradientUnits markerHeight markerUnits
		markerWidth maskUnits pathLength patternContentUnits patternTransform patternUnits preserveAspectRatio refX
		refY repeatCount startOffset stdDeviation textLength viewBox`)
	booleans = setOf(`allowfullscreen async autofocus autoplay checked controls default defer disabled
		disablepictureinpicture hidden inert itemscope loop multiple muted nomodule novalidate open playsinline readonly
		required reversed selected`)
	// spelledOut attributes take the words "true" and "false".
	spelledOut = setOf(`contenteditable draggable focusable spellcheck`)
	// reactOnly props are no attributes.
	reactOnly = setOf(`children dangerouslySetInnerHTML key ref suppressHydrationWarning`)

	htmlNames, reactNames = spellings()
)

// spellings pairs the attributes whose names differ by more than case.
func spellings() (htmlNames, reactNames map[string]string) {
	htmlNames = map[string]string{"className": "class", "htmlFor": "for"}
	for name := range strings.FieldsSeq(`accept-charset http-equiv alignment-baseline baseline-shift clip-path
		clip-rule color-interpolation-filters dominant-baseline fill-opacity fill-rule flood-color flood-opacity
		font-family font-size font-style font-weight letter-spacing marker-end marker-mid marker-start paint-order
		pointer-events shape-rendering stop-color stop-opacity stroke-dasharray stroke-dashoffset stroke-linecap
		stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-anchor text-decoration text-rendering
		vector-effect xlink:href xlink:title xml:lang xml:space xmlns:xlink`) {
		htmlNames[camelCase(strings.ReplaceAll(name, ":", "-"))] = name
	}
	reactNames = map[string]string{}
	for react, html := range htmlNames {
		reactNames[html] = react
	}
	htmlNames["defaultValue"], htmlNames["defaultChecked"] = "value", "checked"
	return htmlNames, reactNames
}

// ReactName spells an attribute as React does.
func ReactName(name string) string {
	lower := strings.ToLower(name)
	if react, ok := reactNames[lower]; ok {
		return react
	}
	if react, ok := camelCased[lower]; ok {
		return react
	}
	return name
}

// htmlAttribute returns an attribute as HTML has it. It has none for false, null and the like.
func htmlAttribute(attr Attr) (name, value string, ok bool) {
	switch attr.Name {
	// Every page has many of these, and they need none of the look-ups.
	case "class", "href", "id", "aria-label", "tabindex", "data-language":
		if value, ok = attr.Value.(string); ok {
			return attr.Name, value, true
		}
	}
	if name, ok = htmlNames[attr.Name]; !ok {
		name = attr.Name
	}
	if reactOnly[name] || !isValidName(name) {
		return "", "", false
	}
	switch typed := attr.Value.(type) {
	case bool:
		if spelledOut[strings.ToLower(name)] || strings.HasPrefix(name, "data-") || strings.HasPrefix(name, "aria-") {
			return name, formatScalar(typed), true
		}
		return name, "", typed
	case map[string]any:
		return name, styleText(typed), name == "style"
	case string, float64, int:
		return name, formatScalar(typed), true
	}
	return "", "", false
}

func isValidName(name string) bool {
	for i, c := range []byte(name) {
		isLetter := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_'
		if !isLetter && (i == 0 || strings.IndexByte("0123456789.:-", c) < 0) {
			return false
		}
	}
	return name != ""
}

// ReactProps returns an element's attributes as React takes them.
func ReactProps(node *Node) map[string]any {
	if len(node.Attrs) == 0 {
		return nil
	}
	props := make(map[string]any, len(node.Attrs))
	for _, attr := range node.Attrs {
		name, value := ReactName(attr.Name), attr.Value
		text, isText := value.(string)
		switch {
		case reactOnly[name] || !isValidName(name), isText && strings.HasPrefix(name, "on"):
			continue
		case name == "style" && isText:
			value = StyleObject(text)
		case isText && booleans[strings.ToLower(name)]:
			value = true
		}
		// React takes these to mean that the reader cannot change the field.
		if node.Name == "input" && (name == "value" || name == "checked") {
			name = camelCase("default-" + name)
		}
		props[name] = value
	}
	return props
}

// A candidate is an address, which may hold commas but ends in none, and perhaps a width or density.
var srcsetCandidate = regexp.MustCompile(`([^\s,](?:\S*[^\s,])?)(,|[^,]*)`)

// MapSrcset replaces each address in the value of a srcset attribute.
func MapSrcset(srcset string, replace func(address string) string) string {
	return srcsetCandidate.ReplaceAllStringFunc(srcset, func(candidate string) string {
		parts := srcsetCandidate.FindStringSubmatch(candidate)
		return replace(parts[1]) + parts[2]
	})
}
