// Package grammar defines, in Chroma's rule format, the languages that
// documentation shows most and that Chroma lacks or colours thinly.
//
// Code in documentation is often a fragment, so the rules never report an
// error: what they do not recognise stays plain.
package grammar

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// A Grammar is a language's names, in lower case, and its rules.
type Grammar struct {
	Names []string
	Rules func() chroma.Rules
}

// All lists the grammars.
func All() []Grammar {
	named := func(names string, rules func() chroma.Rules) Grammar {
		return Grammar{strings.Fields(names), rules}
	}
	return []Grammar{
		named("javascript js jsx mjs cjs es6 node react", script{jsx: true}.rules),
		named("typescript ts mts cts angular-ts", script{types: true}.rules),
		named("tsx flow", script{jsx: true, types: true}.rules),
		named("json jsonc json5 jsonl ndjson jsonp webmanifest geojson", json),
		named("yaml yml", yaml),
		named("toml", toml),
		named("ini cfg conf dosini editorconfig npmrc properties env dotenv", ini),
		named("bash sh shell zsh ksh shellscript terminal cli", shell),
		named("console shell-session shellsession sh-session bash-session", session),
		named("dockerfile docker containerfile", dockerfile),
		named("gitignore ignore npmignore hgignore dockerignore", ignoreFile),
		named("diff patch udiff git", diff),
		named("http", http),
		named("css pcss postcss scss less", stylesheet),
		named("html htm markup xhtml mjml lwc", markup{}.rules),
		named("xml svg mathml ssml atom rss plist xsl xslt", markup{}.rules),
		named("vue angular angular-html", markup{embedded: mustaches}.rules),
		named("svelte astro", markup{embedded: braces}.rules),
		named("handlebars hbs mustache glimmer liquid twig jinja jinja2 django nunjucks njk go-html-template",
			markup{embedded: templateTags}.rules),
		named("erb", markup{embedded: percentTags("ruby")}.rules),
		named("ejs eta", markup{embedded: percentTags("javascript")}.rules),
		named("markdown md mkd mdx", markdown),
		named("go golang", golang),
		named("php phtml", php),
		named("graphql", graphql),
		named("lisp common-lisp cl elisp emacs emacs-lisp", lisp),
	}
}

// Short names for the token types, one for each class that a theme colours.
const (
	plain    = chroma.Text
	keyword  = chroma.Keyword
	str      = chroma.LiteralString
	comment  = chroma.Comment
	constant = chroma.LiteralNumber
	function = chroma.NameFunction
	typeName = chroma.NameClass
	property = chroma.NameProperty
	tag      = chroma.NameTag
	operator = chroma.Operator
	variable = chroma.NameVariable
	escape   = chroma.LiteralStringEscape
	meta     = chroma.CommentPreproc
	strong   = chroma.GenericStrong
)

// Patterns that several languages share. Unclosed, they run to the end of the line or block.
const (
	doubleQuoted = `"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?`
	singleQuoted = `'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'?`
	blockComment = `/\*[\s\S]*?(?:\*/|\z)`
	htmlComment  = `<!--[\s\S]*?(?:-->|\z)`
	entity       = `&#?\w+;`
	anyCharacter = `[\s\S]`
)

// on makes a rule that emits its match and then changes state, if asked to.
func on(pattern string, emit chroma.Emitter, then ...chroma.Mutator) chroma.Rule {
	rule := chroma.Rule{Pattern: pattern, Type: emit}
	if len(then) > 0 {
		rule.Mutator = chroma.Mutators(then...)
	}
	return rule
}

func groups(emitters ...chroma.Emitter) chroma.Emitter { return chroma.ByGroups(emitters...) }
func push(state string) chroma.Mutator                 { return chroma.Push(state) }
func pop() chroma.Mutator                              { return chroma.Pop(1) }
func include(state string) chroma.Rule                 { return chroma.Include(state) }

// oneOf makes a pattern for any of the space-separated words.
func oneOf(words string) string {
	return `(?:` + strings.Join(strings.Fields(words), "|") + `)`
}
