package service

import (
	"fmt"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

const generatedPrefix = "@manifest/"

func report(list diag.List, all bool) string {
	var text strings.Builder
	diag.Format(&text, list, all)
	return text.String()
}

func outcomeOf(result *pipeline.Result, allDiagnostics bool) (protocol.Outcome, error) {
	o := protocol.Outcome{Report: report(result.Diagnostics, allDiagnostics)}
	if result.Diagnostics.HasErrors() {
		isWarning := func(d diag.Diagnostic) bool { return d.Level != diag.Error }
		o.Errors = report(slices.DeleteFunc(slices.Clone(result.Diagnostics), isWarning), allDiagnostics)
		return o, nil
	}
	var sites []*manifest.Site
	for _, site := range result.Sites {
		sites = append(sites, &site.Site)
	}
	var err error
	o.Compiled, err = withSources(sites, result.App, result.Files.Find)
	return o, err
}

func withSources(sites []*manifest.Site, app *manifest.App, find func(path string) (output.File, bool)) (*protocol.Compiled, error) {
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
	return &protocol.Compiled{Config: protocol.Config{Site: sites[0], App: app}, Sites: sites, Sources: sources}, nil
}
