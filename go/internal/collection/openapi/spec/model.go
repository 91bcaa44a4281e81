// Package spec reads an OpenAPI 3.0 or 3.1 description into the model that pages are made from.
//
// The files are read through the site's tree, checked, and bundled into one document, so that every mistake
// has its file and line, and libopenapi, which builds the document's objects, never opens a file or a URL.
package spec

import (
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// API is a whole description. It never changes once it has been read.
type API struct {
	Title, Version, Summary                string
	Description                            Markdown
	Terms, Contact, License, Documentation Link
	Servers                                []Server
	Tags                                   []Tag
	TagGroups                              []TagGroup
	// Operations holds the webhooks too, in the order of the file.
	Operations []*Operation
	Schemes    []*Scheme
	// Schemas lists those that have a page of their own.
	Schemas []*Schema
	At      diag.Position
	// Files names all that it was read from, and Key stands for their content.
	Files []string
	Key   output.Key
}

// Markdown is a description.
type Markdown struct {
	Text string
	At   diag.Position
	// KeepsLines is set if its lines are those of the file that follow At.
	KeepsLines bool
}

// Link may lack either part.
type Link struct{ Label, URL string }

// Server is where operations are called. Its URL may be relative, and holds a {name} for each variable.
type Server struct {
	URL         string
	Description Markdown
	Variables   []Variable
}

// Variable is a part of a server's URL.
type Variable struct {
	Name, Default string
	Enum          []string
	Description   Markdown
}

// Tag is a group of operations.
type Tag struct {
	Name, Label   string
	Description   Markdown
	Documentation Link
	At            diag.Position
}

// TagGroup is an entry of x-tagGroups.
type TagGroup struct {
	Name string
	Tags []string
}

// Operation is a method of a path, a webhook or a callback.
type Operation struct {
	// Method is in capitals. Path is the name of a webhook, or the expression of a callback.
	ID, Method, Path, Summary string
	IsWebhook, Deprecated     bool
	Description               Markdown
	Documentation             Link
	Tags                      []string
	Servers                   []Server
	// Security lists alternatives. An empty one allows a call without credentials.
	Security    [][]Requirement
	Parameters  []*Parameter
	Body        *Body
	Responses   []Response
	Callbacks   []Callback
	CodeSamples []CodeSample
	At          diag.Position
}

// Requirement is a security scheme that a call needs.
type Requirement struct {
	*Scheme
	Scopes []string
}

// Scheme is a way to authenticate.
type Scheme struct {
	// Name is its key among the components. Type is apiKey, http, oauth2, openIdConnect or mutualTLS.
	Name, Type  string
	Description Markdown
	// In and Parameter tell where an API key goes.
	In, Parameter string
	// HTTPScheme is in lower case.
	HTTPScheme, BearerFormat, OpenIDConnectURL string
	Flows                                      []Flow
}

// Flow is an OAuth flow.
type Flow struct {
	Name, AuthorizationURL, TokenURL, RefreshURL string
	Scopes                                       []Scope
}

// Scope is an OAuth scope.
type Scope struct {
	Name        string
	Description Markdown
}

// Parameter is also a header of a response.
type Parameter struct {
	Name, In             string
	Description          Markdown
	Required, Deprecated bool
	Encoding
	Schema *Schema
	// Example is nil unless the parameter itself has one.
	Example Value
}

// Encoding tells how a parameter, or a field of a form, is serialized: as ContentType if that is set, or else in Style.
type Encoding struct {
	ContentType, Style     string
	Explode, AllowReserved bool
}

// Body is that of a request.
type Body struct {
	Description Markdown
	Required    bool
	Content     []*Media
}

// Media is a body in one media type.
type Media struct {
	Type     string
	Schema   *Schema
	Examples []Example
	// Encodings is keyed by the name of a field.
	Encodings map[string]Encoding
}

// Example is one that the file gives. A lone one has no label.
type Example struct {
	Label string
	Value Value
}

// Response is the answer with one status, a range such as 4XX, or "default".
type Response struct {
	Status      string
	Description Markdown
	Headers     []*Parameter
	Content     []*Media
	Links       []ResponseLink
}

// ResponseLink names an operation that may follow a response.
type ResponseLink struct {
	Name, OperationID, OperationRef string
	Description                     Markdown
}

// Callback is a request that the API makes in turn.
type Callback struct {
	Name string
	*Operation
}

// CodeSample is an entry of x-codeSamples.
type CodeSample struct{ Language, Label, Source string }
