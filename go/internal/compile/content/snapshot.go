package content

import (
	"slices"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// snapshot looks at each partial or imported file once, so that every page sees the same one,
// however late it is compiled.
type snapshot struct {
	tree  *source.Tree
	looks sync.Map // of Use, without Found, to func() finding
}

type finding struct {
	text   []byte
	err    error
	exists bool
	key    output.Key
}

func (s *snapshot) look(name string, read bool) finding {
	look, _ := s.looks.LoadOrStore(Use{Name: name, Read: read}, sync.OnceValue(func() (found finding) {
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
	return look.(func() finding)()
}

func (s *snapshot) agreesWith(uses []Use) bool {
	return !slices.ContainsFunc(uses, func(use Use) bool { return s.look(use.Name, use.Read).key != use.Found })
}

// recorder is the markdown.Files of one page. It lists what the page looks at.
type recorder struct {
	snapshot *snapshot
	uses     []Use
}

func (r *recorder) look(name string, read bool) finding {
	found := r.snapshot.look(name, read)
	r.uses = append(r.uses, Use{Name: name, Read: read, Found: found.key})
	return found
}

func (r *recorder) ReadText(name string) ([]byte, error) {
	found := r.look(name, true)
	return found.text, found.err
}

func (r *recorder) Exists(name string) bool { return r.look(name, false).exists }
