package highlight

import (
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"github.com/octavo-docs/octavo/go/internal/compile/highlight/grammar"
)

// A catalog finds lexers by name, in one map lookup whether the name is known or not.
type catalog struct {
	byName map[string]*lexer
}

func (c *catalog) find(language string) *lexer {
	language = strings.ToLower(language)
	if strings.HasPrefix(language, "diff-") { // Prism's diff-js, diff-css and so on
		language = "diff"
	}
	return c.byName[language]
}

// languages is Chroma's catalog, with our grammars and Prism's names laid over it.
var languages = sync.OnceValue(func() *catalog {
	c := chromaCatalog()
	for _, g := range grammar.All() {
		l := newLexer(&chroma.Config{Name: g.Names[0]}, func() (chroma.Rules, error) { return g.Rules(), nil }, c)
		for _, name := range g.Names {
			c.byName[name] = l
		}
	}
	for name, known := range synonyms {
		c.byName[name] = c.byName[known]
	}
	return c
})

// synonyms maps names that Prism or its users know to the nearest language here.
var synonyms = map[string]string{
	"text": "", "txt": "", "plain": "", "plaintext": "", "none": "", "log": "", "output": "",

	"apex": "java", "aspnet": "html", "cshtml": "html", "razor": "html",
	"clike": "c", "dotnet": "csharp", "objc": "objective-c", "objectivec": "objective-c",
	"batch": "bat", "cmd": "bat", "pwsh": "powershell", "ps": "powershell",
	"gradle": "groovy", "kts": "kotlin", "raku": "perl", "perl6": "perl",
	"plsql": "sql", "sqlite": "sql", "pgsql": "postgresql", "prisma": "graphql", "gql": "graphql",
	"vbnet": "vb.net", "visual-basic": "vb.net", "vba": "vb.net", "wasm": "wat",
	"hcl": "terraform", "tfvars": "terraform", "opentofu": "terraform",
	"yaml+jinja": "yaml", "ansible": "yaml", "helm": "yaml",
}

// chromaCatalog holds those of Chroma's lexers that consist of rules alone.
// The few that wrap another lexer in Go code are left to package grammar.
func chromaCatalog() *catalog {
	c := &catalog{byName: map[string]*lexer{}}
	var all []*lexer
	for _, source := range lexers.GlobalLexerRegistry.Lexers {
		if rules, ok := source.(*chroma.RegexLexer); ok {
			all = append(all, newLexer(source.Config(), rules.Rules, c))
		}
	}
	// As in Chroma, a name beats an alias, which beats a file name or extension.
	for _, l := range slices.Backward(all) {
		for _, glob := range l.config.Filenames {
			name := strings.ToLower(strings.TrimPrefix(glob, "*."))
			if rival := c.byName[name]; rival == nil || priority(l) >= priority(rival) {
				c.byName[name] = l
			}
		}
	}
	for _, l := range all {
		for _, alias := range l.config.Aliases {
			c.byName[strings.ToLower(alias)] = l
		}
	}
	for _, l := range all {
		c.byName[strings.ToLower(l.config.Name)] = l
	}
	return c
}

func priority(l *lexer) float32 {
	if l.config.Priority == 0 {
		return 1
	}
	return l.config.Priority
}
