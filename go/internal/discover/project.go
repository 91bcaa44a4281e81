// Package discover is the first stage: it opens a site's folders, reads its configuration and lists its files.
package discover

import (
	"context"
	"path"
	"regexp"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/history"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Project is a site before any of its pages is read.
type Project struct {
	Tree   *source.Tree
	Config *config.Config
	// Static gives the name in the site of each static file, by the path at which it is served.
	Static map[string]string
	// History asks git on first use, and tells in HistoryDiagnostics why it cannot.
	History            history.Log
	HistoryDiagnostics *diag.List
	// CodeReadsBaseURL reports whether the site's own code may put the address of a static file together from
	// its locale's base URL. Locales cannot share static files then.
	CodeReadsBaseURL func() bool
}

// Open reads the configuration and lays the mounts over the site. A baseURL that is not empty overrides the site's own.
func Open(ctx context.Context, folders *Folders, baseURL string, diags *diag.List) *Project {
	tree := folders.newTree()
	c := config.Load(tree, baseURL, diags)
	folders.mount(tree, c.Mounts, diags)
	c.Search.Value.Check(tree, diags)
	static, ofHistory := staticFiles(tree, c.StaticDirectories, diags), &diag.List{}
	return &Project{
		Tree: tree, Config: c, Static: static,
		History: folders.history(ctx, diag.Position{File: c.File}, ofHistory), HistoryDiagnostics: ofHistory,
		CodeReadsBaseURL: sync.OnceValue(func() bool { return len(static) > 0 && codeReadsBaseURL(tree, "src", c.I18n.Path.Value) }),
	}
}

var (
	codeFile    = regexp.MustCompile(`\.[cm]?[jt]sx?$`)
	baseURLName = regexp.MustCompile(`\bbaseUrl\b`)
)

func codeReadsBaseURL(tree *source.Tree, dirs ...string) bool {
	isOther := func(relative string, isDir bool) bool {
		return path.Base(relative) == "node_modules" || !isDir && !codeFile.MatchString(relative)
	}
	for _, dir := range dirs {
		// What is wrong with these files is for the bundler to report.
		for _, relative := range tree.Walk(dir, isOther, &diag.List{}) {
			if code, _ := tree.ReadText(path.Join(dir, relative)); baseURLName.Match(code) {
				return true
			}
		}
	}
	return false
}

// staticFiles lists the static folders. Where two hold the same path, the first wins.
func staticFiles(tree *source.Tree, dirs []config.Text, diags *diag.List) map[string]string {
	files := map[string]string{}
	isLitter := func(relative string, _ bool) bool {
		base := path.Base(relative)
		return base == ".DS_Store" || base == ".git"
	}
	for _, dir := range dirs {
		if dir.Value == "" {
			continue
		}
		if dir.IsSet() && !tree.IsDir(dir.Value) {
			source.ReportNoFolder(tree, diags, dir.At, dir.Value, "Add the folder, or take it out of staticDirectories.")
		}
		for _, relative := range tree.Walk(dir.Value, isLitter, diags) {
			if _, taken := files[relative]; !taken {
				files[relative] = path.Join(dir.Value, relative)
			}
		}
	}
	return files
}
