package content

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// Rewritten is what plugins have made of a page or of one of its partials.
type Rewritten struct {
	// Key stands for the job, and Uses for the plugins' code and the files that they read.
	Key     output.Key
	Uses    []Use
	Rewrite unified.Rewrite
}

// RunsPlugins reports whether there is a Node to run remark and rehype plugins.
func (l *Loader) RunsPlugins() bool { return l.opts.Runner != nil }

// WithPlugins returns a loader whose files go through these plugins, given one that has none.
func (l *Loader) WithPlugins(plugins []unified.MarkdownPlugin) *Loader {
	if len(plugins) == 0 {
		return l
	}
	opts := l.opts
	opts.plugins = plugins
	return newLoader(l.shared, opts)
}

// keyOfJSON digests a value that holds only what JSON can.
func keyOfJSON(value any) output.Key {
	encoded, _ := json.Marshal(value)
	return output.KeyOf(encoded)
}

// rewrite runs the plugins on a file, unless an earlier result still holds.
func (l *Loader) rewrite(job unified.RewriteJob, earlier []Rewritten, others *snapshot) Rewritten {
	job.SiteDir, job.Plugins = l.opts.Runner.SiteDir, l.opts.plugins
	key := keyOfJSON(job)
	if i := slices.IndexFunc(earlier, func(r Rewritten) bool { return r.Key == key && others.agreesWith(r.Uses) }); i >= 0 {
		return earlier[i]
	}
	once, _ := others.rewrites.LoadOrStore(key, sync.OnceValue(func() Rewritten {
		if halted := others.halted.Load(); halted != nil {
			return *halted
		}
		made := Rewritten{Key: key, Rewrite: l.opts.Runner.Run(job)}
		for _, name := range made.Rewrite.Files {
			made.Uses = append(made.Uses, Use{Name: name, ByPlugin: true, Found: others.onDisk(name)})
		}
		if made.Rewrite.Files = nil; made.Rewrite.Halts {
			others.halted.Store(&made)
		}
		return made
	}))
	return once.(func() Rewritten)()
}

// onDisk digests a file, or the names in a folder. Unlike pages, plugins may read outside the site.
func (s *snapshot) onDisk(name string) output.Key {
	once, _ := s.results.LoadOrStore(Use{Name: name, ByPlugin: true}, sync.OnceValue(func() (found result) {
		file := filepath.FromSlash(name)
		if !filepath.IsAbs(file) {
			file = filepath.Join(s.runner.SiteDir, file)
		}
		info, err := os.Stat(file)
		if s.tree.OnAccess != nil && filepath.IsLocal(name) && !strings.Contains(name, "node_modules/") {
			s.tree.OnAccess(name, err == nil && info.IsDir())
		}
		switch {
		case err != nil:
		case info.IsDir():
			entries, _ := os.ReadDir(file)
			names := [][]byte{nil}
			for _, entry := range entries {
				names = append(names, []byte(entry.Name()))
			}
			found.key = output.KeyOf(names...)
		case info.Mode().IsRegular():
			content, _ := os.ReadFile(file)
			found.key = output.KeyOf(content)
		}
		return found
	}))
	return once.(func() result)().key
}

func anyFailed(rewrites []Rewritten) bool {
	return slices.ContainsFunc(rewrites, func(r Rewritten) bool { return r.Rewrite.Failed() })
}
