// Package social gives each page the image that is shown where it is shared.
package social

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/link"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Cards draws the cards of one site, in all its locales.
type Cards struct {
	// renderer is the version of the package that draws.
	renderer string
	look     look
	fonts    fonts
}

// New returns nil if the site has no cards, or they cannot be drawn.
func New(project *discover.Project, run media.Runner, diags *diag.List) *Cards {
	setting := project.Config.SocialCards
	if !setting.On {
		return nil
	}
	versions := run.Require("socialCards", setting.At, diags, "@takumi-rs/core", baseFont)
	if versions == "" {
		return nil
	}
	return &Cards{renderer: versions, look: lookOf(project, diags), fonts: fonts{run: run, versions: map[string]string{}, reported: map[string]bool{}}}
}

// AddTo gives a card to each page that has no image of its own.
func (c *Cards) AddTo(site *link.Site, diags *diag.List) {
	if c == nil {
		return
	}
	for _, p := range site.Pages {
		meta, kind := p.Page.Meta(), manifest.Kind(p.Page)
		// Only rendering tells the title of a React page, so the site's own image suits it better.
		if meta.Image != "" || kind == "redirect" || kind == "app" && site.Image != "" {
			continue
		}
		card := media.SocialCard{
			Title: shorten(cmp.Or(meta.ShownTitle(), site.Title)), Description: shorten(meta.Description), Site: shorten(site.Title),
			Accent: c.look.accent, Dark: c.look.dark, Language: site.Language.HTMLLang,
		}
		if card.Title == card.Site {
			card.Site, card.Description = "", cmp.Or(card.Description, shorten(site.Tagline))
		}
		card.RightToLeft = isRightToLeft(card.Title, site.Language.Direction == "rtl")
		versions, ok := c.fonts.choose(&card, p.At, diags)
		if !ok {
			continue
		}
		key := output.KeyOf(fmt.Appendf(nil, "%#v %q %s", card, versions, c.renderer), c.look.logoKey[:])
		path := "assets/card-" + key.String()[:20] + ".png"
		site.Assets.Make(path, "the social card of "+p.Path(), key, func() (media.Job, error) {
			withLogo := card
			withLogo.Logo = c.look.logo
			return media.Job{Card: &withLogo}, nil
		})
		meta.Image = site.Routes.FileStyle.File(path)
	}
}

// shorten leaves more than a card has room for, which cuts it at the end of a line.
func shorten(text string) string {
	const maxRunes = 300
	runes := []rune(strings.Join(strings.Fields(text), " "))
	return string(runes[:min(len(runes), maxRunes)])
}
