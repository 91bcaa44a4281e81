package jsx

import (
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Tag is an opening, closing or self-closing tag. A fragment has no name.
type Tag struct {
	Name                 string
	Closing, SelfClosing bool
	Attrs                []Attr
	Start, End           int
	// Comments are those among its attributes and in their values.
	Comments []Span
}

// Attr is an attribute, or a spread if it has no name.
type Attr struct {
	Name string
	// Value is a string, true if none was written, or an *Expr.
	Value any
	// Span holds the value as written, with its quotes or braces.
	Span
}

// HasValue reports whether any attribute has a value.
func (t *Tag) HasValue() bool {
	return slices.ContainsFunc(t.Attrs, func(attr Attr) bool { return attr.Value != true })
}

// IsComponent reports whether a tag of this name stands for a variable rather than an element.
func IsComponent(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return name != "" && !strings.ContainsAny(name, "-:") &&
		(unicode.IsUpper(first) || strings.Contains(name, "."))
}

// Root returns the variable in a name such as "Tabs.Item".
func Root(name string) string {
	root, _, _ := strings.Cut(name, ".")
	return root
}

// tag reads a tag. Within JavaScript, the values of its attributes are added to code instead of
// being parsed one by one. It accepts HTML's unquoted values too.
func (s *Scanner) tag(start int, code *outline) (*Tag, bool) {
	tag := &Tag{Start: start}
	pos := start + 1
	if s.at(pos) == '/' {
		tag.Closing = true
		pos++
	}
	if tag.Name, pos = s.name(pos); tag.Name == "" && s.at(pos) != '>' {
		return nil, false
	}
	for ok := true; ok; {
		pos = s.skipSpace(pos)
		switch {
		case s.at(pos) == '>':
			tag.End = pos + 1
			return tag, true
		case tag.Closing:
			return nil, false
		case s.at(pos) == '/' && s.at(s.skipSpace(pos+1)) == '>':
			tag.SelfClosing, tag.End = true, s.skipSpace(pos+1)+1
			return tag, true
		case s.at(pos) == '/':
			comment := Span{Start: pos}
			comment.End, ok = s.skipComment(pos)
			s.comments, pos = append(s.comments, comment), comment.End
		default:
			var attr Attr
			attr, pos, ok = s.attr(pos, code)
			attr.End = pos
			tag.Attrs = append(tag.Attrs, attr)
		}
	}
	return nil, false
}

func (s *Scanner) skipComment(pos int) (int, bool) {
	switch s.at(pos + 1) {
	case '/':
		// Without the space this is more likely an address in angle brackets.
		return s.find(pos, "\n"), unicode.IsSpace(rune(s.at(pos - 1)))
	case '*':
		for pos += 2; pos < s.limit; pos++ {
			if pos = s.find(pos, "*"); s.at(pos+1) == '/' {
				return pos + 2, true
			}
		}
	}
	return pos, false
}

func (s *Scanner) attr(pos int, code *outline) (attr Attr, end int, ok bool) {
	if s.at(pos) != '{' {
		if attr.Name, pos = s.name(pos); attr.Name == "" {
			return attr, pos, false
		}
		equals := s.skipSpace(pos)
		if s.at(equals) != '=' {
			attr.Value = true
			return attr, pos, true
		}
		pos = s.skipSpace(equals + 1)
	}
	attr.Start = pos
	switch quote := s.at(pos); {
	case quote == '{' && code != nil:
		end, ok = s.argument(pos, code)
		return attr, end, ok
	case quote == '{':
		expr := s.expr(pos, attr.Name == "")
		if expr == nil {
			return attr, pos, false
		}
		attr.Value = expr
		return attr, expr.End, true
	case quote == '"' || quote == '\'':
		if end = s.find(pos+1, string(quote)); end == s.limit {
			return attr, end, false
		}
		attr.Value = html.UnescapeString(s.dedent(s.text[pos+1 : end]))
		return attr, end + 1, true
	}
	if end = s.find(pos, " \t\n\"'<>`"); s.at(end) == '>' && s.at(end-1) == '/' {
		end--
	}
	attr.Value = html.UnescapeString(string(s.text[pos:end]))
	return attr, end, end > pos
}

func (s *Scanner) name(start int) (string, int) {
	pos := start
	for pos < s.limit {
		r, size := utf8.DecodeRune(s.text[pos:s.limit])
		continues := pos > start && (unicode.IsDigit(r) || r == '-' || r == '.' || r == ':')
		if !continues && !unicode.IsLetter(r) && r != '_' && r != '$' {
			break
		}
		pos += size
	}
	s.reach(pos)
	return string(s.text[start:pos]), pos
}

// element reads a whole element within JavaScript, and adds the values that it uses to code.
func (s *Scanner) element(pos int, code *outline) (int, bool) {
	code.plain = append(code.plain, " new Array("...)
	for open := 0; ; {
		switch s.at(pos) {
		case '{':
			end, ok := s.argument(pos, code)
			if !ok {
				return end, false
			}
			pos = end
		case '<':
			tag, ok := s.tag(pos, code)
			if !ok {
				return pos, false
			}
			pos = tag.End
			if tag.Closing {
				open--
			} else if !tag.SelfClosing {
				open++
			}
			if IsComponent(tag.Name) {
				code.plain = append(append(code.plain, Root(tag.Name)...), ',')
				code.Tags = append(code.Tags, Root(tag.Name))
			}
			if open <= 0 {
				code.plain = append(code.plain, ')')
				return pos, open == 0
			}
		default:
			return pos, false
		}
		pos = s.find(pos, "<{")
	}
}

// argument reads braces within JSX. An array can hold a value, a spread or just a comment.
func (s *Scanner) argument(pos int, code *outline) (int, bool) {
	code.plain = append(code.plain, '[')
	end, ok := s.lex(pos+1, code, nil)
	code.plain = append(code.plain, "],"...)
	return end, ok
}
