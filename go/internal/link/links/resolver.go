// Package links resolves and checks the addresses that authors write.
package links

import (
	"sync"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/assets"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route/table"
)

// Resolver resolves addresses against a route table. It is safe for concurrent use.
type Resolver struct {
	routes *table.Table
	// pages gives the body that each page has now, for its ids.
	pages  page.Copies
	tree   *source.Tree
	assets *assets.Store
	// folders maps a folder to the index of its names.
	folders sync.Map
}

// NewResolver returns a resolver that publishes in store the files that are linked to. The pages hold a copy
// of each entry in the table.
func NewResolver(routes *table.Table, pages page.Copies, tree *source.Tree, store *assets.Store) *Resolver {
	return &Resolver{routes: routes, pages: pages, tree: tree, assets: store}
}
