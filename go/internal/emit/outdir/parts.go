package outdir

import (
	"os"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// Reusing returns a joined file that reads its parts from the stage. Otherwise one edited page would have all others
// compiled again, and the compiled site would stay in memory until the file is put. A part that is not staged is made now.
func (s *Stage) Reusing(file output.File) (output.File, error) {
	if file.Join == nil {
		return file, nil
	}
	paths := make(map[output.Key]string, len(s.claimed))
	for path, r := range s.claimed {
		paths[r.key] = path
	}
	parts := make([]output.File, len(file.Parts))
	for i, part := range file.Parts {
		if path, ok := paths[part.Key]; ok {
			parts[i] = output.File{Path: part.Path, Bytes: func() ([]byte, error) { return os.ReadFile(s.staged.name(path)) }}
			continue
		}
		content, err := part.Bytes()
		if err != nil {
			return file, err
		}
		parts[i] = output.Fixed(part.Path, content)
	}
	return output.Joined(file.Path, file.Key, parts, file.Join), nil
}
