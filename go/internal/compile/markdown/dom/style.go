package dom

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// unitless properties take a number as it is. React adds "px" to the others.
var unitless = setOf(`animationIterationCount aspectRatio columnCount columns fillOpacity flex flexGrow flexShrink
	fontWeight gridArea gridColumn gridColumnEnd gridColumnStart gridRow gridRowEnd gridRowStart lineClamp lineHeight
	opacity order orphans scale stopOpacity strokeDashoffset strokeMiterlimit strokeOpacity strokeWidth tabSize
	WebkitLineClamp widows zIndex zoom`)

// styleText writes a style object as CSS. Sorting puts each shorthand before its longhands.
func styleText(style map[string]any) string {
	var declarations []string
	for _, property := range slices.Sorted(maps.Keys(style)) {
		custom := strings.HasPrefix(property, "--")
		value, _ := style[property].(string)
		if number, ok := style[property].(float64); ok {
			if value = formatScalar(number); number != 0 && !custom && !unitless[property] {
				value += "px"
			}
		}
		if !custom {
			property = kebabCase(property)
		}
		if value != "" {
			declarations = append(declarations, property+":"+value)
		}
	}
	return strings.Join(declarations, ";")
}

// StyleObject reads CSS declarations into the object that React takes.
func StyleObject(css string) map[string]any {
	style := map[string]any{}
	for _, declaration := range splitDeclarations(css) {
		property, value, ok := strings.Cut(declaration, ":")
		if property = strings.TrimSpace(property); !strings.HasPrefix(property, "--") {
			property = camelCase(strings.ToLower(property))
		}
		if ok && property != "" {
			style[property] = strings.TrimSpace(value)
		}
	}
	return style
}

// splitDeclarations splits at the semicolons outside brackets and quotes.
func splitDeclarations(css string) []string {
	var parts []string
	var quote rune
	depth, start := 0, 0
	for i, r := range css {
		switch {
		case quote != 0:
			if r == quote {
				quote = 0
			}
		case r == '"' || r == '\'':
			quote = r
		case r == '(':
			depth++
		case r == ')':
			depth--
		case r == ';' && depth <= 0:
			parts, start = append(parts, css[start:i]), i+1
		}
	}
	return append(parts, css[start:])
}

func camelCase(name string) string {
	words := strings.Split(name, "-")
	for i, word := range words[1:] {
		if word != "" {
			words[i+1] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, "")
}

func kebabCase(name string) string {
	var kebab strings.Builder
	for _, r := range name {
		if unicode.IsUpper(r) {
			kebab.WriteByte('-')
		}
		kebab.WriteRune(unicode.ToLower(r))
	}
	return kebab.String()
}

func formatScalar(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return fmt.Sprint(value)
}
