package compiler_test

import (
	"context"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/octavo-docs/octavo/go/compiler"
	"github.com/octavo-docs/octavo/go/manifest"
)

func ExampleCompile() {
	files := fstest.MapFS{
		"docs/intro.md":   {Data: []byte("# Welcome\n\nFirst, [install](instal.md) it.\n")},
		"docs/install.md": {Data: []byte("# Installing\n")},
	}
	site, diagnostics, err := compiler.Compile(context.Background(), files, compiler.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, page := range site.Pages {
		if doc, ok := page.(*manifest.DocPage); ok {
			fmt.Println(doc.Path, doc.Title)
		}
	}
	for _, d := range diagnostics {
		fmt.Printf("%s:%d: %s. %s\n", d.File, d.Line, d.Message, d.Hint)
	}
	// Output:
	// /docs/install Installing
	// /docs/intro Welcome
	// docs/intro.md:3: the link "instal.md" leads to no page's file. Did you mean "./install.md"?
}

// A program adds a page of its own, a syntax, and a line to the end of each doc.
func ExampleOptions() {
	site, _, err := compiler.Compile(context.Background(), fstest.MapFS{}, compiler.Options{
		Generated:  map[string][]byte{"docs/glossary.md": []byte("Keel\n: The spine of a hull.\n")},
		Extensions: []goldmark.Extender{extension.DefinitionList},
		Transform: func(page manifest.Page) error {
			if doc, ok := page.(*manifest.DocPage); ok {
				doc.Body = append(doc.Body, &manifest.HTML{HTML: "<p>From " + doc.Source + "</p>"})
			}
			return nil
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, page := range site.Pages {
		if doc, ok := page.(*manifest.DocPage); ok {
			for _, node := range doc.Body {
				fmt.Print(node.(*manifest.HTML).HTML)
			}
		}
	}
	// Output:
	// <dl>
	// <dt>Keel</dt>
	// <dd>The spine of a hull.</dd>
	// </dl>
	// <p>From docs/glossary.md</p>
}
