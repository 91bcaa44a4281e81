package grammar

import "github.com/alecthomas/chroma/v2"

// script is JavaScript and its dialects.
type script struct{ jsx, types bool }

const (
	identifier = `(?>[\p{L}_$][\w$]*)`
	wordEnd    = `(?![\w$])`
	// operandExpected tells a regular expression or an element from a division or a comparison.
	operandExpected = `(?<=(?:^|[-=(\[{,;:?!&|+*]|=>|\b(?:return|yield|await|default|case|else))[ \t]*)`
	typeArguments   = `(?:<[\w$\s,.|&\[\]'"<>{}:;?]{1,120}>)?`
	call            = `(?=` + typeArguments + `(?:\?\.)?\(|` + "`" + `)`
	// functionValue looks ahead for the assignment of a function or an arrow function.
	functionValue = `(?= ?[=:]\s*(?:async\s*)?(?:function\b|(?:<[^<>\n]{1,80}>)?\([^()]{0,400}\)(?::[^=;\n]{1,80})?\s*=>|[\w$]+ ?=>))`
	keyPosition   = `(?=[\w$]+\??:)(?<=(?:^|[{,;]|\b(?:readonly|private|public|protected))[ \t]*)`
	elementName   = `[a-z][\w:-]*(?![\w.])`
	componentName = `[\w$.]*`
)

func (s script) rules() chroma.Rules {
	return chroma.Rules{
		"root": {
			on(`\s+`, plain),
			on(`\A#!.*`, comment),
			include("comment"),
			on(doubleQuoted, str),
			on(singleQuoted, str),
			on("`", str, push("template")),
			on(`\{`, plain, push("braces")),
			on(`[()\[\],;:]|\?\.(?=[(\[])`, plain),
			on(operandExpected+`/(?![*/>])(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/[a-z]*`, escape),
			include("element start"),
			on(`(?:0[xXoObB][\da-fA-F_]+|(?:\d[\d_]*(?:\.(?!\.)[\d_]*)?|\.\d[\d_]*)(?:[eE][-+]?\d+)?)n?`, constant),
			on(`\.\.\.`, operator),
			on(`(\??\.)(#?`+identifier+`)`+call, groups(plain, function)),
			on(`\??\.#?`+identifier, plain),
			on(`@`+identifier, meta),
			include("word"),
			on(`[-+*%=!&|^~?<>]+|/=?`, operator),
			on(anyCharacter, plain),
		},
		"comment":       {on(`//.*`, comment), on(blockComment, comment)},
		"word":          s.words(),
		"element start": s.elementStart(),
		"braces":        {on(`\}`, plain, pop()), include("root")},
		"template": {
			on("`", str, pop()),
			on(`\$\{`, keyword, push("substitution")),
			on("[^`\\\\$]+|\\\\?[\\s\\S]", str),
		},
		"substitution": {on(`\}`, keyword, pop()), include("root")},
		"element": {
			on(`(<)(`+elementName+`)`, groups(plain, tag), push("attributes")),
			on(`(<)(?=[\w$>])(`+componentName+`)`, groups(plain, typeName), push("attributes")),
		},
		"attributes": {
			on(`\s+`, plain),
			on(`/>`, plain, pop()),
			on(`>`, plain, pop(), push("children")),
			include("comment"),
			on(`(<)([^<>\n]+)(>)`, groups(plain, chroma.UsingSelf("root"), plain)),
			on(`[\w$:-]+`, property),
			on(`"[^"]*"|'[^']*'`, str),
			on(`\{`, plain, push("braces")),
			on(anyCharacter, plain),
		},
		"children": {
			on(`(</)(`+elementName+`)(\s*>)`, groups(plain, tag, plain), pop()),
			on(`(</)(`+componentName+`)(\s*>)`, groups(plain, typeName, plain), pop()),
			include("element"),
			on(`\{`, plain, push("braces")),
			on(entity, escape),
			on(`[^<{&]+|`+anyCharacter, plain),
		},
	}
}

func (s script) words() []chroma.Rule {
	const (
		reserved = `await break case catch class const continue debugger default delete do else export extends
			finally for function if import in instanceof let new return super switch this throw try typeof var void
			while with yield`
		// These are keywords only before another word, or what may follow one.
		contextual = `as async from get of set static using`
		typing     = `abstract asserts declare enum implements infer interface is keyof module namespace opaque
			override private protected public readonly satisfies type`
	)
	modifiers := contextual
	if s.types {
		modifiers += " " + typing
	}
	rules := []chroma.Rule{
		on(oneOf(reserved)+wordEnd+`(?!\??: *[^\s])|default(?=: *(?:break|return|throw|yield)\b)`, keyword),
		on(oneOf(modifiers)+`(?= +[\w$'"{\[*#(<]|['"])`, keyword),
		on(oneOf(`true false null undefined NaN Infinity`)+wordEnd, constant),
		on(`[A-Z][A-Z\d_]{2,}`+wordEnd+`(?![(<])`, constant),
		on(`(?<=\bnew )\p{Lu}[\w$]*|\p{Lu}[\w$]*(?=<)`, typeName),
		on(identifier+`(?:`+call+`|`+functionValue+`)`, function),
		on(keyPosition+identifier, property),
	}
	if s.types {
		builtIn := oneOf(`any bigint boolean mixed never number object string symbol unknown`)
		rules = append(rules, on(builtIn+`(?![\w$.(:])`, typeName))
	}
	return append(rules, on(`\p{Lu}[\w$]*`, typeName), on(identifier, plain))
}

// elementStart enters JSX, unless the angle bracket opens the type parameters of an arrow function.
func (s script) elementStart() []chroma.Rule {
	if !s.jsx {
		return []chroma.Rule{}
	}
	const start = operandExpected + `(<)(?![\w$]+(?: ?,|: | extends | = )|const |[A-Z]\w*>\([^()]*\)(?: ?=>|:))`
	return []chroma.Rule{
		on(start+`(`+elementName+`)`, groups(plain, tag), push("attributes")),
		on(start+`(?=[A-Za-z_$>])(`+componentName+`)`, groups(plain, typeName), push("attributes")),
	}
}
