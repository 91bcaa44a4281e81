package config

import (
	"fmt"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Search tells how the site is searched.
type Search struct {
	// The path of the results page, or false for none.
	PagePath yamldata.Switch[string] `yaml:"pagePath"`
	// Lists of words or phrases that mean the same. A query with one also finds the others.
	Synonyms []yamldata.Field[yamldata.Commas[string]] `yaml:"synonyms"`
	// Factors from 0.1 to 10 for the scores of pages, by the name of their file or folder.
	Boost map[string]yamldata.Field[float64] `yaml:"boost"`
	// Files and folders whose pages search does not find.
	Exclude []Text `yaml:"exclude"`
}

// SynonymSets returns the synonyms as plain lists.
func (s *Search) SynonymSets() (sets [][]string) {
	for _, set := range s.Synonyms {
		sets = append(sets, set.Value)
	}
	return sets
}

// Check cleans the names of files and folders, which tree must have once its mounts are in place.
func (s *Search) Check(tree *source.Tree, diags *diag.List) {
	existing := func(name string, at diag.Position) string {
		clean := cleanName(strings.TrimPrefix(name, "/"), at, diags)
		if clean == "." || clean != "" && !tree.Exists(clean) && !tree.IsDir(clean) {
			diags.Add(diag.InvalidValue, at, fmt.Sprintf("%q is no file or folder within the site", name),
				"Name a Markdown file or a folder, such as docs/api. This is neither a URL nor a glob pattern.")
		}
		return clean
	}
	for i, name := range s.Exclude {
		s.Exclude[i].Value = existing(name.Value, name.At)
	}
	boosts := make(map[string]yamldata.Field[float64], len(s.Boost))
	for name, boost := range s.Boost {
		boosts[existing(name, boost.At)] = frontmatter.CheckBoost(boost, diags)
	}
	s.Boost = boosts

	for _, set := range s.Synonyms {
		if len(set.Value) < 2 {
			diags.Add(diag.InvalidValue, set.At, "a list of synonyms needs two or more", "Write each list on one line: - [dark mode, theme]")
		}
	}
}
