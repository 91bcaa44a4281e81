package history

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// repository reads one git repository. It uses plumbing commands alone, since no setting of the
// user's changes what those print.
type repository struct {
	// top is the work tree.
	top string
	env []string
	// These hold what has been read, by scope: a folder of the repository.
	changes   map[string]map[string]Change
	additions map[string]map[string][]addition
}

// newRepository takes a gitDir only where top has no .git.
func newRepository(top, gitDir string) *repository {
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains([]string{"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE"}, name) || strings.HasSuffix(name, "_PATHSPECS")
	})
	// Errors are told apart by their English text, and a partial clone must not ask for a password.
	env = append(env, "LC_ALL=C", "GIT_TERMINAL_PROMPT=0", "GIT_LITERAL_PATHSPECS=1")
	if gitDir != "" {
		env = append(env, "GIT_DIR="+gitDir, "GIT_WORK_TREE="+top)
	}
	return &repository{top: top, env: env, changes: map[string]map[string]Change{}, additions: map[string]map[string][]addition{}}
}

// git runs a command, with lines as its input. An error holds the reason that git gave.
func (r *repository) git(ctx context.Context, lines []string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "git", args...)
	command.Dir, command.Env = r.top, r.env
	if lines != nil {
		command.Stdin = strings.NewReader(strings.Join(lines, "\n") + "\n")
	}
	printed, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		for line := range strings.Lines(string(exit.Stderr)) {
			if reason, isFatal := strings.CutPrefix(line, "fatal: "); isFatal {
				err = errors.New(strings.TrimSpace(reason))
			}
		}
	}
	return string(printed), err
}

type commit struct {
	Change
	id      string
	parents []string
}

// commits lists the commits that bear on a folder, each before its parents. Those are the nearest
// commits that are listed too.
func (r *repository) commits(ctx context.Context, scope string, options ...string) (commits []commit, err error) {
	printed, err := r.git(ctx, nil, slices.Concat(
		[]string{"rev-list", "--date-order", "--full-history", "--parents", "--encoding=UTF-8", "--format=%ct %aN"}, options,
		[]string{"HEAD", "--", scope})...)
	if err != nil {
		return nil, err
	}
	for lines := strings.Split(printed, "\n"); len(lines) >= 2; lines = lines[2:] {
		ids := strings.Split(strings.TrimPrefix(lines[0], "commit "), " ")
		seconds, author, _ := strings.Cut(lines[1], " ")
		unix, _ := strconv.ParseInt(seconds, 10, 64)
		commits = append(commits, commit{Change{time.Unix(unix, 0).UTC(), author}, ids[0], ids[1:]})
	}
	return commits, nil
}

// difference is what became of one file. Its status is git's letter, and from is set for a rename.
type difference struct {
	status     byte
	name, from string
}

// diff returns the differences for each comparison: a commit's id, which that of a parent may follow.
func (r *repository) diff(ctx context.Context, comparisons []string, options ...string) ([][]difference, error) {
	if len(comparisons) == 0 {
		return nil, nil
	}
	printed, err := r.git(ctx, comparisons, append([]string{"diff-tree", "--stdin", "--always", "--root", "-r", "-z", "--name-status"}, options...)...)
	if err != nil {
		return nil, err
	}
	const longestStatus = len("R100")
	var diffs [][]difference
	for fields := strings.Split(norm.NFC.String(printed), "\x00"); len(fields) > 1; {
		if len(fields[0]) > longestStatus {
			diffs, fields = append(diffs, nil), fields[1:]
			continue
		}
		d := difference{status: fields[0][0], name: fields[1]}
		if fields = fields[2:]; d.status == 'R' {
			d.from, d.name, fields = d.name, fields[0], fields[1:]
		}
		diffs[len(diffs)-1] = append(diffs[len(diffs)-1], d)
	}
	if len(diffs) != len(comparisons) {
		return nil, errors.New("git diff-tree left out a commit")
	}
	return diffs, nil
}
