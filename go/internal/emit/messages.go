package emit

import (
	"maps"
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
	texts := maps.Clone(locale.Catalog.Translations())
	if len(l.Config.OpenAPI) == 0 {
		maps.DeleteFunc(texts, func(id, _ string) bool { return strings.HasPrefix(id, "octavo.api.") })
	}
	encoded, err := output.JSON(manifest.Messages{Locale: locale.HTMLLang, Texts: texts})
	return readyAll([]output.File{
		output.Fixed(name, encoded),
		output.Fixed(strings.TrimSuffix(name, ".json")+".js", append([]byte("self.octavoMessages="), encoded...)),
	}, err)
}
