module github.com/octavo-docs/octavo/go/examples/docsearch

go 1.26.0

require golang.org/x/net v0.65.0
