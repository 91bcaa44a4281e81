package links

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
)

// StaticFiles resolves the names of static files that the configuration gives.
type StaticFiles struct {
	Style route.Style
	// Names gives the name in the site of each, by its path below the base URL.
	Names map[string]string
}

// Address resolves a URL, or the name of a file in a static folder, which it checks.
func (s StaticFiles) Address(written config.Text, diags *diag.List) string {
	address := s.Style.Address(written.Value)
	if address == "" || route.IsExternal(address) {
		return address
	}
	relative, _, _ := strings.Cut(s.Style.Relative(address), "?")
	if _, ok := s.Names[route.Unescape(relative)]; !ok {
		names := suggest.NewIndex(slices.Collect(maps.Keys(s.Names)))
		diags.Add(diag.MissingAsset, written.At, fmt.Sprintf("there is no static file %q", relative), names.Hint(relative, "Put it in the static folder."))
	}
	return address
}
