package markdown

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/icon"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Landing is the hero and the features of a page, with marks where the addresses of its Refs belong.
type Landing struct{ Marked manifest.Landing }

// AddLanding gives a page what its front matter asks for. The addresses in that join the Refs.
func (s *Summary) AddLanding(written frontmatter.Landing, variables syntax.Variables) {
	s.Refs = slices.Clip(s.Refs)
	w := landingWriter{s, variables}
	if written.Hero.At.File != "" {
		hero := w.hero(written.Hero)
		s.Landing.Marked.Hero = hero
		s.Title, s.WrittenTitle = cmp.Or(s.Title, hero.Title), cmp.Or(s.WrittenTitle, hero.Title)
		s.Excerpt = cmp.Or(hero.Tagline, s.Excerpt)
	}
	for _, feature := range written.Features {
		if w.text(feature.Title) == "" {
			s.Diagnostics.Add(diag.InvalidComponent, feature.At, "this feature has no title, so it is left out", "Add one.")
			continue
		}
		s.Landing.Marked.Features = append(s.Landing.Marked.Features, manifest.Feature{
			Title: w.text(feature.Title), Description: w.text(feature.Description),
			Icon: w.icon(feature.Icon), Href: w.refer(LinkRef, feature.To),
		})
	}
}

type landingWriter struct {
	*Summary
	variables syntax.Variables
}

func (w landingWriter) text(written string) string { return collapseSpace(w.variables.Fill(written)) }

func (w landingWriter) refer(kind RefKind, address yamldata.Field[string]) string {
	return w.referAt(kind, dom.URLMark, w.text(address.Value), address.At)
}

func (w landingWriter) icon(written frontmatter.Icon) *manifest.Icon {
	resolve := func(address string) string { return w.referAt(MediaRef, dom.URLMark, address, written.At) }
	if html := icon.HTML(written.Name, resolve, written.At, &w.Diagnostics); html != "" {
		return &manifest.Icon{Name: written.Name, HTML: html}
	}
	return nil
}

func (w landingWriter) hero(written frontmatter.Hero) *manifest.Hero {
	hero := &manifest.Hero{Title: w.text(written.Title), Tagline: w.text(written.Tagline)}
	if src := w.refer(ImageRef, written.Image.Src); src != "" {
		hero.Image = &manifest.HeroImage{Src: src, SrcDark: w.refer(ImageRef, written.Image.SrcDark), Alt: w.text(written.Image.Alt)}
	}
	for _, action := range written.Actions {
		if w.text(action.Label) == "" || w.text(action.To.Value) == "" {
			w.Diagnostics.Add(diag.InvalidComponent, action.At, "this action is left out, because it needs both a label and an address",
				"Write it as {label: Get started, to: /docs/intro}.")
			continue
		}
		variant := "secondary"
		if action.Variant == "primary" || action.Variant == "brand" || action.Variant == "" && hero.Actions == nil {
			variant = "primary"
		}
		hero.Actions = append(hero.Actions, manifest.HeroAction{
			Label: w.text(action.Label), Href: w.refer(LinkRef, action.To), Icon: w.icon(action.Icon), Variant: variant,
		})
	}
	return hero
}

// Resolve returns a copy with its addresses filled in.
func (l Landing) Resolve(links Links) manifest.Landing {
	fillIcon := func(marked *manifest.Icon) *manifest.Icon {
		if marked == nil {
			return nil
		}
		return &manifest.Icon{Name: marked.Name, HTML: links.fill(marked.HTML, inHTML)}
	}
	var filled manifest.Landing
	for _, feature := range l.Marked.Features {
		feature.Href, feature.Icon = links.fill(feature.Href, inText), fillIcon(feature.Icon)
		filled.Features = append(filled.Features, feature)
	}
	if l.Marked.Hero == nil {
		return filled
	}
	hero := *l.Marked.Hero
	hero.Actions = slices.Clone(hero.Actions)
	for i, action := range hero.Actions {
		hero.Actions[i].Href, hero.Actions[i].Icon = links.fill(action.Href, inText), fillIcon(action.Icon)
	}
	if image := hero.Image; image != nil {
		hero.Image = &manifest.HeroImage{Src: links.fill(image.Src, inText), SrcDark: links.fill(image.SrcDark, inText), Alt: image.Alt}
		if _, kind, index, _ := dom.CutMark(image.Src); kind != 0 {
			hero.Image.Width, hero.Image.Height = links.target(index).Width, links.target(index).Height
		}
	}
	filled.Hero = &hero
	return filled
}

// Copy returns all but the title as Markdown. Each block ends with a blank line.
func (l Landing) Copy(links Links) (text []byte) {
	landing := l.Resolve(links)
	if hero := landing.Hero; hero != nil {
		var actions []string
		for _, action := range hero.Actions {
			actions = append(actions, asMarkdownLink(action.Label, action.Href))
		}
		for _, block := range []string{asMarkdownText(hero.Tagline), strings.Join(actions, " · ")} {
			if block != "" {
				text = append(text, block+"\n\n"...)
			}
		}
	}
	for _, feature := range landing.Features {
		if text = fmt.Appendf(text, "- **%s**", asMarkdownLink(feature.Title, feature.Href)); feature.Description != "" {
			text = append(text, ": "+asMarkdownText(feature.Description)...)
		}
		text = append(text, '\n')
	}
	if landing.Features != nil {
		text = append(text, '\n')
	}
	return text
}

// Before returns sections with the landing's text at the start of the first.
func (l Landing) Before(sections []Section) []Section {
	var lines []string
	if hero := l.Marked.Hero; hero != nil {
		lines = append(lines, hero.Tagline)
	}
	for _, feature := range l.Marked.Features {
		lines = append(lines, feature.Title, feature.Description)
	}
	if lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" }); len(lines) == 0 {
		return sections
	}
	var first Section
	if len(sections) > 0 && sections[0].Level == 0 {
		first, sections = sections[0], sections[1:]
	}
	first.Text = strings.TrimSpace(strings.Join(append(lines, first.Text), "\n"))
	return append([]Section{first}, sections...)
}
