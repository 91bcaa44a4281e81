package main

import (
	"fmt"
	"log"
	"regexp"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

func manualPage(title, description, source, body string) string {
	return fmt.Sprintf("---\n# Generated from %s by `turbo run generate`. Do not edit.\ntitle: %s\ndescription: %s\n---\n\n%s",
		source, title, description, body)
}

func codesPage() string {
	var page strings.Builder
	page.WriteString("Each message ends with its code in brackets. A site can [change the level](diagnostics.md) of any.\n")
	for i, level := range []diag.Level{diag.Error, diag.Warning} {
		fmt.Fprintf(&page, "\n## %s\n\n| Code | Cause |\n| --- | --- |\n", []string{"Errors", "Warnings"}[i])
		for _, code := range diag.Codes() {
			if code.DefaultLevel() == level {
				fmt.Fprintf(&page, "| `%s` | %s |\n", code, code.Cause())
			}
		}
	}
	return manualPage("Diagnostic codes", "The code of every error and warning, and what causes it.", "go/internal/tool/diag", page.String())
}

// guides names the page of the manual that explains the keys of a section.
var guides = map[string]string{
	"algolia": "algolia.md", "blog": "blog.md", "contentSecurityPolicy": "deploying.md#content-security-policy", "docs": "docs.md",
	"docs.versions.NAME": "versioning.md", "gtag": "configuration.md#analytics", "colorMode": "theming.md#dark-mode",
	"footer": "configuration.md#navbar-and-footer", "i18n": "translations.md", "images": "media.md#images", "markdown": "markdown.md",
	"markdown.math": "media.md#maths", "markdown.mermaid": "media.md#diagrams", "navbar": "configuration.md#navbar-and-footer",
	"openapi": "openapi.md", "pages": "configuration.md#patterns", "redirects": "links.md#redirects", "search": "search.md",
	"socialCards": "media.md#social-cards",
}

// keysWriter gives each kind of mapping a section, named by the first key that holds one.
type keysWriter struct {
	strings.Builder
	definitions jsonschema.Definitions
	sections    map[*jsonschema.Schema]string
}

func keysPage(root *jsonschema.Schema) string {
	w := &keysWriter{definitions: root.Definitions, sections: map[*jsonschema.Schema]string{}}
	w.WriteString("Every key is optional unless it is marked as required. [Configuration](configuration.md) has examples.\n\n## Top level\n")
	w.section("", root)
	return manualPage("octavo.yaml", "Every configuration key, with its type and default.", "go/internal/config", w.String())
}

func (w *keysWriter) section(prefix string, object *jsonschema.Schema) {
	var inner []*jsonschema.Schema
	w.WriteString("\n| Key | Takes | Meaning |\n| --- | --- | --- |\n")
	for name, key := range object.Properties.FromOldest() {
		if key.Description == "" {
			log.Fatalf("the key %s%s needs a doc comment", prefix, name)
		}
		meaning := escape(key.Description)
		if slices.Contains(object.Required, name) {
			meaning += " Required."
		} else if key.Default != nil {
			meaning += fmt.Sprintf(" Default: `%s`.", strings.NewReplacer("|", `\|`).Replace(spell(key.Default)))
		}
		fmt.Fprintf(w, "| `%s` | %s | %s |\n", name, w.takes(key, prefix+name, &inner), meaning)
	}
	for _, object := range inner {
		path := w.sections[object]
		fmt.Fprintf(w, "\n%s `%s` {#%s}\n", strings.Repeat("#", min(3, 2+strings.Count(path, "."))), path, anchor(path))
		if guide := guides[path]; guide != "" {
			fmt.Fprintf(w, "\nSee [the guide](%s).\n", guide)
		}
		w.section(path+".", object)
	}
}

// takes describes the values of a key, and adds to inner the mappings that need a section.
func (w *keysWriter) takes(key *jsonschema.Schema, path string, inner *[]*jsonschema.Schema) string {
	var forms []string
	switch {
	case key.Ref != "":
		return w.takes(w.definitions[strings.TrimPrefix(key.Ref, "#/$defs/")], path, inner)
	case key.Properties.Len() > 0:
		if w.sections[key] == "" {
			w.sections[key], *inner = path, append(*inner, key)
		}
		return fmt.Sprintf("[mapping](#%s)", anchor(w.sections[key]))
	case key.Const != nil:
		return fmt.Sprintf("`%s`", key.Const)
	case key.Items != nil:
		return fmt.Sprintf("list (%s)", w.takes(key.Items, path, inner))
	case key.AdditionalProperties != nil:
		return fmt.Sprintf("names (%s)", w.takes(key.AdditionalProperties, path+".NAME", inner))
	case key.Enum != nil:
		for _, value := range key.Enum {
			forms = append(forms, fmt.Sprintf("`%s`", value))
		}
	case key.AnyOf != nil:
		for _, form := range key.AnyOf {
			forms = append(forms, strings.Replace(w.takes(form, path, inner), fmt.Sprintf("list (%s)", last(forms)), "list", 1))
		}
	default:
		return typeNames[key.Type]
	}
	return strings.Join(forms, ", ")
}

var (
	typeNames = map[string]string{"string": "text", "boolean": "boolean", "integer": "number", "number": "number", "object": "mapping", "array": "list"}
	markup    = regexp.MustCompile(`[{}<>|*_[\]]`)
	address   = regexp.MustCompile(`(https://|@)\S+\w`)
)

// escape makes Markdown of a comment, in which no address becomes a link.
func escape(text string) string {
	return address.ReplaceAllString(markup.ReplaceAllString(text, `\$0`), "`$0`")
}

func anchor(path string) string { return strings.ToLower(strings.ReplaceAll(path, ".", "-")) }

func spell(value any) string {
	if list, ok := value.([]string); ok {
		return "[" + strings.Join(list, ", ") + "]"
	}
	return fmt.Sprint(value)
}

func last(forms []string) string { return strings.Join(forms[max(0, len(forms)-1):], "") }
