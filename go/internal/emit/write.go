package emit

import (
	"context"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/outdir"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Write writes what Manifest and its Write would, but holds only the files in hand in memory.
func (x *Index) Write(ctx context.Context, dir string) error {
	listings, err := x.listAll(ctx)
	if err != nil {
		return err
	}
	stage, err := outdir.Open(ctx, dir, outdir.Options{})
	if err != nil {
		return err
	}
	defer stage.Close()
	for _, l := range listings {
		if err := l.write(ctx, stage); err != nil {
			return err
		}
	}
	return stage.Commit(ctx)
}

func (l listing) write(ctx context.Context, stage *outdir.Stage) error {
	items, files := l.items, l.files
	// The keys of stored routes stand for the bytes of pages, which are known only once those are made.
	keys := make(map[string]output.Key, len(files))
	var mutex sync.Mutex
	for i, file := range files {
		if files[i].Path = l.dir + file.Path; items[i].value == nil {
			continue
		}
		files[i].Bytes = func() ([]byte, error) {
			content, err := file.Bytes()
			key := output.KeyOf(content)
			mutex.Lock()
			defer mutex.Unlock()
			keys[file.Path] = key
			return content, err
		}
	}
	if err := stage.Put(ctx, files); err != nil {
		return err
	}
	list, err := output.JSON(manifest.RouteList{Routes: routesOf(items, keys)})
	if err != nil {
		return err
	}
	return stage.Put(ctx, []output.File{output.Fixed(l.dir+manifest.RoutesFile, list)})
}
