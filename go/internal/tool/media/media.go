// Package media describes the work that Node does for the compiler with optional packages.
package media

import (
	"fmt"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Runner has Node do a job. It is safe for concurrent use, and nil where there is no Node.
type Runner func(Job) Result

// Job asks for one thing: packages, formulas, an image or a card.
type Job struct {
	SiteDir string `json:"siteDir"`
	// Packages names those to look for.
	Packages []string  `json:"packages,omitempty"`
	Formulas []Formula `json:"formulas,omitempty"`
	// Macros go with Formulas.
	Macros map[string]string `json:"macros,omitempty"`
	Image  *Conversion       `json:"image,omitempty"`
	Card   *SocialCard       `json:"card,omitempty"`
}

// Result answers a job.
type Result struct {
	// Version joins those of the packages. If any is missing, Install is the command that installs them.
	Version string `json:"version,omitempty"`
	Install string `json:"install,omitempty"`
	// Formulas has an element for each of the job's.
	Formulas []Typeset `json:"formulas,omitempty"`
	// Content is the image or the card.
	Content []byte `json:"content,omitempty"`
	Error   string `json:"error,omitempty"`
}

// Formula is TeX.
type Formula struct {
	TeX     string `json:"tex"`
	Display bool   `json:"display,omitempty"`
}

// Typeset is a formula as HTML, or what is wrong with it.
type Typeset struct {
	HTML  string `json:"html,omitempty"`
	Error string `json:"error,omitempty"`
	// Offset counts the bytes of TeX before the mistake.
	Offset int `json:"offset,omitempty"`
}

// Conversion asks for an image as WebP.
type Conversion struct {
	Source []byte `json:"source"`
	Width  int    `json:"width"`
}

// SocialCard is what the image of a shared page shows.
type SocialCard struct {
	Title       string `json:"title"`
	Description string `json:"description,omitempty"`
	Site        string `json:"site"`
	Logo        []byte `json:"logo,omitempty"`
	Accent      string `json:"accent"`
	Dark        bool   `json:"dark,omitempty"`
	Language    string `json:"language"`
	RightToLeft bool   `json:"rightToLeft,omitempty"`
	// Fonts names packages, in the order in which they are tried for a character.
	Fonts []string `json:"fonts"`
}

// Require returns the versions of the packages that something needs, or reports why it cannot have them and returns "".
func (run Runner) Require(neededBy string, at diag.Position, diags *diag.List, packages ...string) string {
	if run == nil {
		diags.Add(diag.NeedsNode, at, neededBy+" needs Node, which the compiler alone does not have", "Build this site with `octavo build`.")
		return ""
	}
	found := run(Job{Packages: packages})
	if found.Error != "" {
		diags.Add(diag.MissingPackage, at, fmt.Sprintf("%s needs a package that cannot be used: %s", neededBy, found.Error), "Install it again.")
	} else if found.Version == "" {
		diags.Add(diag.MissingPackage, at, neededBy+" needs a package that is not installed", fmt.Sprintf("Run `%s` in the site's folder.", found.Install))
	}
	return found.Version
}
