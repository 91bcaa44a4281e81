package search

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"
)

// A page's weight multiplies its score for every query. These are the factors of that weight.
const (
	// A post tells of one moment, and a doc is kept true.
	postFactor = 0.65
	// outsideSidebarFactor is for a doc or a standalone page that no sidebar leads to.
	outsideSidebarFactor = 0.9
	// depthFactor is for each category after the first that a page lies in.
	depthFactor = 0.95
	// In a group of more than usualGroupSize pages, each doubling costs largeGroupFactor.
	usualGroupSize   = 64
	largeGroupFactor = 0.95
	// The factor for prose rises from noProseFactor to 1, which it reaches at ampleProsePercent.
	noProseFactor     = 0.5
	ampleProsePercent = 55
	// Each doubling of the pages that link to a page adds linkGain, up to maxLinkGain.
	linkGain    = 0.05
	maxLinkGain = 0.25
)

// suggestionsPerTag is how many pages are offered to a reader who has not searched yet.
const suggestionsPerTag = 5

// indexedPage is a Page with what the rest of the site says of it.
type indexedPage struct {
	*Page
	labels []byte
	weight float64
}

// withSignals keeps the order of pages. A page that is not among them has no effect on any other.
func withSignals(pages []Page) []indexedPage {
	type group struct{ tag, label string }
	indexed := make([]indexedPage, len(pages))
	numbers, groupSizes := make(map[string]int, len(pages)), map[group]int{}
	for i := range pages {
		page := &pages[i]
		indexed[i] = indexedPage{Page: page, labels: ownLabels(page)}
		numbers[page.Path] = i
		groupSizes[group{page.Tag, page.Group}]++
	}
	inbound := followLinks(indexed, numbers)
	for i := range indexed {
		page := &indexed[i]
		page.weight = cmp.Or(page.Boost, 1) * placeFactor(page.Page, groupSizes[group{page.Tag, page.Group}]) *
			(noProseFactor + (1-noProseFactor)*proseShare(page.Page)) * (1 + min(maxLinkGain, linkGain*math.Log2(1+inbound[i])))
	}
	return indexed
}

func ownLabels(page *Page) (labels []byte) {
	for _, category := range page.Categories {
		labels = appendLabel(labels, categoryLabel, category)
	}
	return appendLabel(appendLabel(labels, nameLabel, page.SidebarLabel), nameLabel, path.Base(page.Path))
}

// followLinks adds the text of each link to its target's labels, and returns how many pages link to
// each page. A page counts by its share of prose, because a generated reference links to itself all over.
func followLinks(pages []indexedPage, numbers map[string]int) (inbound []float64) {
	inbound = make([]float64, len(pages))
	// These hold, for each target, one more than the number of the page that last linked to it, and last named it.
	linkedBy, namedBy := make([]int, len(pages)), make([]int, len(pages))
	for from, source := range pages {
		share := proseShare(source.Page)
		for _, link := range source.Links {
			to, found := numbers[link.Path]
			if !found || to == from || isOtherVersion(source.Tag, pages[to].Tag) {
				continue
			}
			if linkedBy[to] != from+1 {
				linkedBy[to], inbound[to] = from+1, inbound[to]+share*share*share
			}
			if namedBy[to] != from+1 && !link.ToSection && link.Text != "" && len(link.Text) <= maxLinkTextBytes {
				namedBy[to], pages[to].labels = from+1, appendLabel(pages[to].labels, linkLabel, link.Text)
			}
		}
	}
	return inbound
}

func isOtherVersion(a, b string) bool {
	return a != b && strings.HasPrefix(a, "docs-") && strings.HasPrefix(b, "docs-")
}

// proseShare is from 0 to 1.
func proseShare(page *Page) float64 {
	return min(1, float64(readAnalysis(page.Analysis).prosePercent)/ampleProsePercent)
}

func placeFactor(page *Page, groupSize int) float64 {
	switch {
	case page.IsPost:
		return postFactor
	case page.SidebarPosition == 0:
		return outsideSidebarFactor
	}
	doublings := max(0, math.Log2(float64(groupSize)/usualGroupSize))
	return math.Pow(depthFactor, float64(max(0, len(page.Categories)-1))) * math.Pow(largeGroupFactor, doublings)
}

// suggestionsOf returns the numbers of the pages to start at: for each tag, the first of its sidebars
// and those that weigh most. The best comes first.
func suggestionsOf(pages []indexedPage) []int {
	merit := func(number int) float64 {
		page := pages[number]
		if page.SidebarPosition == 0 {
			return page.weight / 2
		}
		return page.weight * (1 + math.Pow(float64(page.SidebarPosition), -3))
	}
	numbers := make([]int, len(pages))
	for i := range numbers {
		numbers[i] = i
	}
	slices.SortFunc(numbers, func(a, b int) int { return cmp.Or(cmp.Compare(merit(b), merit(a)), a-b) })
	taken := map[string]int{}
	return slices.DeleteFunc(numbers, func(number int) bool {
		taken[pages[number].Tag]++
		return taken[pages[number].Tag] > suggestionsPerTag
	})
}
