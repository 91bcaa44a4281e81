package sidebars

import (
	"math"
	"strconv"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

// CardsIn lists the children of a category.
func CardsIn(category *Row) []manifest.Card { return cardsOf(category.Children, nil, math.MaxInt) }

// Cards lists the children of a category, or else the rows beside the given one, which may be nil.
// Of many such rows it gives the first, and the address of them all, which it adds to lists.
func (s *Sidebar) Cards(current *Row, lists page.Lists) (cards []manifest.Card, file string) {
	if current != nil && current.isGroup {
		return CardsIn(current), ""
	}
	rows, id := s.rows, s.root.file
	if current != nil && current.parent != nil {
		rows = current.parent.Children
		for row := current.parent; row != nil; row = row.parent {
			id += "\x00" + strconv.Itoa(row.position) + row.Label
		}
	}
	if len(rows) > page.MostListed {
		file = lists.Add(id, func() manifest.ListFile { return manifest.ListFile{Cards: cardsOf(rows, nil, math.MaxInt)} })
	}
	return cardsOf(rows, current, page.MostListed), file
}

func cardsOf(rows []*Row, except *Row, most int) []manifest.Card {
	cards := []manifest.Card{}
	for _, row := range rows[:min(most, len(rows))] {
		card := manifest.Card{Label: row.Label, Href: row.publicHref(), Description: row.Description, Count: len(row.Children)}
		if first := firstPage(row.Children); card.Href == "" && first != nil {
			card.Href = first.Href
		}
		if card.Description == "" && row.kind != categoryRow && row.Doc != nil {
			card.Description = row.Doc.Description
		}
		if card.Href != "" && row != except {
			cards = append(cards, card)
		}
	}
	return cards
}
