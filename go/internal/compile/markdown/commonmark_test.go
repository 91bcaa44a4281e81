package markdown_test

import (
	"encoding/json"
	"html"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	nethtml "golang.org/x/net/html"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
)

// differences lists, by reason, the examples of the specification that come out otherwise on purpose.
var differences = map[string][]int{
	"a page may open with front matter":         {96, 98},
	"a bare address is a link":                  {608, 611, 612},
	"HTML is repaired so that nothing moves":    {148, 191},
	"a tag that ends with /> takes no children": {614, 615},
}

// mdxDifferences lists those that do so only in the MDX format.
var mdxDifferences = map[string][]int{
	"indented Markdown is Markdown":    {48, 134, 137, 183, 211, 238, 289, 312, 313},
	"Markdown within tags is parsed":   {149, 150, 151, 155, 159, 160, 161, 162, 164, 165, 166, 174, 177, 178, 185, 186, 189, 190},
	"an unfinished tag is text":        {156, 157, 158},
	"tags alone make no paragraph":     {21, 31, 91, 168, 173, 187, 616, 622, 642, 643},
	"what is not surely a tag is text": {163, 180, 181, 182, 201, 491, 494, 524, 536, 613, 621, 623, 627, 628, 629},
}

type example struct {
	Markdown, HTML, Section string
	Number                  int `json:"example"`
}

func TestCommonMark(t *testing.T) {
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/yuin/goldmark").Output()
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), "_test", "spec.json"))
	if err != nil {
		t.Fatal(err)
	}
	var examples []example
	if err := json.Unmarshal(text, &examples); err != nil || len(examples) != 652 {
		t.Fatalf("%d examples: %v", len(examples), err)
	}
	t.Run("md", func(t *testing.T) { checkExamples(t, examples, "md", differences) })
	t.Run("mdx", func(t *testing.T) { checkExamples(t, examples, "mdx", differences, mdxDifferences) })
}

func checkExamples(t *testing.T, examples []example, format string, excuses ...map[string][]int) {
	var excused []int
	for _, byReason := range excuses {
		for _, numbers := range byReason {
			excused = append(excused, numbers...)
		}
	}
	compiler, passed := markdown.New(markdown.Options{Format: format}), 0
	for _, example := range examples {
		doc := compiler.Compile(markdown.Input{File: "page.md", Source: []byte(example.Markdown), Files: site{}})
		checkValid(t, doc)
		var links markdown.Links
		for _, ref := range doc.Refs {
			links.Targets = append(links.Targets, markdown.Target{URL: ref.Dest})
		}
		// A browser would reopen an a or b that the last paragraph leaves open, only for the line break after it.
		if strings.HasSuffix(example.HTML, "</p>\n") {
			example.HTML = strings.TrimSuffix(example.HTML, "\n")
		}
		got, want := essence(t, markdown.PlainHTML(doc.Body(links))), essence(t, example.HTML)
		switch {
		case got == want:
			passed++
			if slices.Contains(excused, example.Number) {
				t.Errorf("example %d passes, yet is listed as a difference", example.Number)
			}
		case !slices.Contains(excused, example.Number):
			t.Errorf("example %d (%s): %q\n got %q\nwant %q", example.Number, example.Section, example.Markdown, got, want)
		}
	}
	t.Logf("%d of %d examples pass", passed, len(examples))
}

var (
	spaces     = regexp.MustCompile(`[ \t\n]+`)
	blockSpace = regexp.MustCompile(` ?(</?(?:blockquote|br|div|h\d|hr|li|ol|p|pre|table|td|tr|ul)\b[^>]*>) ?`)
)

// essence writes HTML without insignificant space, and without what Octavo adds to CommonMark's.
func essence(t *testing.T, markup string) string {
	var out strings.Builder
	var write func(node *nethtml.Node)
	write = func(node *nethtml.Node) {
		class := attributeOf(node, "class")
		switch {
		case node.Type == nethtml.TextNode:
			out.WriteString(html.EscapeString(node.Data))
			return
		case node.Type != nethtml.ElementNode || class == "oc-hash":
			return
		case node.Data == "pre":
			var code strings.Builder
			for inner := range node.Descendants() {
				if inner.Type == nethtml.TextNode {
					code.WriteString(inner.Data)
				}
			}
			out.WriteString("<pre>" + url.PathEscape(strings.TrimRight(code.String(), "\n")) + "</pre>")
			return
		case class != "oc-code":
			out.WriteString("<" + node.Data)
			for _, name := range []string{"alt", "class", "href", "src", "start", "title"} {
				value := attributeOf(node, name)
				if decoded, err := url.PathUnescape(value); err == nil {
					value = decoded
				}
				if value != "" {
					out.WriteString(" " + name + "=" + html.EscapeString(value))
				}
			}
			out.WriteString(">")
			defer out.WriteString("</" + node.Data + ">")
		}
		for child := range node.ChildNodes() {
			write(child)
		}
	}
	for _, node := range parseFragment(t, markup) {
		write(node)
	}
	return strings.TrimSpace(blockSpace.ReplaceAllString(spaces.ReplaceAllString(out.String(), " "), "$1"))
}

func attributeOf(node *nethtml.Node, name string) string {
	for _, attr := range node.Attr {
		if attr.Key == name {
			return attr.Val
		}
	}
	return ""
}
