package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/authoring"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

func version(ctx context.Context, args []string, std streams) error {
	var name string
	c := newCall()
	c.operand = &name
	collection := c.flags.String("collection", "", "")
	if err := c.parse(args); err != nil {
		return err
	}
	if !authoring.IsVersionName(name) {
		return wrongCall(fmt.Sprintf("%q cannot name a version. Give one such as 1.2, which can stand in the name of a folder", name))
	}
	folders, err := discover.OpenFolders(c.site)
	if err != nil {
		return err
	}
	defer folders.Close()
	var diags diag.List
	project := discover.Open(ctx, folders, "", &diags)
	written, err := authoring.CutVersion(ctx, c.site, project, *collection, name, &diags)
	if err := cmp.Or(err, c.report(std.err, diags.Sorted())); err != nil {
		return err
	}
	_, err = fmt.Fprintf(std.out, "Cut the version %s:\n  %s\n", name, strings.Join(written, "\n  "))
	return err
}
