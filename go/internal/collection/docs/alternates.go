package docs

import (
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

// mostAlternates is how many of the newest versions a page leads to by itself, beside the default one.
const mostAlternates = 10

// linkAlternates joins the docs that share an id, and the generated indexes that share a slug.
func (p placer) linkAlternates() {
	siblings := map[string][]*page.Entry{}
	for _, v := range p.Versions {
		for _, d := range v.docs {
			siblings["doc "+d.ID] = append(siblings["doc "+d.ID], d.entry)
		}
		for _, index := range v.indexes {
			siblings["index "+index.slug] = append(siblings["index "+index.slug], index.entry)
		}
	}
	last := p.Last().Name
	for id, group := range siblings {
		all, held, file := map[string]string{}, []*page.Entry{}, ""
		for _, entry := range group {
			if version := p.placeOf(entry).Version; entry.IsListed() {
				if all[version] = entry.Href(); len(all) <= mostAlternates || version == last {
					held = append(held, entry)
				}
			}
		}
		if len(held) < len(all) {
			file = p.lists.Add(p.ID+"\x00"+id, func() manifest.ListFile { return manifest.ListFile{Alternates: all} })
		}
		for _, one := range group {
			place := p.placeOf(one)
			place.Alternates, place.AlternatesFile = map[string]string{}, file
			for _, other := range held {
				if other != one {
					place.Alternates[p.placeOf(other).Version] = other.Href()
				}
			}
		}
	}
}
