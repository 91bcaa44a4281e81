// Package request works out how an operation is called, and writes that call in curl, JavaScript, Python and Go.
// The theme's TryIt serializes what a reader types by the same rules, and one test holds all five to them.
package request

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/collection/tags"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Request is an operation with example values.
type Request struct {
	manifest.APIRequest
	parameters []field
	// body is the one that the samples send, or nil.
	body *body
}

// New gives a value to each parameter that is required or has an example of its own.
func New(op *spec.Operation) *Request {
	path, _, _ := strings.Cut(op.Path, "#")
	r := &Request{APIRequest: manifest.APIRequest{Method: op.Method, Path: path}}
	for _, server := range op.Servers {
		own := manifest.APIServer{URL: withScheme(server.URL)}
		for _, v := range server.Variables {
			own.Variables = append(own.Variables, manifest.APIField{Name: v.Name, Value: v.Default, Enum: v.Enum, Required: true})
		}
		r.Servers = append(r.Servers, own)
	}
	if r.Servers == nil {
		r.Servers = []manifest.APIServer{{URL: "/"}}
	}
	for _, alternative := range op.Security {
		r.Security = append(r.Security, credentials(alternative))
	}
	// The samples show the first, and should show credentials if any are taken.
	slices.SortStableFunc(r.Security, func(a, b []manifest.APICredential) int { return min(len(b), 1) - min(len(a), 1) })
	for _, p := range op.Parameters {
		value := p.Example
		if value == nil && p.Required {
			value = placeholderFor(p)
		}
		f := newField(p.Name, p.Schema, p.Encoding, value)
		if f.In, f.Required = p.In, p.Required; p.In != "header" || headerName.MatchString(p.Name) {
			r.parameters, r.Parameters = append(r.parameters, f), append(r.Parameters, f.APIField)
		}
	}
	if op.Body != nil {
		for _, media := range Preferred(op.Body.Content) {
			b := newBody(media)
			r.body, r.Bodies = cmp.Or(r.body, &b), append(r.Bodies, b.APIBody)
		}
	}
	return r
}

// placeholderFor makes a value. Where any text would do, that is the name in capitals, which asks to be replaced.
func placeholderFor(p *spec.Parameter) spec.Value {
	value := spec.ExampleOf(p.Schema, spec.ToServer)
	if s := p.Schema; value.Value == "string" && s.Enum == nil && s.Default == nil && s.Limits["maxLength"] == "" && s.Limits["minLength"] == "" {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: strings.ToUpper(strings.ReplaceAll(cmp.Or(tags.Kebab(p.Name), "value"), "-", "_"))}
	}
	return value
}

// Preferred puts JSON before other media types.
func Preferred(content []*spec.Media) []*spec.Media {
	if i := slices.IndexFunc(content, func(m *spec.Media) bool { return isJSON(m.Type) }); i > 0 {
		return slices.Concat(content[i:i+1], content[:i], content[i+1:])
	}
	return content
}

var (
	headerName = regexp.MustCompile("^[\\w!#$%&'*+.^`|~-]+$")
	bareHost   = regexp.MustCompile(`^(//|[\w-]+(\.[\w-]+)+(:\d+)?(/|$))`)
)

// withScheme reads api.example.com/v1 as it is meant, and not as a relative path.
func withScheme(server string) string {
	if bareHost.MatchString(server) {
		return "https://" + strings.TrimPrefix(server, "//")
	}
	return server
}

func credentials(alternative []spec.Requirement) []manifest.APICredential {
	all := []manifest.APICredential{}
	for _, s := range alternative {
		c := manifest.APICredential{Scheme: s.Name, In: "header", Name: "Authorization", Prefix: "Bearer "}
		switch {
		case s.Type == "apiKey" && (s.In == "query" || s.In == "cookie" || s.In == "header" && headerName.MatchString(s.Parameter)):
			c.In, c.Name, c.Prefix = s.In, s.Parameter, ""
		case s.Type == "http" && headerName.MatchString(s.HTTPScheme):
			c.Prefix = strings.ToUpper(s.HTTPScheme[:1]) + s.HTTPScheme[1:] + " "
		case s.Type != "oauth2" && s.Type != "openIdConnect":
			continue
		}
		if !slices.ContainsFunc(all, func(other manifest.APICredential) bool { return other.In == c.In && other.Name == c.Name }) {
			all = append(all, c)
		}
	}
	return all
}

func newField(name string, s *spec.Schema, encoding spec.Encoding, value spec.Value) field {
	f := field{value: value, APIField: manifest.APIField{
		Name: name, ContentType: escape(encoding.ContentType, printable), Style: encoding.Style, Explode: encoding.Explode, AllowReserved: encoding.AllowReserved,
	}}
	switch {
	case value != nil && value.Kind == yaml.SequenceNode, (value == nil || value.Kind == yaml.ScalarNode) && s.Is("array"):
		f.Type = "array"
	case value != nil && value.Kind == yaml.MappingNode, value == nil && s.Is("object"):
		f.Type = "object"
	case s.Is("boolean") && len(s.Types) == 1 && s.Enum == nil:
		f.Enum = []string{"true", "false"}
	case len(s.Enum) <= spec.MaxInlineEnum:
		for _, allowed := range s.Enum {
			f.Enum = append(f.Enum, textOf(allowed))
		}
	}
	if value != nil && f.Type == "array" && value.Kind == yaml.ScalarNode && f.ContentType == "" {
		f.value = &yaml.Node{Kind: yaml.SequenceNode}
		for item := range strings.SplitSeq(textOf(value), ",") {
			f.value.Content = append(f.value.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: strings.TrimSpace(item)})
		}
	}
	if value != nil {
		f.Value = textOf(f.value)
	}
	return f
}

// call is a request as it is sent.
type call struct {
	method, url string
	// headers lacks the Content-Type of a multipart body, which the client sets, and the Authorization of isBasic.
	headers [][2]string
	isBasic bool
	// kind is that of the body, or "". It has parts if it is multipart, and text unless it is that or a file.
	kind, text string
	value      spec.Value
	parts      []part
}

// The words that the reader replaces.
const (
	username = "USERNAME"
	password = "PASSWORD"
)

func (c *call) setHeader(name, value string) {
	c.headers = slices.DeleteFunc(c.headers, func(header [2]string) bool { return strings.EqualFold(header[0], name) })
	c.headers = append(c.headers, [2]string{name, value})
}

// call serializes the request. A relative server lies at origin.
func (r *Request) call(origin string) call {
	c, path := call{method: r.Method}, map[string]string{}
	var query, cookies []string
	for _, p := range r.parameters {
		switch {
		case p.value == nil:
		case p.In == "path":
			path[p.Name] = p.inPath()
		case p.In == "query":
			query = append(query, p.pairs()...)
		case p.In == "cookie":
			cookies = append(cookies, p.pairs()...)
		default:
			c.setHeader(p.Name, p.inHeader())
		}
	}
	for _, credential := range slices.Concat(r.Security[:min(1, len(r.Security))]...) {
		switch secret := credential.Prefix + cmp.Or(map[string]string{"": "YOUR_API_KEY", "Bearer ": "YOUR_TOKEN"}[credential.Prefix], "YOUR_CREDENTIALS"); {
		case credential.Prefix == "Basic ":
			c.isBasic = true
		case credential.In == "query":
			query = append(query, escape(credential.Name, "")+"="+secret)
		case credential.In == "cookie":
			cookies = append(cookies, escape(credential.Name, "")+"="+secret)
		default:
			c.setHeader(credential.Name, secret)
		}
	}
	if cookies != nil {
		c.setHeader("Cookie", strings.Join(cookies, "; "))
	}
	c.url = serverURL(r.Servers[0], origin) + fill(r.Path, path)
	if separator := map[bool]string{false: "?", true: "&"}[strings.Contains(c.url, "?")]; query != nil {
		c.url += separator + strings.Join(query, "&")
	}
	if r.body != nil && r.Method != "HEAD" {
		c.setBody(r.body)
	}
	return c
}

func (c *call) setBody(b *body) {
	c.kind, c.value = b.Kind, b.value
	c.setHeader("Content-Type", b.MediaType)
	switch b.Kind {
	case multipartBody:
		if c.headers, c.parts = c.headers[:len(c.headers)-1], partsOf(b.fields); c.parts == nil {
			c.kind = ""
		}
	case formBody:
		c.text = strings.Join(pairsOf(b.fields), "&")
	case jsonBody, textBody:
		c.text = b.Examples[0].Text
	}
}

// fill puts values, which are encoded already, in the place of each {name}, and encodes the rest.
func fill(template string, values map[string]string) string {
	var out strings.Builder
	from := 0
	for _, at := range spec.Placeholder.FindAllStringSubmatchIndex(template, -1) {
		if value, ok := values[template[at[2]:at[3]]]; ok {
			out.WriteString(escape(template[from:at[0]], reserved+"%[]") + value)
			from = at[1]
		}
	}
	return out.String() + escape(template[from:], reserved+"%[]")
}

func serverURL(server manifest.APIServer, origin string) string {
	values := map[string]string{}
	for _, v := range server.Variables {
		values[v.Name] = escape(v.Value, reserved+"%[]")
	}
	url := withScheme(fill(server.URL, values))
	if !absolute.MatchString(url) {
		url = cmp.Or(origin, "http://localhost") + "/" + strings.TrimLeft(url, "./")
	}
	return strings.TrimRight(url, "/")
}

var absolute = regexp.MustCompile(`^[a-zA-Z][\w+.-]*://`)

// Samples writes the request in each language that can send it. A relative server lies at origin, which may be empty.
func (r *Request) Samples(origin string) []spec.CodeSample {
	c := r.call(origin)
	samples := []spec.CodeSample{{Language: "bash", Label: "curl", Source: curl(c)}}
	if r.SuitsFetch() {
		samples = append(samples, spec.CodeSample{Language: "javascript", Label: "JavaScript", Source: javaScript(c)})
	}
	return append(samples, spec.CodeSample{Language: "python", Label: "Python", Source: python(c)}, spec.CodeSample{Language: "go", Label: "Go", Source: golang(c)})
}

// SuitsFetch reports whether JavaScript can send the request.
func (r *Request) SuitsFetch() bool {
	return r.Method != "TRACE" && (r.Method != "GET" || r.body == nil)
}
