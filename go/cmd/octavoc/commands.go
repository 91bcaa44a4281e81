package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/destination"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// call is the command line of a command that compiles a site.
type call struct {
	flags *flag.FlagSet
	site  string
	// operand, if it is not nil, takes the argument before the site.
	operand        *string
	opts           pipeline.Options
	allDiagnostics bool
}

func newCall() *call {
	c := &call{flags: flag.NewFlagSet("", flag.ContinueOnError), site: "."}
	c.flags.SetOutput(io.Discard)
	c.flags.StringVar(&c.opts.BaseURL, "base-url", "", "")
	c.flags.BoolVar(&c.opts.Strict, "strict", false, "")
	c.flags.BoolVar(&c.opts.Drafts, "drafts", false, "")
	c.flags.BoolVar(&c.allDiagnostics, "all-diagnostics", false, "")
	c.flags.Func("locale", "", func(codes string) error {
		c.opts.Locales.Only = append(c.opts.Locales.Only, strings.Split(codes, ",")...)
		return nil
	})
	c.flags.IntVar(&c.opts.Workers, "workers", 0, "")
	return c
}

// parse takes flags on either side of the site, which package flag alone does not.
func (c *call) parse(args []string) error {
	var sites []string
	for len(args) > 0 {
		if err := c.flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return err
		} else if err != nil {
			return wrongCall(strings.Replace(err.Error(), " -", " --", 1))
		}
		if args = c.flags.Args(); len(args) > 0 {
			sites, args = append(sites, args[0]), args[1:]
		}
	}
	if c.operand != nil && len(sites) > 0 {
		*c.operand, sites = sites[0], sites[1:]
	}
	if len(sites) > 1 {
		return wrongCall("name one site folder, not " + strings.Join(sites, " and "))
	}
	if len(sites) == 1 {
		c.site = sites[0]
	}
	if info, err := os.Stat(c.site); err != nil || !info.IsDir() {
		return wrongCall(fmt.Sprintf("there is no site folder %q", c.site))
	}
	return nil
}

// report prints diagnostics, and fails if any is an error.
func (c *call) report(w io.Writer, diags diag.List) error {
	diag.Format(w, diags, c.allDiagnostics)
	if diags.HasErrors() {
		return errReported
	}
	return nil
}

func printJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func compile(ctx context.Context, args []string, std streams) error {
	c := newCall()
	out := c.flags.String("out", "", "")
	if err := c.parse(args); err != nil {
		return err
	}
	if *out == "" {
		return wrongCall("compile needs --out DIR")
	}
	if err := destination.Check(c.site, *out, ""); err != nil {
		return err
	}
	result, err := pipeline.CompileDir(ctx, c.site, c.opts)
	if err != nil {
		return err
	}
	defer result.Close()
	if err := c.report(std.err, result.Diagnostics); err != nil {
		return err
	}
	return result.Files.Write(ctx, *out)
}

func check(ctx context.Context, args []string, std streams) error {
	c := newCall()
	format := c.flags.String("format", "text", "")
	if err := c.parse(args); err != nil {
		return err
	}
	if *format != "text" && *format != "json" {
		return wrongCall(fmt.Sprintf("--format must be text or json, not %q", *format))
	}
	result, err := pipeline.CompileDir(ctx, c.site, c.opts)
	if err != nil {
		return err
	}
	defer result.Close()
	if *format == "text" {
		return c.report(std.err, result.Diagnostics)
	}
	if err := printJSON(std.out, append(diag.List{}, result.Diagnostics...)); err != nil {
		return err
	}
	return c.report(io.Discard, result.Diagnostics)
}
