// Package links resolves and checks the addresses that authors write.
package links

import (
	"sync"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/assets"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route/table"
)

// Site is what addresses may lead to.
type Site struct {
	Routes *table.Table
	// Pages holds a copy of each entry in Routes, with the body that it has now.
	Pages page.Copies
	// DefaultLocale is nil in that locale itself.
	DefaultLocale *table.Table
	// OtherLocales holds the tables of those at the same origin.
	OtherLocales []*table.Table
	Originals    content.Originals
	Tree         *source.Tree
	// Assets publishes the files that are linked to.
	Assets *assets.Store
}

// Resolver resolves addresses against a route table. It is safe for concurrent use.
type Resolver struct {
	Site
	// folders maps a folder to the index of its names.
	folders sync.Map
}
