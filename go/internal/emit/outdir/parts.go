package outdir

import (
	"bytes"
	"encoding/gob"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/cachefile"
)

// ReuseParts has the joined ones among files read their parts from the stage. Otherwise one edited page would have all others
// compiled again, and the compiled site would stay in memory until the files are put. A part that is not staged is made now.
func (s *Stage) ReuseParts(files []*output.File) (err error) {
	paths := sync.OnceValue(func() map[output.Key]string {
		paths := make(map[output.Key]string, len(s.claimed))
		for path, r := range s.claimed {
			paths[r.key] = path
		}
		return paths
	})
	for i := 0; i < len(files) && err == nil; i++ {
		if files[i].Frame != nil {
			*files[i], err = s.reusing(*files[i], paths())
		}
	}
	return err
}

// reusing takes the path of each staged file by its key.
func (s *Stage) reusing(file output.File, paths map[output.Key]string) (output.File, error) {
	parts := make([]output.File, len(file.Parts))
	for i, part := range file.Parts {
		parts[i] = output.File{Path: part.Path, Key: part.Key}
		if path, ok := paths[part.Key]; ok {
			parts[i].Bytes = func() ([]byte, error) { return os.ReadFile(s.staged.name(path)) }
			continue
		}
		content, err := part.Bytes()
		if err != nil {
			return file, err
		}
		parts[i].Bytes = func() ([]byte, error) { return content, nil }
	}
	return output.Joined(file.Path, file.Key, parts, file.Frame), nil
}

// layout tells where each piece lies in the joined file that has a key.
type layout struct {
	Key output.Key
	// Pieces holds the key and the path of the part that gave each. Offsets has one more element, for the end.
	Pieces  []string
	Offsets []int64
}

func (s *Stage) layoutFile(path string) string {
	return filepath.Join(s.at(s.cached).layouts(), output.KeyOf([]byte(path)).String())
}

// lastJoined opens the file at a path of the output, if it is as the last build wrote it, and its layout is known.
func (s *Stage) lastJoined(path string) (last layout, file *os.File) {
	if !s.incremental || gob.NewDecoder(bytes.NewReader(cachefile.Read(s.layoutFile(path)))).Decode(&last) != nil ||
		!s.holds(s.published, output.File{Path: path, Key: last.Key}) {
		return layout{}, nil
	}
	file, err := os.Open(s.published.name(path))
	if err != nil {
		return layout{}, nil
	}
	if info, err := file.Stat(); err != nil || stampOf(info) != s.last.files[path].stamp {
		_ = file.Close()
		return layout{}, nil
	}
	return last, file
}

// join writes a joined file. It has the system copy each run of pieces that the last one had, instead of reading their parts.
func (s *Stage) join(to io.Writer, file output.File) error {
	last, old := s.lastJoined(file.Path)
	if old != nil {
		defer old.Close()
	}
	places := make(map[string]int, len(last.Pieces))
	for at, piece := range last.Pieces {
		places[piece] = at
	}
	next := layout{Key: file.Key, Offsets: []int64{0}}
	for _, part := range file.Parts {
		next.Pieces = append(next.Pieces, string(part.Key[:])+part.Path)
	}
	add := func(size int64) { next.Offsets = append(next.Offsets, next.Offsets[len(next.Offsets)-1]+size) }

	for start, end := 0, 1; start < len(next.Pieces); start, end = end, end+1 {
		first, isOld := places[next.Pieces[start]]
		for ; end < len(next.Pieces); end++ {
			if at, found := places[next.Pieces[end]]; found != isOld || isOld && at != first+end-start {
				break
			}
		}
		if !isOld {
			sizes, err := file.Frame.Write(to, file.Parts[start:end])
			if err != nil {
				return err
			}
			for _, size := range sizes {
				add(size)
			}
			continue
		}
		offsets := last.Offsets[first : first+end-start+1]
		if err := copyRange(to, old, offsets[0], offsets[len(offsets)-1]); err != nil {
			return err
		}
		for i := range len(offsets) - 1 {
			add(offsets[i+1] - offsets[i])
		}
	}

	var encoded bytes.Buffer
	if s.incremental && gob.NewEncoder(&encoded).Encode(next) == nil {
		_ = cachefile.Write(s.layoutFile(file.Path), encoded.Bytes()) // Only the next build's speed depends on it.
	}
	return nil
}

func copyRange(to io.Writer, from *os.File, start, end int64) error {
	if _, err := from.Seek(start, io.SeekStart); err != nil {
		return err
	}
	_, err := io.CopyN(to, from, end-start)
	return err
}
