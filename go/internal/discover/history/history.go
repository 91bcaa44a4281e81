// Package history tells when the files of a site were made and changed.
package history

import (
	"context"
	"maps"
	"os/exec"
	"path"
	"strconv"
	"strings"
	"time"
)

// File is the history of one file.
type File struct {
	Created, Updated time.Time
	// Author made the latest change.
	Author string
}

// Log is the history of a site.
type Log struct {
	// Files is keyed by name in the site.
	Files map[string]File
	// Shallow is set when the repository lacks older commits, so that dates may be too recent.
	Shallow bool
}

// FromGit reads the history of folders on disk, keyed by their names in the site, with one pass
// over the log for each. A folder that git does not know, or a machine without git, has none.
func FromGit(ctx context.Context, folders map[string]string) Log {
	log := Log{Files: map[string]File{}}
	for name, dir := range folders {
		shallow, err := git(ctx, dir, "rev-parse", "--is-shallow-repository")
		if err != nil {
			continue
		}
		changes, err := git(ctx, dir, "log", "--no-show-signature", "--format=%x01%ct %aN", "-z", "--name-status", "-M", "--relative", "--", ".")
		if err != nil {
			continue
		}
		log.Shallow = log.Shallow || strings.TrimSpace(shallow) == "true"
		maps.Copy(log.Files, parse(name, changes))
	}
	return log
}

func git(ctx context.Context, dir string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "git", args...)
	command.Dir = dir
	printed, err := command.Output()
	return string(printed), err
}

// parse reads commits from the newest, and follows each file back through its renames.
func parse(folder, changes string) map[string]File {
	files := map[string]File{}
	// nameToday maps an older name to the one that its file has now, or to "" if it has none.
	nameToday := map[string]string{}
	for commit := range strings.SplitSeq(changes, "\x01") {
		fields := strings.Split(commit, "\x00")
		seconds, author, _ := strings.Cut(fields[0], " ")
		unix, err := strconv.ParseInt(seconds, 10, 64)
		if err != nil {
			continue
		}
		when := time.Unix(unix, 0).UTC()
		for fields = fields[1:]; len(fields) >= 2; fields = fields[2:] {
			status, before := strings.TrimSpace(fields[0]), fields[1]
			renamed := strings.HasPrefix(status, "R") && len(fields) >= 3
			if renamed {
				fields = fields[1:]
			}
			today, known := nameToday[fields[1]]
			if !known {
				today = path.Join(folder, fields[1])
			}
			if renamed {
				nameToday[fields[1]], nameToday[before] = "", today
			}
			if today == "" {
				continue
			}
			file, seen := files[today]
			if !seen {
				file = File{Updated: when, Author: author}
			}
			file.Created = when
			files[today] = file
		}
	}
	return files
}
