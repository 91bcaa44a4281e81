package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/authoring"
	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
)

func translations(ctx context.Context, args []string, std streams) error {
	c := newCall()
	wantsStatus := c.flags.Bool("status", false, "")
	// Only `octavo` can read JavaScript, so it passes on the texts of the site's code.
	textsOnInput := c.flags.Bool("texts-on-stdin", false, "")
	if err := c.parse(args); err != nil {
		return err
	}
	if len(c.opts.Locales.Only) != 1 {
		return wrongCall("translations needs one --locale")
	}
	var inCode []authoring.Text
	if *textsOnInput {
		if err := json.NewDecoder(os.Stdin).Decode(&inCode); err != nil {
			return err
		}
	}
	// Plugins translate what they add by themselves.
	c.opts.Drafts, c.opts.Additions = true, &pipeline.Additions{}
	c.opts.Runner = &unified.Runner{SiteDir: c.site, Run: func(unified.RewriteJob) unified.Rewrite { return unified.Rewrite{} }}
	// Nor do formulas and images have a part in it.
	c.opts.Media = func(media.Job) media.Result { return media.Result{Version: "any"} }
	result, err := pipeline.CompileDir(ctx, c.site, c.opts)
	if err != nil {
		return err
	}
	defer result.Close()
	if result.Diagnostics.HasErrors() {
		return c.report(std.err, slices.DeleteFunc(result.Diagnostics, func(d diag.Diagnostic) bool { return d.Level != diag.Error }))
	}

	var diags diag.List
	site := result.Sites[0]
	if *wantsStatus {
		printStatus(std.out, authoring.StatusOf(result.Project, site, &diags))
		return c.report(std.err, result.Reporter.Report(append(diags, *result.Project.HistoryDiagnostics...)))
	}
	updates, err := authoring.WriteTranslations(ctx, c.site, result.Project.Tree, site.Language, inCode, &diags)
	if err := cmp.Or(err, c.report(std.err, result.Reporter.Report(diags))); err != nil {
		return err
	}
	for _, update := range updates {
		fmt.Fprintf(std.out, "%s: %d added\n", update.File, update.Added)
		for _, key := range update.Unused {
			fmt.Fprintf(std.out, "  kept, though nothing asks for it: %s\n", key)
		}
	}
	return nil
}

func printStatus(w io.Writer, status authoring.Status) {
	for _, group := range []struct {
		state string
		files []string
	}{{"missing", status.Missing}, {"outdated", status.Outdated}, {"orphaned", status.Orphaned}} {
		for _, file := range group.files {
			fmt.Fprintf(w, "%-9s %s\n", group.state, file)
		}
	}
	fmt.Fprintf(w, "Translated: %d of %d pages. Outdated: %d. Orphaned: %d.\n",
		status.Pages-len(status.Missing), status.Pages, len(status.Outdated), len(status.Orphaned))
}
