package imported

import (
	"bytes"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

var (
	scriptName = regexp.MustCompile(`\.[cm]?[jt]sx?$`)
	// sitePath matches an import of a file of the site. One with a loader or a query imports text or an address.
	sitePath    = regexp.MustCompile(`\b(?:from|import|require)\s*\(?\s*["']((?:\.\.?/|/|@site/|@theme/)[^"'?!\n]*|\.\.?)["']`)
	commentLine = regexp.MustCompile(`(?m)^[ \t]*(?://|/?\*).*`)
	docsModule  = regexp.MustCompile(`@docusaurus/(?:plugin-content-docs/|theme-common|useGlobalData)`)
	docsUse     = regexp.MustCompile(`\buse(?:LayoutDoc|DocsSidebar|CurrentSidebarCategory|ActiveDocContext)\b|[.{,]\s*docs\b`)

	endings = []string{"", ".js", ".ts", ".jsx", ".tsx", ".mjs", "/index.js", "/index.ts", "/index.jsx", "/index.tsx"}
)

// script is what one piece of code asks of the compiler.
type script struct {
	// imports names scripts and Markdown files of the site.
	imports   []string
	listsDocs bool
}

// Scanner reads each script of a site once, for all its locales. It goes by the look of the code, and
// leaves what is wrong with it to the bundler. It is safe for concurrent use.
type Scanner struct {
	tree    *source.Tree
	mutex   sync.Mutex
	scripts map[string]script
}

// NewScanner returns the scanner of one build.
func NewScanner(tree *source.Tree) *Scanner {
	return &Scanner{tree: tree, scripts: map[string]script{}}
}

// ScriptsIn lists the scripts in and below a folder.
func (s *Scanner) ScriptsIn(dir string) (names []string) {
	isOther := func(relative string, isDir bool) bool {
		return path.Base(relative) == "node_modules" || !isDir && !scriptName.MatchString(relative)
	}
	for _, relative := range s.tree.Walk(dir, isOther, &diag.List{}) {
		names = append(names, path.Join(dir, relative))
	}
	return names
}

func (s *Scanner) file(name string) script {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	found, ok := s.scripts[name]
	if !ok && scriptName.MatchString(name) {
		code, _ := s.tree.ReadText(name)
		found = s.scan(code, path.Dir(name))
		s.scripts[name] = found
	}
	return found
}

func (s *Scanner) scan(code []byte, dir string) (found script) {
	code = commentLine.ReplaceAll(code, nil)
	found.listsDocs = bytes.Contains(code, []byte("@docusaurus/")) && docsModule.Match(code) && docsUse.Match(code)
	for _, match := range sitePath.FindAllSubmatch(code, -1) {
		if name := s.locate(string(match[1]), dir); scriptName.MatchString(name) || content.IsMarkdown(name) {
			found.imports = append(found.imports, name)
		}
	}
	return found
}

// locate returns the file that a specifier leads to, or "".
func (s *Scanner) locate(specifier, dir string) string {
	stem := path.Join(dir, specifier)
	if rest, ok := strings.CutPrefix(specifier, "@theme/"); ok {
		stem = path.Join("src/theme", rest)
	} else if specifier[0] != '.' {
		stem = path.Join(".", strings.TrimPrefix(specifier, "@site"))
	}
	if stem == ".." || strings.HasPrefix(stem, "../") {
		return ""
	}
	// TypeScript names a.ts as a.js.
	for _, start := range []string{stem, strings.TrimSuffix(stem, ".js")} {
		for _, ending := range endings {
			if s.tree.Exists(start + ending) {
				return start + ending
			}
		}
	}
	return ""
}
