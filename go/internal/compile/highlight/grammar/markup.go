package grammar

import "github.com/alecthomas/chroma/v2"

// markup is HTML, XML, and the template languages that are written within them.
type markup struct {
	// embedded matches the template language, in text, in tags and in attribute values.
	embedded func() []chroma.Rule
}

func (m markup) rules() chroma.Rules {
	embedded := []chroma.Rule{}
	if m.embedded != nil {
		embedded = m.embedded()
	}
	rawText := func(element, language string) chroma.Rule {
		return on(`(<)((?i:`+element+`))((?:\s[^>]*)?>)([\s\S]*?)(?=</(?i:`+element+`)|\z)`,
			groups(plain, tag, chroma.UsingSelf("attributes"), chroma.Using(language)))
	}
	quoted := func(quote string) []chroma.Rule {
		return []chroma.Rule{on(quote, str, pop()), include("embedded"), on(`[^{<`+quote+`]+|`+anyCharacter, str)}
	}
	return chroma.Rules{
		"root": {
			on(`\A(---\n)([\s\S]*?)(^---$)`, groups(meta, chroma.Using("typescript"), meta)),
			include("embedded"),
			on(htmlComment, comment),
			on(`<!\[CDATA\[[\s\S]*?(?:\]\]>|\z)|<[!?][^>]*>?`, meta),
			rawText("script", "tsx"),
			rawText("style", "css"),
			on(`(</?)(\p{L}[\w:.-]*)`, groups(plain, tag), push("attributes")),
			on(entity, escape),
			on(`[^<&{]+|`+anyCharacter, plain),
		},
		"embedded": embedded,
		"attributes": {
			on(`\s+`, plain),
			on(`/?>`, plain, pop()),
			include("embedded"),
			// Vue's and Angular's bindings hold expressions.
			on(`((?:v-|[:@#*(\[])[^\s=<>"']+)(=")([^"{]*|\{[^{"][^"]*)(")`, groups(property, plain, chroma.Using("typescript"), plain)),
			on(`"`, str, push("double quotes")),
			on(`'`, str, push("single quotes")),
			on(`(?<==)[^\s>{]+`, str),
			on(`[^\s=<>"'/{]+`, property),
			on(anyCharacter, plain),
		},
		"double quotes": quoted(`"`),
		"single quotes": quoted(`'`),
		"template tag": {
			on(`[-~]?(?:\}\}\}?|%\})`, meta, pop()),
			on(doubleQuoted+`|`+singleQuoted, str),
			on(`(?<=%-? ?)\w+|`+oneOf(`as and else end if in not or range this with`)+`(?![\w-])`, keyword),
			on(`(?<=\{~?)[#/>^] ?[\w./-]+`, keyword),
			on(`(?:\d+|true|false|null)\b`, constant),
			on(`[\w-]+(?==[^=])`, property),
			on(`(?<=\(|\| )[\w-]+|(?<=\{)[\w-]+(?= +[\w"'(@])`, function),
			on(`[\w@$.][\w./-]*`, variable),
			on(anyCharacter, plain),
		},
	}
}

func mustaches() []chroma.Rule {
	return []chroma.Rule{on(`(\{\{)([\s\S]*?)(\}\}|\z)`, groups(meta, chroma.Using("typescript"), meta))}
}

func braces() []chroma.Rule {
	const balanced = `(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*`
	return []chroma.Rule{on(`(\{)([#:/@]\w+)?(`+balanced+`)(\})`, groups(plain, keyword, chroma.Using("tsx"), plain))}
}

func templateTags() []chroma.Rule {
	return []chroma.Rule{
		on(`\{\{~?!--[\s\S]*?(?:--~?\}\}|\z)|\{\{~?![\s\S]*?(?:\}\}|\z)|\{#[\s\S]*?(?:#\}|\z)`, comment),
		on(`(?:\{\{\{?|\{%)[-~]?`, meta, push("template tag")),
	}
}

func percentTags(language string) func() []chroma.Rule {
	return func() []chroma.Rule {
		return []chroma.Rule{
			on(`<%#[\s\S]*?(?:%>|\z)`, comment),
			on(`(<%[-=_~]?)([\s\S]*?)(-?%>|\z)`, groups(meta, chroma.Using(language), meta)),
		}
	}
}

// markdown takes in MDX.
func markdown() chroma.Rules {
	return chroma.Rules{
		"root": {
			on(`\A(---\r?\n)([\s\S]*?)(^---\r?$)`, groups(meta, chroma.Using("yaml"), meta)),
			on("^([ \\t]*)(```+|~~~+)([\\w+#-]*)(.*\\n)([\\s\\S]*?)(^[ \\t]*\\2[`~]*\\r?$|\\z)",
				chroma.UsingByGroup(3, 5, plain, meta, meta, meta, plain, meta)),
			on(`^#{1,6} .*`, strong),
			on(`^(?:import (?:.* from |['"{])|export (?:const|function|default) ).*(?:\n.+)*`, chroma.Using("javascript")),
			on(`^[ \t]*(?::::.*|(?:-{3,}|={3,}|\*{3,})\r?$)`, meta),
			on(`^[ \t]*(?:(?:[-*+]|\d+[.)])(?: \[[ xX]\])?(?= )|>+)`, keyword),
			on(`^(\[[^\]\n]+\])(: *)(.+)`, groups(property, plain, str)),
			on(`\\.|`+entity, escape),
			on("(`+)[^`\\n].*?\\1", str),
			on(htmlComment+`|\{/\*[\s\S]*?(?:\*/\}|\z)`, comment),
			on(`</?[A-Za-z][\w.-]*(?:\s(?:[^<>{]|\{(?:[^{}]|\{[^{}]*\})*\})*)?/?>`, chroma.Using("svelte")),
			on(`(!?\[)([^\[\]\n]*)(\]\()([^)\n]*)(\))`, groups(plain, property, plain, str, plain)),
			on(`(\*\*|__)(?=\S).{1,400}?\1`, strong),
			on(`\*(?=[^\s*])[^*\n]+\*|_(?=\S)[^_\n]+_(?!\w)`, chroma.GenericEmph),
			on(`[^\W_]\w*|`+anyCharacter, plain),
		},
	}
}
