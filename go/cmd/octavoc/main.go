// Command octavoc compiles a site folder to a manifest, checks it, or lists its pages.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/octavo-docs/octavo/go/internal/emit/outdir"
	"github.com/octavo-docs/octavo/go/internal/service"
	"github.com/octavo-docs/octavo/go/internal/tool/memory"
	"github.com/octavo-docs/octavo/go/internal/tool/release"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
)

const usage = `octavoc compiles a folder of Markdown to a manifest.

Usage:
  octavoc compile [SITE] --out DIR   write the manifest
  octavoc check [SITE]               print diagnostics, and write nothing
  octavoc list [SITE]                print routes and pages as JSON
  octavoc version NAME [SITE]        copy the current docs to a new version
  octavoc translations [SITE]        write the JSON files of the locale that --locale names

SITE is the current folder unless it is given.

Options:
  --out DIR           where compile writes: a new or empty folder, or one that it wrote before
  --base-url PATH     serve the site at PATH, whatever octavo.yaml says
  --locale CODE       compile only this locale; give it again for more
  --strict            treat warnings as errors
  --all-diagnostics   print every diagnostic, however many there are
  --drafts            include drafts, and list unlisted pages
  --workers N         compile N pages at once (default: one for each core)
  --format FORMAT     how check prints: text, or json on standard output (default: text)
  --collection ID     the docs that version copies
  --status            makes translations list missing, outdated and orphaned pages instead
  --help, --version

Exit status: 0 for success, warnings included; 1 for errors in the site; 2 for a wrong call.
`

// wrongCall is a mistake on the command line.
type wrongCall string

func (e wrongCall) Error() string { return string(e) }

// errReported ends a command whose diagnostics have said what is wrong.
var errReported = errors.New("the site has errors")

// streams is where a command prints.
type streams struct{ out, err io.Writer }

func main() {
	memory.Tune()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], streams{os.Stdout, os.Stderr})
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, std streams) int {
	err := dispatch(ctx, args, std)
	_, isWrongCall := errors.AsType[wrongCall](err)
	_, isRefused := errors.AsType[*outdir.RefusedError](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(std.out, usage)
		return 0
	case isWrongCall || isRefused:
		fmt.Fprintf(std.err, "octavoc: %v\nRun `octavoc --help` to see how it is used.\n", err)
		return 2
	case !errors.Is(err, errReported):
		fmt.Fprintf(std.err, "octavoc: %v\n", err)
	}
	return 1
}

func dispatch(ctx context.Context, args []string, std streams) error {
	if len(args) == 0 {
		return wrongCall("name a command: compile, check, list, version or translations")
	}
	switch command, args := args[0], args[1:]; command {
	case "compile":
		return compile(ctx, args, std)
	case "check":
		return check(ctx, args, std)
	case "list":
		return list(ctx, args, std)
	case "version":
		return version(ctx, args, std)
	case "translations":
		return translations(ctx, args, std)
	case "service": // Only `octavo` calls it, so the usage leaves it out.
		signal.Ignore(syscall.SIGPIPE) // It has cleaning up to do when its parent is gone.
		return service.Run(ctx, os.Stdin, std.out)
	case "--help", "-h", "help":
		return flag.ErrHelp
	case "--version", "-v":
		_, err := fmt.Fprintln(std.out, release.Version)
		return err
	default:
		return wrongCall(fmt.Sprintf("unknown command %q. %s", command, suggest.Hint(command, []string{"compile", "check", "list", "version", "translations"})))
	}
}
