// Command schemagen prints the JSON Schemas of the manifest, of octavo.yaml and of the service's
// protocol, and the manual's pages of keys and of diagnostic codes. Run it from the module's
// root, where it finds the doc comments.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/invopop/jsonschema"
)

func main() {
	config := configSchema()
	generated := map[string]any{
		"manifest": manifestSchema(), "config": config, "protocol": protocolSchema(), "keysPage": keysPage(config), "codesPage": codesPage(),
	}
	if err := json.NewEncoder(os.Stdout).Encode(generated); err != nil {
		log.Fatal(err)
	}
}

func withComments(reflector *jsonschema.Reflector, dir string) *jsonschema.Reflector {
	if err := reflector.AddGoComments("github.com/octavo-docs/octavo/go", dir, jsonschema.WithFullComment()); err != nil {
		log.Fatal(err)
	}
	return reflector
}
