package history

import (
	"context"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// lastChange returns the commit that `git log -1 -- file` shows. It fails once for a scope.
func (r *repository) lastChange(ctx context.Context, scope, file string) (Change, error) {
	var err error
	if _, isRead := r.changes[scope]; !isRead {
		r.changes[scope], err = r.readChanges(ctx, scope)
	}
	return r.changes[scope][file], err
}

type fileSet map[string]bool

// readChanges follows all files of a folder back at once. As in git, a file goes from a commit to
// the first parent that has it unchanged, and where none has, that commit changed it.
func (r *repository) readChanges(ctx context.Context, scope string) (map[string]Change, error) {
	commits, err := r.commits(ctx, scope)
	if err != nil || len(commits) == 0 {
		return nil, err
	}
	var comparisons []string
	for _, c := range commits {
		for _, parent := range c.parents {
			comparisons = append(comparisons, c.id+" "+parent)
		}
	}
	diffs, err := r.diff(ctx, comparisons, "--no-renames", "--", scope)
	if err != nil {
		return nil, err
	}
	tracked, err := r.git(ctx, nil, "ls-tree", "-r", "-z", "--name-only", "HEAD", "--", scope)
	if err != nil {
		return nil, err
	}

	// reached holds the files that have been followed as far as each commit.
	reached := map[string]fileSet{commits[0].id: {}}
	for name := range strings.SplitSeq(norm.NFC.String(tracked), "\x00") {
		reached[commits[0].id][name] = true
	}
	changes := map[string]Change{}
	for _, c := range commits {
		files := reached[c.id]
		delete(reached, c.id)
		for i, parent := range c.parents {
			changed := files.cut(diffs[i])
			reached[parent], files = union(reached[parent], files), changed
		}
		diffs = diffs[len(c.parents):]
		for name := range files {
			changes[name] = c.Change
		}
	}
	return changes, nil
}

// cut moves the files that differ to a new set.
func (s fileSet) cut(diff []difference) fileSet {
	changed := fileSet{}
	for _, d := range diff {
		if s[d.name] {
			changed[d.name] = true
			delete(s, d.name)
		}
	}
	return changed
}

// union adds the smaller set to the larger.
func union(a, b fileSet) fileSet {
	if len(a) < len(b) {
		a, b = b, a
	}
	for name := range b {
		a[name] = true
	}
	return a
}
