package compiler_test

import (
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/octavo-docs/octavo/go/compiler"
)

func TestAFeedIsAsNewAsItsNewestPost(t *testing.T) {
	site, _ := compile(t, fstest.MapFS{
		"octavo.yaml":   {Data: []byte("url: https://example.org")},
		"blog/ebb.md":   {Data: []byte("---\ndate: 2024-03-01T10:00:00Z\n---\n")},
		"blog/flood.md": {Data: []byte("---\ndate: 2024-03-01T10:00:00.5Z\n---\n")},
	}, compiler.Options{})
	// The feed's own date comes before those of its entries.
	if got := regexp.MustCompile(`<updated>[^<]*`).Find(site.Files["public/blog/atom.xml"]); string(got) != "<updated>2024-03-01T10:00:00.5Z" {
		t.Errorf("got %s", got)
	}
}
