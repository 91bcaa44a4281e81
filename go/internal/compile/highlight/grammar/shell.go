package grammar

import "github.com/alecthomas/chroma/v2"

const (
	shellWord    = "[^\\s|&;()<>'\"`$\\\\]+"
	shellWordEnd = `(?=[\s;&|)]|\z)`
	// continuedLine is a line and those that a final backslash joins to it.
	continuedLine = `(?:.*\\\r?\n)*.*`
)

// shell tells commands from their arguments: root is where a command may begin.
func shell() chroma.Rules {
	return chroma.Rules{
		"root": {
			on(`^[$%>❯] `, meta),
			on(`\s+|\\\r?\n`, plain),
			on(`#.*`, comment),
			on(`(for|select)( +\w+ +)(in\b)`, groups(keyword, variable, keyword), push("arguments")),
			on(`(case)( +\S+ +)(in\b)`, groups(keyword, chroma.UsingSelf("arguments"), keyword)),
			on(oneOf(`if then elif else fi for while until do done esac function time`)+shellWordEnd, keyword),
			on(oneOf(`export local declare readonly alias`)+shellWordEnd, keyword),
			on(`sudo(?= [^-])`, function),
			on(`([A-Za-z_]\w*)(\+?=)`, groups(variable, operator), push("value")),
			on(`[|&!]+`, operator),
			on(`[;(){}]|\.\.\.`, plain),
			on(`(?![-\[])`+shellWord, function, push("arguments")),
			on(``, nil, push("arguments")),
		},
		"arguments": {
			on(`[ \t]+|\\\r?\n`, plain),
			on(`\n`, plain, pop()),
			on(`(?<=\s)#.*`, comment),
			on(`(<<-? ?)(['"]?)(\w+)(\2)(.*\n)([\s\S]*?^[ \t]*\3$)`,
				groups(operator, str, str, str, chroma.UsingSelf("arguments"), str), pop()),
			on(`<[A-Za-z][\w .:/@|-]*(?<! )>`, variable), // a placeholder, as in a usage line
			on(`[\d&]?[<>]+(?:&[\d-])?`, operator),
			on(`(?<![^\s\[])--?[A-Za-z\d][\w.:-]*`, property),
			include("expansion"),
			on(`\(`, plain, push("parentheses")),
			on(`(?=[|&;)])`, nil, pop()),
			on(`\[|`+shellWord+`|`+anyCharacter, plain),
		},
		"parentheses": {on(`\)`, plain, pop()), on(`[|&;\n]`, plain), include("arguments")},
		"value": {
			include("expansion"),
			on(`\(`, plain, push("parentheses")),
			on(shellWord, str),
			on(``, nil, pop()),
		},
		"expansion": {
			on(`\$?'[^']*'`, str),
			on(`"`, str, push("quoted")),
			include("dollar"),
			on(`\\.`, escape),
		},
		"dollar": {
			on(`\$\(\(.*?\)\)`, variable),
			on(`\$\(`, keyword, push("substitution")),
			on(`\$(?:\{\{.*?\}\}|\{[^}\n]*\}|[A-Za-z_]\w*|[\d@*#?$!])`, variable),
			on("(`)([^`]*)(`)", groups(keyword, chroma.UsingSelf("root"), keyword)),
		},
		"substitution": {on(`\)`, keyword, pop()), include("root")},
		"quoted": {
			on(`"`, str, pop()),
			include("dollar"),
			on("[^\"$`\\\\]+|\\\\?[\\s\\S]", str),
		},
	}
}

// session is a transcript: commands follow a prompt, and other lines are their output.
func session() chroma.Rules {
	const prompt = `(?:\([\w.-]+\) )?(?:\[?[\w.-]+@[\w.-]+[^\n$#%]{0,80}[$#%]|(?:PS )?[A-Z]:\\[^\n>]*>|[~/][^\s$]* ?\$|[$%❯])`
	return chroma.Rules{
		"root": {
			on(`([ \t]*`+prompt+`|\A>)( `+continuedLine+`)`, groups(meta, chroma.Using("bash"))),
			on(`# .*`, comment),
			on(`.+|\n`, plain),
		},
	}
}

func dockerfile() chroma.Rules {
	const instructions = `ADD ARG CMD COPY ENTRYPOINT ENV EXPOSE FROM HEALTHCHECK LABEL MAINTAINER ONBUILD RUN SHELL
		STOPSIGNAL USER VOLUME WORKDIR`
	return chroma.Rules{
		"root": {
			on(`\s+`, plain),
			on(`#.*`, comment),
			on(`(RUN|CMD|ENTRYPOINT)((?: +--\S+)*)( +(?!\[)`+continuedLine+`)`,
				groups(keyword, chroma.UsingSelf("arguments"), chroma.Using("bash"))),
			on(`(?i:`+oneOf(instructions)+`)\b`, keyword, push("arguments")),
			on(`.+`, plain),
		},
		"arguments": {
			on(`[ \t]+|\\\r?\n`, plain),
			on(`\n`, plain, pop()),
			on(`(?i:AS)(?= )`, keyword),
			on(`--[\w-]+`, property),
			on(`(?<=\s)[\w.]+(?==)|\$\w+|\$\{[^}\n]*\}`, variable),
			on(doubleQuoted, str),
			on(singleQuoted, str),
			on(`[^\s"'$\\]+|`+anyCharacter, plain),
		},
	}
}

func ignoreFile() chroma.Rules {
	return chroma.Rules{
		"root": {on(`^#.*`, comment), on(`^!|[*?]+`, operator), on(`[^*?\n]+|\n`, plain)},
	}
}

func diff() chroma.Rules {
	return chroma.Rules{
		"root": {
			on(`(?:diff |index [\da-f]+\.\.|Index: |--- .*\n\+\+\+ ).*`, strong),
			on(`@@.*|\d+(?:,\d+)?[acd]\d+(?:,\d+)?$`, meta),
			on(`(?:\+|> ).*`, chroma.GenericInserted),
			on(`(?:-|< ).*`, chroma.GenericDeleted),
			on(`\\ .*`, comment),
			on(`.+|\n`, plain),
		},
	}
}
