package main

import (
	"reflect"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/octavo-docs/octavo/go/internal/config"
)

// configMapper describes the settings that may be written in more than one way.
type configMapper struct {
	reflector   *jsonschema.Reflector
	definitions jsonschema.Definitions
}

func configSchema() *jsonschema.Schema {
	m := &configMapper{definitions: jsonschema.Definitions{}}
	m.reflector = withComments(&jsonschema.Reflector{
		Anonymous: true, FieldNameTag: "yaml", RequiredFromJSONSchemaTags: true, Mapper: m.mapType,
	}, "internal/config")
	m.reference(reflect.TypeFor[config.Config]())
	addDefaults(m.definitions["Config"], reflect.ValueOf(*config.Defaults()), m.definitions)

	m.definitions["NavbarItem"].AdditionalProperties = nil
	m.definitions["Locale"] = anyOf(of("string"), m.definitions["Locale"])
	root := m.definitions["Config"]
	delete(m.definitions, "Config")
	root.Version, root.Title, root.Definitions = jsonschema.Version, "octavo.yaml", m.definitions
	return root
}

func of(kind string) *jsonschema.Schema { return &jsonschema.Schema{Type: kind} }

func anyOf(forms ...*jsonschema.Schema) *jsonschema.Schema { return &jsonschema.Schema{AnyOf: forms} }

func (m *configMapper) reference(t reflect.Type) *jsonschema.Schema {
	return referenceTo(t, m.reflector, m.definitions)
}

func (m *configMapper) mapType(t reflect.Type) *jsonschema.Schema {
	switch generic, _, _ := strings.Cut(t.Name(), "["); {
	case t == reflect.TypeFor[config.Count]():
		return anyOf(of("integer"), &jsonschema.Schema{Const: "ALL"})
	case t == reflect.TypeFor[config.DocsList](), t == reflect.TypeFor[config.BlogList]():
		return anyOf(of("boolean"), m.reference(t.Elem()), &jsonschema.Schema{Type: "array", Items: m.reference(t.Elem())})
	case t == reflect.TypeFor[config.Resource]():
		return anyOf(of("string"), of("object"))
	case t == reflect.TypeFor[config.Plugin]():
		return anyOf(of("string"), &jsonschema.Schema{Type: "array", MinItems: new(uint64(1)), MaxItems: new(uint64(2))})
	case t == reflect.TypeFor[config.Length]():
		return anyOf(of("string"), of("number"))
	case t == reflect.TypeFor[[]config.Text]():
		return anyOf(of("string"), &jsonschema.Schema{Type: "array", Items: of("string")})
	case generic == "Field":
		return m.reference(t.Field(0).Type)
	case generic == "Switch":
		return anyOf(of("boolean"), m.reference(t.Field(0).Type))
	}
	return nil
}
