// Command schemagen prints the JSON Schemas of the manifest, of octavo.yaml and of the service's
// protocol. Run it from the module's root, where it finds the doc comments.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/invopop/jsonschema"
)

func main() {
	schemas := map[string]*jsonschema.Schema{"manifest": manifestSchema(), "config": configSchema(), "protocol": protocolSchema()}
	if err := json.NewEncoder(os.Stdout).Encode(schemas); err != nil {
		log.Fatal(err)
	}
}

func withComments(reflector *jsonschema.Reflector, dir string) *jsonschema.Reflector {
	if err := reflector.AddGoComments("github.com/octavo-docs/octavo/go", dir, jsonschema.WithFullComment()); err != nil {
		log.Fatal(err)
	}
	return reflector
}
