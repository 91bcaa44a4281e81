package grammar

import "github.com/alecthomas/chroma/v2"

const number = `[-+]?(?:0[xob][\da-fA-F_]+|(?:\d[\d_]*(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)`

// json takes in JSON5 and comments, which samples labelled JSON often have.
func json() chroma.Rules {
	return chroma.Rules{
		"root": {
			on(`[\s{}\[\],:]+`, plain),
			on(`(?>`+doubleQuoted+`|`+singleQuoted+`|`+identifier+`)(?=\s*:)`, property),
			on(doubleQuoted+`|`+singleQuoted, str),
			on(number+`|`+oneOf(`true false null Infinity NaN`)+`\b`, constant),
			on(`//.*|`+blockComment, comment),
			on(`\w+|`+anyCharacter, plain),
		},
	}
}

func yaml() chroma.Rules {
	const (
		doubleQuotedLines = `"[^"\\]*(?:\\[\s\S][^"\\]*)*"`
		singleQuotedLines = `'[^']*(?:''[^']*)*'`
		scalar            = `(?>[^\s#](?:[^\s:]+|:(?=\S)|[ \t]+(?![\s#]|:\s))*)`
		flowScalar        = `(?>[^\s#,\[\]{}](?:[^\s:,\[\]{}]+|:(?=[^\s,\]}])|[ \t]+(?![\s#,\]}]|:\s))*)`
		isKey             = `(?=[ \t]*:(?:\s|\z))`
	)
	value := `(?:` + number + `|\d{4}-\d\d-\d\d|~|` + oneOf(`true false null True False Null TRUE FALSE NULL`) + `)`
	return chroma.Rules{
		"root": {
			on(`(?:\r?\n)+|[ \t]+`, plain),
			on(`^(?:---|\.\.\.)(?!\S)|^%.*`, meta),
			on(`[-?:](?!\S)`, plain),
			// A block scalar goes on while lines are indented as far as its first.
			on(`([|>][-+\d]*)([ \t]*)(#.*)?(\s*\n)( +)(.*(?:\s*\n\5.*)*)`, groups(operator, plain, comment, plain, plain, str)),
			include("node"),
			on(scalar+isKey, property),
			on(value+`(?=[ \t]*\r?$|[ \t]+#)`, constant),
			on(scalar, str),
			on(anyCharacter, plain),
		},
		"node": {
			on(`#.*`, comment),
			on(`(?>`+doubleQuoted+`|`+singleQuoted+`)`+isKey, property),
			on(doubleQuotedLines+`|`+singleQuotedLines, str),
			on(`[&*][\w-]+`, variable),
			on(`![^\s,\]}]*`, typeName),
			on(`[\[{]`, plain, push("flow")),
		},
		"flow": {
			on(`[\s,:]+`, plain),
			on(`[\]}]`, plain, pop()),
			include("node"),
			on(flowScalar+isKey, property),
			on(value+`(?=\s*[,\]}])`, constant),
			on(flowScalar, str),
		},
	}
}

func toml() chroma.Rules {
	return chroma.Rules{
		"root": {
			on(`\s+`, plain),
			on(`#.*`, comment),
			on(`^\[.*?\]+(?=[ \t]*(?:#|\r?$))`, typeName),
			on(`(?>[\w.-]+|`+doubleQuoted+`)(?=[ \t]*=)`, property),
			on(`"""[\s\S]*?(?:"""|\z)|'''[\s\S]*?(?:'''|\z)|'[^'\n]*'|`+doubleQuoted, str),
			on(`\d{4}-\d\d-\d\d[\dT:.Z+-]*|`+number+`|(?:true|false|inf|nan)\b`, constant),
			on(`=`, operator),
			on(`[\w.-]+|`+anyCharacter, plain),
		},
	}
}

func ini() chroma.Rules {
	return chroma.Rules{
		"root": {
			on(`\s+`, plain),
			on(`[#;].*`, comment),
			on(`\[.*\]`, typeName),
			on(`(export )?([^=\n]*[^=\s])([ \t]*=[ \t]*)`, groups(keyword, property, operator), push("value")),
			on(`([^:\s]+)(:[ \t]+)`, groups(property, operator), push("value")),
			on(`.+`, plain),
		},
		"value": {
			on(`\n`, plain, pop()),
			on(`[ \t]+[#;].*`, comment),
			on(`(?<![^=\s])(?:`+number+`|true|false)(?=[ \t]*\r?$)`, constant),
			on(`\$\{[^}\n]*\}`, variable),
			on(doubleQuoted+`|[^\s$"]+|.`, str),
		},
	}
}

func http() chroma.Rules {
	return chroma.Rules{
		"root": {
			on(`\s+`, plain),
			on(`(HTTP/[\d.]+)( +\d{3})(.*)`, groups(keyword, constant, plain)),
			on(`([A-Z]+)( +\S+)( +HTTP/[\d.]+)?`, groups(keyword, str, keyword)),
			on(`([\w-]+)(:.*)`, groups(property, plain)),
			on(`#.*`, comment),
			on(`[{\[][\s\S]*?(?=^(?:[A-Z]{3,}[ /]|#)|\z)`, chroma.Using("json")),
			on(`<[\s\S]*`, chroma.Using("xml")),
			on(`.+`, plain),
		},
	}
}
