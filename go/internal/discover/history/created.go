package history

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"
	"time"
)

var errRenamesUnknown = errors.New("this clone lacks the older files that would show whether a post was renamed")

// addition is a commit in which a name appeared.
type addition struct {
	time time.Time
	// from is the name that the file had before, if any.
	from string
	// unsure is set when it may have had one, but git lacks the contents to tell.
	unsure bool
}

// created returns the time of the commit that `git log -1 --follow --diff-filter=A -- file` shows.
// It follows renames, also from outside the site, but not copies.
func (r *repository) created(ctx context.Context, scope, file string) (time.Time, error) {
	var trail []*addition
	for name := file; ; {
		additions, err := r.additionsOf(ctx, scope, name)
		var added *addition
		for i := len(additions) - 1; i >= 0; i-- {
			if a := &additions[i]; len(trail) == 0 || !a.time.After(trail[len(trail)-1].time) && !slices.Contains(trail, a) {
				added = a
			}
		}
		switch {
		case err != nil:
			return time.Time{}, err
		case added == nil && len(trail) > 0:
			return trail[len(trail)-1].time, nil
		case added == nil:
			// A merge added the file, unless it is not tracked.
			change, err := r.lastChange(ctx, scope, file)
			return change.Time, err
		case added.unsure:
			return added.time, errRenamesUnknown
		case added.from == "":
			return added.time, nil
		}
		trail, name = append(trail, added), added.from
	}
}

// additionsOf lists the additions of a name, the newest first. It fails once for a scope.
func (r *repository) additionsOf(ctx context.Context, scope, name string) ([]addition, error) {
	if !holds(scope, name) {
		scope, _, _ = strings.Cut(path.Dir(name), "/")
	}
	var err error
	if _, isRead := r.additions[scope]; !isRead {
		r.additions[scope], err = r.readAdditions(ctx, scope)
	}
	return r.additions[scope][name], err
}

func (r *repository) readAdditions(ctx context.Context, scope string) (map[string][]addition, error) {
	commits, err := r.commits(ctx, scope, "--no-merges")
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(commits))
	for i, c := range commits {
		ids[i] = c.id
	}
	// Whole commits are compared, since a file may have come from any folder.
	diffs, err := r.diff(ctx, ids, "--diff-filter=AR", "-M")
	if err != nil {
		// A blobless clone that is offline can still tell which files moved without a change.
		if diffs, err = r.diff(ctx, ids, "--diff-filter=ADR", "-M100%"); err != nil {
			return nil, err
		}
	}
	additions := map[string][]addition{}
	for i, diff := range diffs {
		deletesMarkdown := slices.ContainsFunc(diff, func(d difference) bool {
			return d.status == 'D' && strings.HasPrefix(path.Ext(d.name), ".md")
		})
		for _, d := range diff {
			if d.status != 'D' && holds(scope, d.name) {
				additions[d.name] = append(additions[d.name], addition{commits[i].Time, d.from, d.status == 'A' && deletesMarkdown})
			}
		}
	}
	return additions, nil
}
