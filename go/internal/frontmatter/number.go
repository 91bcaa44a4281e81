package frontmatter

import (
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

var (
	decimal = regexp.MustCompile(`^(?:0|[1-9]\d{0,14})\.\d*$`)
	octal   = regexp.MustCompile(`^0[0-7]{1,14}$`)
)

// inRoute returns a scalar as Docusaurus spells it in ids and routes, where a number without quotes
// has passed through JavaScript: 2.0 is "2", and 007 is "7".
func inRoute(node *yaml.Node) string {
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
