package frontmatter

import (
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

var (
	decimal = regexp.MustCompile(`^(?:0|[1-9]\d{0,14})\.\d*$`)
	octal   = regexp.MustCompile(`^0[0-7]{1,14}$`)
)

// respellNumbers gives the keys that decide routes and order the values that they have in Docusaurus.
func (f *Fields) respellNumbers(root *yaml.Node) {
	for key, name := range map[string]*yamldata.Field[string]{
		"slug": &f.Slug, "id": &f.Doc.ID, "pagination_prev": &f.Doc.PaginationPrev, "pagination_next": &f.Doc.PaginationNext,
	} {
		if name.Value != "" {
			name.Value = throughJavaScript(yamldata.Child(root, key))
		}
	}
	if position := &f.Doc.SidebarPosition; position.IsSet() {
		position.Value, _ = strconv.ParseFloat(strings.TrimSpace(throughJavaScript(yamldata.Child(root, "sidebar_position"))), 64)
	}
}

// throughJavaScript returns a scalar as Docusaurus has it in ids, routes and positions, where a number
// without quotes loses its spelling: 2.0 is "2", and 010 is "8".
func throughJavaScript(node *yaml.Node) string {
	switch {
	case node.Style != 0 || node.Tag == "!!str":
	case decimal.MatchString(node.Value):
		return strings.TrimSuffix(strings.TrimRight(node.Value, "0"), ".")
	case octal.MatchString(node.Value):
		number, _ := strconv.ParseInt(node.Value, 8, 64)
		return strconv.FormatInt(number, 10)
	}
	return node.Value
}
