package grammar

import "github.com/alecthomas/chroma/v2"

// stylesheet is CSS with the nesting, variables and comments of Sass, Less and PostCSS.
func stylesheet() chroma.Rules {
	return chroma.Rules{
		"root": {
			include("anywhere"),
			on(`(?:\$|--|@)[\w-]+(?=[ \t]*:)`, variable, push("value")),
			on(`@[\w-]+`, keyword, push("value")),
			// A declaration differs from a selector such as a:hover in that no block follows.
			on(`(?>[\w-]+)(?=[ \t]*:(?:\s|(?>[^{};\n]{0,100})(?<!,)(?!(?<!#)\{)))`, property, push("value")),
			on(`[.#%][A-Za-z_-][\w-]*`, typeName),
			on(`::?[\w-]+`, function),
			on(`(\[)([\w-]+)`, groups(plain, property)),
			on(`[\d.]+%?`, constant),
			on(`[\w-]+|[&*]`, tag),
			on(`[>+~]`, operator),
			on(anyCharacter, plain),
		},
		"anywhere": {
			on(`\s+`, plain),
			on(blockComment+`|//.*`, comment),
			on(doubleQuoted+`|`+singleQuoted, str),
			on(`[#@$]\{[^}\n]*\}`, variable),
		},
		"value": {
			on(`[;{}]`, plain, pop()),
			include("anywhere"),
			on(`(url)(\()([^)'"\n]*)(\))`, groups(function, plain, str, plain)),
			on(`(?:\$|--|@)[\w-]+`, variable),
			on(`![a-z]+|`+oneOf(`and not only or from through in as`)+`(?= )`, keyword),
			on(`#[\da-fA-F]{3,8}\b|[-+]?(?:\d*\.)?\d+(?:[A-Za-z]+|%)?`, constant),
			on(`(?>[\w-]+)(?=\()`, function),
			on(`(?>[\w-]+)(?=:)`, property),
			on(`[\w-]+|`+anyCharacter, plain),
		},
	}
}
