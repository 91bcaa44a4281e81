package emit

import (
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/manifest"
)

// messages lists the locale's messages: as JSON, and as the script that gives them to a page before any module runs.
func (l lister) messages() ([]item, error) {
	name, locale := l.site.Messages, l.site.Language
	if name == "" {
		return nil, nil
	}
	encoded, err := output.JSON(manifest.Messages{Locale: locale.HTMLLang, Texts: locale.Catalog.Translations()})
	return readyAll([]output.File{
		output.Fixed(name, encoded),
		output.Fixed(strings.TrimSuffix(name, ".json")+".js", append([]byte("self.octavoMessages="), encoded...)),
	}, err)
}
