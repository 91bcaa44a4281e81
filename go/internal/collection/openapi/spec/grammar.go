package spec

import (
	"slices"
	"strings"
	"sync"
)

// objectKeys gives the keys of each kind of object, and after a colon what a key holds: a kind of object, text, flag,
// number or data, in a list ([]) or under names ({}). A key without that is valid, and not shown. "!" marks a required one.
const objectKeys = `
document     openapi:text info!:info servers:[]server paths:paths webhooks:{}pathItem x-webhooks:{}pathItem components:components
             security:[]{}[]text tags:[]tag externalDocs:externalDocs jsonSchemaDialect
info         title!:text version:text summary:text description:text termsOfService:text contact:contact license:license
contact      name:text url:text email:text
license      name:text url:text identifier
externalDocs description:text url:text
tag          name!:text description:text externalDocs:externalDocs
server       url!:text description:text variables:{}variable
variable     default:text enum:[]text description:text
components   securitySchemes:{}scheme schemas responses parameters examples requestBodies headers links callbacks pathItems
pathItem     summary:text description:text servers:[]server parameters:[]parameter get:operation put:operation post:operation
             delete:operation options:operation head:operation patch:operation trace:operation
operation    operationId:text summary:text description:text tags:[]text deprecated:flag externalDocs:externalDocs servers:[]server
             security:[]{}[]text parameters:[]parameter requestBody:requestBody responses:responses callbacks:{}callback
parameter    name!:text in!:text description:text required:flag deprecated:flag style:text explode:flag allowReserved:flag
             schema:schema content:{}media example:data examples:{}example allowEmptyValue
header       description:text required:flag deprecated:flag schema:schema content:{}media example:data examples:{}example
             style explode allowReserved allowEmptyValue
requestBody  description:text required:flag content:{}media
media        schema:schema example:data examples:{}example encoding:{}encoding
encoding     contentType:text style:text explode:flag allowReserved:flag headers
example      summary:text value:data description externalValue
response     description:text headers:{}header content:{}media links:{}link
link         operationId:text operationRef:text description:text parameters requestBody server
scheme       type!:text description:text name:text in:text scheme:text bearerFormat:text flows:flows openIdConnectUrl:text
flows        implicit:flow password:flow clientCredentials:flow authorizationCode:flow
flow         authorizationUrl:text tokenUrl:text refreshUrl:text scopes:{}text
schema       title:text description:text type:[]text format:text nullable:flag readOnly:flag writeOnly:flag deprecated:flag
             default:data const:data example:data examples:[]data enum:[]data required:[]text pattern:text uniqueItems:flag
             minimum:number maximum:number exclusiveMinimum:data exclusiveMaximum:data multipleOf:number minLength:number
             maxLength:number minItems:number maxItems:number minProperties:number maxProperties:number
             minContains:number maxContains:number contentMediaType:text contentEncoding:text
             properties:{}schema patternProperties:{}schema additionalProperties:schema items:schema prefixItems:[]schema
             allOf:[]schema oneOf:[]schema anyOf:[]schema not:schema if:schema then:schema else:schema contains:schema
             propertyNames:schema dependentSchemas:{}schema discriminator:discriminator xml:xml externalDocs
discriminator propertyName!:text mapping:{}mapped
xml          name:text attribute:flag wrapped:flag namespace:text prefix:text
`

// object is a kind of object.
type object struct {
	shapes         map[string]string
	keys, required []string
}

var grammar = sync.OnceValue(func() map[string]*object {
	objects := map[string]*object{}
	var current *object
	for line := range strings.Lines(objectKeys) {
		words := strings.Fields(line)
		if len(words) > 0 && line[0] != ' ' {
			current = &object{shapes: map[string]string{}}
			objects[words[0]], words = current, words[1:]
		}
		for _, word := range words {
			key, shape, _ := strings.Cut(word, ":")
			key, isRequired := strings.CutSuffix(key, "!")
			if current.shapes[key], current.keys = shape, append(current.keys, key); isRequired {
				current.required = append(current.required, key)
			}
		}
	}
	return objects
})

// componentKinds are those that stay references in the bundle. Others are copied to where they are used.
var componentKinds = []string{"schema", "response", "parameter", "example", "requestBody", "header", "link"}

// sectionOf gives the key under which the components of a kind stand, or "".
func sectionOf(kind string) string {
	if !slices.Contains(componentKinds, kind) {
		return ""
	}
	if kind == "requestBody" {
		return "requestBodies"
	}
	return kind + "s"
}
