package manifest

// APIRequest is the request prop of the component TryIt: all that it takes to call one operation of an HTTP API.
type APIRequest struct {
	// API tells the site's APIs apart. The operations of one share credentials.
	API    string `json:"api"`
	Method string `json:"method"`
	// Path holds a {name} for each path parameter.
	Path string `json:"path"`
	// Servers is never empty.
	Servers []APIServer `json:"servers"`
	// Security lists alternatives. An empty one needs no credentials.
	Security   [][]APICredential `json:"security,omitempty"`
	Parameters []APIField        `json:"parameters,omitempty"`
	// Bodies has one for each media type.
	Bodies []APIBody `json:"bodies,omitempty"`
}

// APIServer is where an operation is called.
type APIServer struct {
	// URL may be relative to the site's origin, and holds a {name} for each variable.
	URL       string     `json:"url"`
	Variables []APIField `json:"variables,omitempty"`
}

// APICredential tells where a secret goes.
type APICredential struct {
	// Scheme is the name of the security scheme.
	Scheme string `json:"scheme"`
	In     string `json:"in" jsonschema:"enum=header,enum=query,enum=cookie"`
	Name   string `json:"name"`
	// Prefix precedes the secret. After "Basic ", that is a user name and a password.
	Prefix string `json:"prefix,omitempty"`
}

// APIField is a parameter, a field of a form, or a variable of a server.
type APIField struct {
	Name string `json:"name"`
	// In is set for a parameter.
	In string `json:"in,omitempty" jsonschema:"enum=path,enum=query,enum=header,enum=cookie"`
	// Type is absent for a string, a number or a boolean.
	Type     string `json:"type,omitempty" jsonschema:"enum=array,enum=object,enum=file"`
	Required bool   `json:"required,omitempty"`
	// Value is what the samples send, if they do. An array or an object is JSON.
	Value string   `json:"value,omitempty"`
	Enum  []string `json:"enum,omitempty"`
	// The value is sent as it is if there is a ContentType, and else serialized as OpenAPI's keys of these names say.
	ContentType   string `json:"contentType,omitempty"`
	Style         string `json:"style,omitempty"`
	Explode       bool   `json:"explode,omitempty"`
	AllowReserved bool   `json:"allowReserved,omitempty"`
}

// APIBody is the body of a request in one media type.
type APIBody struct {
	MediaType string `json:"mediaType"`
	Kind      string `json:"kind" jsonschema:"enum=json,enum=text,enum=form,enum=multipart,enum=file"`
	// Examples belong to the kinds json and text, and Fields to form and multipart.
	Examples []APIExample `json:"examples,omitempty"`
	Fields   []APIField   `json:"fields,omitempty"`
}

// APIExample is a body as it is sent.
type APIExample struct {
	Label string `json:"label,omitempty"`
	Text  string `json:"text"`
}
