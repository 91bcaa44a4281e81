package grammar

import "github.com/alecthomas/chroma/v2"

func golang() chroma.Rules {
	const (
		keywords = `break case chan const continue default defer else fallthrough for func go goto if import interface
			map package range return select struct switch type var`
		types = `any bool byte comparable complex64 complex128 error float32 float64 u?int(?:8|16|32|64)? rune string uintptr`
	)
	return chroma.Rules{
		"root": {
			on(`\s+`, plain),
			on(`//go:.*`, meta),
			on(`//.*|`+blockComment, comment),
			on(doubleQuoted+`|`+singleQuoted+"|`[^`]*`?", str),
			on(oneOf(keywords)+`\b`, keyword),
			on(oneOf(types)+`\b|(?<=\btype )\w+`, typeName),
			on(oneOf(`true false nil iota`)+`\b|\.?\d(?:[eEpP][-+]|[\w.])*`, constant),
			on(`(?>\w+)(?=\()`, function),
			on(`\p{Lu}\w*(?=\{)`, typeName),
			on(`\p{Lu}\w*(?=:\s)`, property),
			on(`:=|\.\.\.|[-+*/%=!&|^<>~]+`, operator),
			on(`\w+|`+anyCharacter, plain),
		},
	}
}

// php adds the opening tag to Chroma's lexer, which stays in reach as php5.
func php() chroma.Rules {
	// The closing tag ends a comment, where Chroma's lexer waits for a line end.
	const lastComment = `(?<=\s)(?://|#)[^\n'"]{0,200}?(?=\?>)`
	return chroma.Rules{
		"root": {
			on(`<\?(?:php|=)?`, meta),
			on(`(\?>)([\s\S]*?)(?=<\?|\z)`, groups(meta, chroma.Using("html"))),
			on(`\A<[\s\S]*?(?=<\?|\z)`, chroma.Using("html")),
			on(lastComment, comment),
			on(`[\s\S]+?(?=<\?(?:php|=)|(?<=\s)\?>|`+lastComment+`|\z)`, chroma.Using("php5")),
		},
	}
}

func graphql() chroma.Rules {
	const keywords = `directive enum extend fragment implements input interface mutation on query repeatable scalar
		schema subscription type union`
	return chroma.Rules{
		"root": {
			on(`\s+`, plain),
			on(`#.*|//.*`, comment),
			on(`"""[\s\S]*?(?:"""|\z)|`+doubleQuoted, str),
			on(`\$\w+`, variable),
			on(`@+\w+`, meta),
			on(number+`|(?:true|false|null)\b`, constant),
			on(`(?>\w+)(?=[ \t]*:)`, property),
			on(oneOf(keywords)+`(?=[ \t]+[\w{(@])|(?:query|mutation)\b|^(?:model|datasource|generator)(?= \w)`, keyword),
			on(`\p{Lu}\w*`, typeName),
			on(`(?>\w+)(?=\()`, function),
			on(`\.\.\.|[!=|&]`, operator),
			on(`\w+|`+anyCharacter, plain),
		},
	}
}

func lisp() chroma.Rules {
	const (
		symbol   = "[^\\s()\\[\\]\"';`,]+"
		atomEnd  = `(?![^\s()\[\]])`
		keywords = `def[a-z-]+ let\*? lambda if when unless cond case loop do dolist dotimes progn setq setf require provide`
	)
	return chroma.Rules{
		"root": {
			on(`;.*|#\|[\s\S]*?(?:\|#|\z)`, comment),
			on(`"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|(?:#\\|\?\\?).`, str),
			on(`(?:`+number+`|t|nil)`+atomEnd+`|'`+symbol, constant),
			on(`[:&]`+symbol, property),
			on(`(?<=\()`+oneOf(keywords)+atomEnd, keyword),
			on(`(?<=\()`+symbol, function),
			on(`\s+|`+symbol+`|`+anyCharacter, plain),
		},
	}
}
