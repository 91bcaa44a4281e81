package yamldata

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

func FuzzJSONGivesTheNodesOfYAML(f *testing.F) {
	for _, seed := range []string{
		`{"a": [1, -2.5e3, true, null, "1", ""], "é": {"<<": {}}, "b": []}`, "[\n  {\n    \"ü\": \"x\", \"y\": 0\n  },\n  99999999999999999999\n]\n",
		`{"quote": "a\"b\\", "pair": "\ud83c\udf0a\/"}`, "{\t\"a\"\n:\t1}", `"text"`, "12",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if !json.Valid(text) || !utf8.Valid(text) {
			return
		}
		got := readJSON(text)
		// YAML refuses some JSON, and breaks lines at more characters. Respelling moves columns.
		documents, err := parseDocuments(jsonAsYAML(text))
		if err != nil || len(documents) == 0 || bytes.ContainsAny(text, "\r\u0085\u2028\u2029\ufeff") {
			return
		}
		want := documents[0].Content[0]
		if bytes.Contains(text, []byte(`\`)) {
			dropColumns(got)
			dropColumns(want)
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v, want %+v", text, got, want)
		}
	})
}

func dropColumns(node *yaml.Node) {
	node.Column = 0
	for _, child := range node.Content {
		dropColumns(child)
	}
}
