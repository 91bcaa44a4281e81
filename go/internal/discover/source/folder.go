package source

import (
	"fmt"
	"io/fs"
	"path"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
)

// ReportNoFolder reports that a folder which the site names is not there. The hint offers the
// nearest name beside it, or else advice.
func ReportNoFolder(tree *Tree, diags *diag.List, at diag.Position, name, advice string) {
	var beside []string
	entries, _ := inLayers(tree, path.Dir(name), fs.ReadDir) // Without them there is only the advice.
	for _, entry := range entries {
		if entry.IsDir() {
			beside = append(beside, path.Join(path.Dir(name), entry.Name()))
		}
	}
	diags.Add(diag.InvalidValue, at, fmt.Sprintf("there is no folder %q", name), suggest.NewIndex(beside).Hint(name, advice))
}
