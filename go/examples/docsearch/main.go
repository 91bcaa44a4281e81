// Command docsearch prints the records of a site in the form that Algolia DocSearch's crawler
// gives them, as a JSON array, ready for upload to an index.
//
//	docsearch SITE > records.json
//
// SITE is a site folder, or a manifest that octavoc has written. The command uses only the public
// packages of the compiler, and is meant to be copied.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/octavo-docs/octavo/go/compiler"
	"github.com/octavo-docs/octavo/go/manifest"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: docsearch SITE > records.json")
		os.Exit(2)
	}
	if err := export(context.Background(), os.Args[1], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "docsearch:", err)
		os.Exit(1)
	}
}

func export(ctx context.Context, dir string, out, log io.Writer) error {
	site, err := load(ctx, dir, log)
	if err != nil {
		return err
	}
	if site.Site.URL == "" {
		return errors.New("records need whole addresses: set url in octavo.yaml")
	}
	all := []record{}
	for _, locale := range append([]*manifest.Manifest{site}, site.Locales...) {
		for _, page := range locale.Pages {
			all = append(all, records(locale.Site, page)...)
		}
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(all)
}

func load(ctx context.Context, dir string, log io.Writer) (*manifest.Manifest, error) {
	if _, err := fs.Stat(os.DirFS(dir), manifest.RoutesFile); err == nil {
		return manifest.Read(os.DirFS(dir))
	}
	site, diagnostics, err := compiler.CompileDir(ctx, dir, compiler.Options{})
	for _, diagnostic := range diagnostics {
		fmt.Fprintln(log, diagnostic)
	}
	if diagnostics.HasErrors() {
		return nil, errors.New("the site has errors")
	}
	return site, err
}
