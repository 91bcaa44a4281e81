package main

import (
	"reflect"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/octavo-docs/octavo/go/internal/config"
)

// addDefaults gives each key of an object the value that it has in settings, a struct.
func addDefaults(object *jsonschema.Schema, settings reflect.Value, definitions jsonschema.Definitions) {
	for field, value := range settings.Fields() {
		if field.Anonymous {
			addDefaults(object, value, definitions)
		}
		key, ok := object.Properties.Get(field.Tag.Get("yaml"))
		if !ok {
			continue
		}
		if generic, _, _ := strings.Cut(field.Type.Name(), "["); generic == "Switch" {
			key.Default = value.FieldByName("On").Interface()
		}
		value = written(value)
		switch inner := definitions[value.Type().Name()]; {
		case value.Kind() == reflect.Struct && inner != nil:
			addDefaults(inner, value, definitions)
		case value.Type() == reflect.TypeFor[[]config.Text]() && value.Len() > 0:
			key.Default = written(value.Index(0)).Interface()
		case field.Type.Kind() == reflect.Bool || value.Kind() != reflect.Struct && !value.IsZero():
			key.Default = value.Interface()
		}
	}
}

// written takes a value out of the types that remember its place or let it be turned off.
func written(value reflect.Value) reflect.Value {
	switch generic, _, _ := strings.Cut(value.Type().Name(), "["); generic {
	case "Field", "Switch":
		return value.Field(0)
	case "DocsList", "BlogList":
		return value.Index(0)
	}
	return value
}
