package service

import (
	"context"
	"fmt"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

const generatedPrefix = "@manifest/"

// outcome is what a compilation has come to.
type outcome struct {
	// Compiled is absent if the site has errors.
	Compiled *compiled `json:"compiled,omitempty"`
	Report   string    `json:"report"`
}

// compiled is all that a bundler needs.
type compiled struct {
	Site *manifest.Site `json:"site"`
	App  *manifest.App  `json:"app"`
	// Sources holds the text of each generated module, by specifier.
	Sources map[string]string `json:"sources,omitzero"`
}

func report(list diag.List) string {
	var text strings.Builder
	diag.Format(&text, list)
	return text.String()
}

func outcomeOf(ctx context.Context, result *pipeline.Result) (outcome, error) {
	o := outcome{Report: report(result.Diagnostics)}
	if result.Diagnostics.HasErrors() {
		return o, nil
	}
	var err error
	o.Compiled, err = withSources(result.Site, result.App, func(path string) (output.File, bool) { return result.File(ctx, path) })
	return o, err
}

func withSources(site *manifest.Site, app *manifest.App, find func(path string) (output.File, bool)) (*compiled, error) {
	sources := map[string]string{}
	for _, module := range app.Modules {
		path, generated := strings.CutPrefix(module.Specifier, generatedPrefix)
		if !generated {
			continue
		}
		file, ok := find(path)
		if !ok {
			return nil, fmt.Errorf("the manifest lacks %s", path)
		}
		source, err := file.Bytes()
		if err != nil {
			return nil, err
		}
		sources[module.Specifier] = string(source)
	}
	return &compiled{site, app, sources}, nil
}
