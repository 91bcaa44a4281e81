package page

import (
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/manifest"
)

// MostListed is how much of a list each of the pages that share it holds. Whole, a list of pages on
// every one of them would make a site grow with the square of their number.
const MostListed = 100

// Lists holds the whole of each longer list, by its address.
type Lists map[string]manifest.ListFile

// Add returns the address of the list with an id, and makes the list if it is new.
func (l Lists) Add(id string, list func() manifest.ListFile) string {
	file := manifest.ListsDir + "/" + output.KeyOf([]byte(id)).String()[:16] + ".json"
	if _, ok := l[file]; !ok {
		l[file] = list()
	}
	return file
}
