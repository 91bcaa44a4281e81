package content

import (
	"path"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// snapshot reads each partial or imported file once, so that every page sees the same one,
// however late it is compiled.
type snapshot struct {
	tree    *source.Tree
	results sync.Map // of Use, without Found, to func() result

	operations Operations

	runner   *unified.Runner
	rewrites sync.Map // of the key of a job to func() Rewritten
	// halted is the failure after which plugins are given no more files.
	halted atomic.Pointer[Rewritten]
}

type result struct {
	text   []byte
	err    error
	exists bool
	key    output.Key
}

func (s *snapshot) access(name string, read bool) result {
	once, _ := s.results.LoadOrStore(Use{Name: name, Read: read}, sync.OnceValue(func() (found result) {
		if read {
			found.text, found.err = s.tree.ReadText(name)
			found.exists = found.err == nil
		} else {
			found.exists = s.tree.Exists(name)
		}
		if found.exists {
			found.key = output.KeyOf(found.text)
		} else if found.err != nil {
			// The page's diagnostics tell why it could not be read.
			found.key = output.KeyOf(nil, []byte(found.err.Error()))
		}
		return found
	}))
	return once.(func() result)()
}

func (s *snapshot) agreesWith(uses []Use) bool {
	return !slices.ContainsFunc(uses, func(use Use) bool {
		if shown := use.Operation; shown != nil {
			return s.operations.Find(use.Name, shown.File, shown.ID).Key != use.Found
		}
		if use.ByPlugin {
			return s.onDisk(use.Name) != use.Found
		}
		return s.access(use.Name, use.Read).key != use.Found
	})
}

// recorder is the markdown.Files of one page. It lists the files that the page uses.
type recorder struct {
	snapshot  *snapshot
	originals Originals
	uses      []Use
	located   bool
}

func (r *recorder) access(name string, read bool) result {
	found := r.snapshot.access(name, read)
	r.uses = append(r.uses, Use{Name: name, Read: read, Found: found.key})
	return found
}

func (r *recorder) ReadText(name string) ([]byte, error) {
	found := r.access(name, true)
	return found.text, found.err
}

func (r *recorder) Exists(name string) bool { return r.access(name, false).exists }

// importEndings are what an import may leave off a file's name.
var importEndings = []string{"", ".js", ".jsx", ".ts", ".tsx", "/index.js", "/index.jsx", "/index.ts", "/index.tsx"}

func (r *recorder) Locate(from, relative string) string {
	r.located = true
	if places := r.originals.Places(from, relative); len(places) > 1 {
		for _, place := range places {
			name := path.Join(path.Dir(place), relative)
			if slices.ContainsFunc(importEndings, func(ending string) bool { return r.Exists(name + ending) }) {
				return name
			}
		}
	}
	return path.Join(path.Dir(from), relative)
}
