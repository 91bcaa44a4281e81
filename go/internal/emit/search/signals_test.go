package search

import (
	"strings"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
)

func guide(path string) Page {
	sections := []markdown.Section{{Text: strings.Repeat("The tide turns twice a day. ", 30)}}
	return Page{Path: path, Tag: "docs-default-current", SidebarPosition: 1, Analysis: NewAnalyzer("en").Analyze("Tides", "", nil, sections)}
}

func reference(path string) Page {
	sections := make([]markdown.Section, 30)
	for i := range sections {
		sections[i] = markdown.Section{Anchor: "a", Heading: "getTide", Text: "getTide(at: DateTime): TideLevel"}
	}
	page := guide(path)
	page.Analysis = NewAnalyzer("en").Analyze("Tides", "", nil, sections)
	return page
}

func TestWhatLowersAWeight(t *testing.T) {
	for name, change := range map[string]func(*Page){
		"a post":          func(p *Page) { p.IsPost = true },
		"no sidebar":      func(p *Page) { p.SidebarPosition = 0 },
		"a deep category": func(p *Page) { p.Categories = []string{"Sea", "Tides"} },
		"little prose":    func(p *Page) { *p = reference(p.Path) },
		"a boost below 1": func(p *Page) { p.Boost = 0.5 },
	} {
		pages := []Page{guide("/a"), guide("/b")}
		change(&pages[1])
		if found := withSignals(pages); found[0].weight != 1 || found[1].weight >= 1 {
			t.Errorf("%s gives the weight %v, beside %v", name, found[1].weight, found[0].weight)
		}
	}
}

func TestLinksLendWeightAndText(t *testing.T) {
	oldVersion := guide("/old")
	oldVersion.Tag = "docs-default-1.0"
	pages := []Page{guide("/a"), guide("/b"), guide("/c"), guide("/guide"), reference("/reference"), oldVersion}
	pages[3].Links = []Link{{Path: "/a", Text: "ebb"}, {Path: "/gone", Text: "flood"}, {Path: "/guide", Text: "neap"}}
	pages[4].Links = []Link{{Path: "/b", Text: "slack", ToSection: true}}
	pages[5].Links = []Link{{Path: "/c", Text: "spring"}}

	found := withSignals(pages)
	if a, b, c := found[0].weight, found[1].weight, found[2].weight; a <= b || b < c || c != 1 {
		t.Errorf("links from a guide, a reference and another version give the weights %v, %v and %v", a, b, c)
	}
	for i, page := range found {
		if lent := strings.Contains(string(page.labels), string(rune(linkLabel))); lent != (i == 0) {
			t.Errorf("%s has the labels %q", page.Path, page.labels)
		}
	}
}
