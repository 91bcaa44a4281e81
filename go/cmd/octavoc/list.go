package main

import (
	"context"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/internal/tool/release"
	"github.com/octavo-docs/octavo/go/manifest"
)

type listing struct {
	Generator string       `json:"generator"`
	Routes    []string     `json:"routes"`
	Pages     []listedPage `json:"pages"`
}

// listedPage is a page made from Markdown. The previous page of a post is the newer one.
type listedPage struct {
	Source   string   `json:"source"`
	Locale   string   `json:"locale,omitempty"`
	Kind     string   `json:"kind"`
	Path     string   `json:"path"`
	ID       string   `json:"id,omitempty"`
	Version  string   `json:"version,omitempty"`
	Title    string   `json:"title"`
	Sidebar  *string  `json:"sidebar"`
	Previous *string  `json:"prev"`
	Next     *string  `json:"next"`
	Date     string   `json:"date,omitempty"`
	Tags     []string `json:"tags"`
	Anchors  []string `json:"anchors"`
}

// list prints what could be compiled even when the site has errors, and pages whose address serves another.
func list(ctx context.Context, args []string, std streams) error {
	c := newCall()
	if err := c.parse(args); err != nil {
		return err
	}
	result, err := pipeline.CompileDir(ctx, c.site, c.opts)
	if err != nil {
		return err
	}
	defer result.Close()

	all := listing{Generator: "octavo " + release.Version, Routes: []string{}, Pages: []listedPage{}}
	for _, site := range result.Sites {
		for _, entry := range slices.Concat(site.Pages, site.Linked(site.Routes.Shadowed())) {
			all.Routes = append(all.Routes, entry.Path())
			if entry.File != nil {
				all.Pages = append(all.Pages, describe(entry, site.Locale))
			}
		}
	}
	slices.Sort(all.Routes)
	all.Routes = slices.Compact(all.Routes)
	slices.SortStableFunc(all.Pages, func(a, b listedPage) int { return strings.Compare(a.Source, b.Source) })
	if err := printJSON(std.out, all); err != nil {
		return err
	}
	return c.report(std.err, result.Diagnostics)
}

func describe(entry *page.Linked, locale string) listedPage {
	listed := listedPage{
		Source: entry.File.Name, Locale: locale, Kind: manifest.Kind(entry.Page), Path: entry.Path(), Title: entry.Page.Meta().Title,
		Tags: []string{}, Anchors: append([]string{}, entry.File.HeadingIDs...),
	}
	for _, tag := range entry.Article().Tags {
		listed.Tags = append(listed.Tags, tag.Href)
	}
	switch p := entry.Page.(type) {
	case *manifest.DocPage:
		listed.ID, listed.Version, listed.Previous, listed.Next = p.ID, p.Version, href(p.Previous), href(p.Next)
		if p.Sidebar != nil {
			listed.Sidebar = &p.Sidebar.Name
		}
	case *manifest.PostPage:
		listed.Date, listed.Previous, listed.Next = p.Date, href(p.Newer), href(p.Older)
	}
	return listed
}

func href(link *manifest.Link) *string {
	if link == nil {
		return nil
	}
	return &link.Href
}
