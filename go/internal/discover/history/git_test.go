package history_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/discover/history"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// checkout is a repository whose nth commit is made in the year 2000+n.
type checkout struct {
	*testing.T
	dir  string
	year int
}

func newCheckout(t *testing.T) *checkout {
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	c := &checkout{T: t, dir: t.TempDir(), year: 2000}
	c.git("init", "-b", "main")
	return c
}

func (c *checkout) try(args ...string) (string, error) {
	command := exec.Command("git", append([]string{"-c", "user.name=Desk", "-c", "user.email=desk@example.org", "-c", "protocol.file.allow=always"}, args...)...)
	command.Dir = c.dir
	command.Env = append(os.Environ(), fmt.Sprint("GIT_AUTHOR_NAME=Desk ", c.year), fmt.Sprintf("GIT_COMMITTER_DATE=%d-06-01T12:00:00Z", c.year))
	printed, err := command.CombinedOutput()
	return strings.TrimSpace(string(printed)), err
}

func (c *checkout) git(args ...string) string {
	c.Helper()
	printed, err := c.try(args...)
	if err != nil {
		c.Fatalf("git %s: %v\n%s", args, err, printed)
	}
	return printed
}

// commit writes files, given as names and texts in turn, and commits all that has changed.
func (c *checkout) commit(files ...string) {
	c.Helper()
	for ; len(files) > 0; files = files[2:] {
		name := filepath.Join(c.dir, files[0])
		if os.MkdirAll(filepath.Dir(name), 0o777) != nil || os.WriteFile(name, []byte(files[1]), 0o666) != nil {
			c.Fatal("cannot write", name)
		}
	}
	c.year++
	c.git("add", "-A")
	c.git("commit", "--allow-empty", "-m", "Change")
}

// expect compares the years in which a file was made and changed, and the warnings, which must hold a text.
func expect(t *testing.T, site, name string, created, changed int, warning string) {
	t.Helper()
	warnings := ""
	log := history.NewGit(t.Context(), map[string]string{".": site}, func(code diag.Code, message, hint string) {
		warnings += fmt.Sprintln(code, message, hint)
	})
	if made, last := log.Created(name).Year(), log.LastChange(name).Time.Year(); made != created || last != changed {
		t.Errorf("%s was made in %d and changed in %d, want %d and %d", name, made, last, created, changed)
	}
	if !strings.Contains(warnings, warning) || warning == "" && warnings != "" {
		t.Errorf("the warnings are %q, want %q", warnings, warning)
	}
}

const unknown = 1 // The year of the zero time.

var post = strings.Repeat("A line that lets git see a rename.\n", 9)

func TestRenamesAreFollowedFromOutsideTheSite(t *testing.T) {
	c := newCheckout(t)
	c.commit("notes/old.md", post, "site/blog/again.md", "First.")
	c.git("mv", "notes/old.md", "site/blog/new.md")
	c.git("rm", "site/blog/again.md")
	c.commit("site/blog/new.md", post+"More.\n")
	c.git("mv", "site", "website")
	c.commit("website/blog/again.md", "Second.")
	expect(t, filepath.Join(c.dir, "website"), "blog/new.md", 2001, 2003, "")
	expect(t, filepath.Join(c.dir, "website"), "blog/again.md", 2003, 2003, "")
	expect(t, filepath.Join(c.dir, "website"), "blog/untracked.md", unknown, unknown, "")
}

func TestASubmoduleHasItsOwnHistory(t *testing.T) {
	inner, c := newCheckout(t), newCheckout(t)
	inner.year = 2010
	inner.commit("a.md", "One.")
	inner.commit("a.md", "Two.")
	c.git("submodule", "add", inner.dir, "docs/api")
	c.commit("docs/a.md", "Outer.")
	expect(t, c.dir, "docs/api/a.md", 2011, 2012, "")
	expect(t, c.dir, "docs/a.md", 2001, 2001, "")
}

func TestMergesGiveWhatGitLogGivesForEachFile(t *testing.T) {
	c, random := newCheckout(t), rand.New(rand.NewPCG(1, 2))
	names := []string{"docs/a.md", "docs/b.md", "docs/c.md", "docs/d/e.md", "other.md"}
	for _, name := range names {
		c.commit(name, "0")
	}
	edit := func() { c.commit(names[random.IntN(len(names))], fmt.Sprint(random.IntN(3))) }
	for round := range 12 {
		c.git("checkout", "-B", "side", fmt.Sprint("HEAD~", min(round, random.IntN(2))))
		edit()
		edit()
		c.git("checkout", "main")
		edit()
		// A conflict is resolved by committing its markers, and "ours" discards the branch.
		_, _ = c.try("merge", "--no-commit", "-s", []string{"recursive", "recursive", "ours"}[round%3], "side")
		c.commit()

		log := history.NewGit(t.Context(), map[string]string{".": c.dir}, func(_ diag.Code, message, _ string) { t.Error(message) })
		for _, name := range names {
			change := log.LastChange(name)
			if got, want := fmt.Sprint(change.Time.Unix(), " ", change.Author), c.git("log", "-1", "--format=%ct %an", "--", name); got != want {
				t.Errorf("round %d, %s: got %s, want %s", round, name, got, want)
			}
		}
	}
}

func TestSettingsAndVariablesOfGitChangeNothing(t *testing.T) {
	c := newCheckout(t)
	c.commit("site/docs/é.md", "One.")
	for _, setting := range []string{"log.showRoot=false", "log.follow=true", "diff.relative=true", "color.ui=always", "i18n.logOutputEncoding=UTF-16"} {
		key, value, _ := strings.Cut(setting, "=")
		c.git("config", key, value)
	}
	t.Chdir(c.dir)
	expect(t, "site", "docs/é.md", 2001, 2001, "")
	t.Setenv("GIT_DIR", ".git")
	expect(t, "site", "docs/é.md", 2001, 2001, "")
	if err := os.Rename(".git", "store"); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GIT_DIR", "store")
	expect(t, "site", "docs/é.md", 2001, 2001, "")
}

func TestPartialClonesWithoutTheirRemote(t *testing.T) {
	c := newCheckout(t)
	c.git("config", "uploadpack.allowFilter", "true")
	c.commit("blog/a.md", "Moved as it is.", "blog/b.md", post)
	c.git("mv", "blog/a.md", "blog/moved.md")
	c.commit()
	c.git("mv", "blog/b.md", "blog/edited.md")
	c.commit("blog/edited.md", post+"More.\n")
	blobless, treeless := t.TempDir(), t.TempDir()
	c.git("clone", "--no-local", "--filter=blob:none", ".", blobless)
	c.git("clone", "--no-local", "--filter=tree:0", ".", treeless)
	if err := os.Rename(filepath.Join(c.dir, ".git"), filepath.Join(c.dir, "gone")); err != nil {
		t.Fatal(err)
	}
	expect(t, blobless, "blog/moved.md", 2001, 2002, "")
	expect(t, blobless, "blog/edited.md", 2003, 2003, "without --filter")
	expect(t, treeless, "blog/moved.md", unknown, unknown, "without --filter")
}

func TestWhyThereAreNoDates(t *testing.T) {
	c := newCheckout(t)
	expect(t, t.TempDir(), "a.md", unknown, unknown, "")
	expect(t, c.dir, "a.md", unknown, unknown, "")
	c.commit("a.md", "One.")
	t.Setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
	expect(t, c.dir, "a.md", unknown, unknown, "git config --global --add safe.directory")
	t.Setenv("PATH", t.TempDir())
	expect(t, c.dir, "a.md", unknown, unknown, "git is not installed")
}
