package service

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/manifest"
)

func TestWhatALaterReleaseAddsToAManifestIsIgnored(t *testing.T) {
	later := fstest.MapFS{
		"site.json":        {Data: []byte(`{"formatVersion": 1, "baseUrl": "/"}`)},
		"app.json":         {Data: []byte(`{}`)},
		"routes.json":      {Data: []byte(`{"routes": [{"path": "/a", "kind": "page"}, {"path": "/later", "kind": "hologram"}]}`)},
		"pages/a.json":     {Data: []byte(`{"kind": "page", "path": "/a", "type": {}, "body": [{"type": "text", "kind": "new"}]}`)},
		"pages/later.json": {Data: []byte(`{"kind": "hologram", "path": "/later"}`)},
	}
	read, err := manifest.Read(later)
	if must(t, err); len(read.Pages) != 1 || read.Pages[0].Meta().Path != "/a" {
		t.Errorf("Read gave %v", read.Pages)
	}
	s, err := readStored(t.Context(), later)
	must(t, err)
	hasData := slices.ContainsFunc(s.locales[0].Files, func(file output.File) bool { return file.Path == "pages/later.json" })
	if len(s.locales[0].Routes) != 1 || s.locales[0].Routes[0].Path != "/a" || hasData {
		t.Errorf("a build would have the routes %v, and the page's data: %t", s.locales[0].Routes, hasData)
	}
}
