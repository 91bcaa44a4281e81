package main

import (
	"maps"
	"reflect"

	"github.com/invopop/jsonschema"

	"github.com/octavo-docs/octavo/go/internal/service/protocol"
	"github.com/octavo-docs/octavo/go/manifest"
)

// messages is the root of the protocol's schema.
type messages struct {
	Methods protocol.Methods `json:"methods"`
	Events  protocol.Events  `json:"events"`
}

func protocolSchema() *jsonschema.Schema {
	definitions := jsonschema.Definitions{}
	reflector := withComments(&jsonschema.Reflector{Anonymous: true}, "internal/service/protocol")
	reference := func(t reflect.Type) *jsonschema.Schema { return referenceTo(t, reflector, definitions) }
	reflector.Mapper = func(t reflect.Type) *jsonschema.Schema {
		switch {
		case t.PkgPath() == reflect.TypeFor[manifest.Site]().PkgPath():
			return &jsonschema.Schema{Extras: map[string]any{"tsType": "manifest." + t.Name()}}
		case t == reflect.TypeFor[protocol.None]():
			return &jsonschema.Schema{Extras: map[string]any{"tsType": "Record<string, never>"}}
		case t.Kind() == reflect.Func:
			method := &jsonschema.Schema{
				Type: "object", Properties: jsonschema.NewProperties(), Required: []string{"params", "result"},
				AdditionalProperties: jsonschema.FalseSchema,
			}
			method.Properties.Set("params", reference(t.In(1)))
			method.Properties.Set("result", reference(t.Out(0)))
			return method
		}
		return nil
	}
	reference(reflect.TypeFor[messages]())
	root := definitions["messages"]
	delete(definitions, "messages")
	root.Definitions = definitions
	return root
}

// referenceTo returns the schema of t, and adds the types that it names to definitions.
func referenceTo(t reflect.Type, reflector *jsonschema.Reflector, definitions jsonschema.Definitions) *jsonschema.Schema {
	schema := reflector.ReflectFromType(t)
	maps.Copy(definitions, schema.Definitions)
	schema.Version, schema.Definitions = "", nil
	return schema
}
