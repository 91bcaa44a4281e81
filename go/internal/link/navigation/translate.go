package navigation

import (
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/manifest"
)

// TranslateNavbar translates a resolved navbar from the locale's navbar.json.
func TranslateNavbar(navbar *manifest.Navbar, labels *locale.Labels) {
	navbar.Title = labels.Translate("title", navbar.Title)
	translateLogo(navbar.Logo, labels)
	translateItems(navbar.Items, labels)
}

func translateItems(items []manifest.NavbarItem, labels *locale.Labels) {
	for i := range items {
		item := &items[i]
		item.Label = labels.Translate("item.label."+item.Label, item.Label)
		translateItems(item.ItemsBefore, labels)
		translateItems(item.Items, labels)
	}
}

// TranslateFooter translates a resolved footer from the locale's footer.json.
func TranslateFooter(footer *manifest.Footer, labels *locale.Labels) {
	for i := range footer.Columns {
		column := &footer.Columns[i]
		column.Title = labels.Translate("link.title."+column.Title, column.Title)
		for j := range column.Items {
			item := &column.Items[j]
			item.Label = labels.Translate("link.item.label."+item.Label, item.Label)
		}
	}
	footer.Copyright = labels.Translate("copyright", footer.Copyright)
	translateLogo(footer.Logo, labels)
}

func translateLogo(logo *manifest.Logo, labels *locale.Labels) {
	if logo != nil {
		logo.Alt = labels.Translate("logo.alt", logo.Alt)
	}
}
