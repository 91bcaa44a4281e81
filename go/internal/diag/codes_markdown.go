package diag

// Codes about the text of a page.
const (
	MissingModule       Code = "missing-module"
	PartialCycle        Code = "partial-cycle"
	PartialFrontMatter  Code = "partial-front-matter"
	UnclosedComponent   Code = "unclosed-component"
	UnclosedFrontMatter Code = "unclosed-front-matter"
	UnclosedAdmonition  Code = "unclosed-admonition"
	UnknownAdmonition   Code = "unknown-admonition"
	UnknownName         Code = "unknown-name"
	ShownAsText         Code = "shown-as-text"
	StrayTag            Code = "stray-tag"
	InvalidTabs         Code = "invalid-tabs"
	MissingCodeFile     Code = "missing-code-file"
	HighlightStalled    Code = "highlight-stalled"
)

var markdownLevels = map[Code]Level{
	MissingModule:       Warning,
	PartialCycle:        Error,
	PartialFrontMatter:  Warning,
	UnclosedComponent:   Error,
	UnclosedFrontMatter: Error,
	UnclosedAdmonition:  Warning,
	UnknownAdmonition:   Warning,
	UnknownName:         Warning,
	ShownAsText:         Warning,
	StrayTag:            Warning,
	InvalidTabs:         Error,
	MissingCodeFile:     Warning,
	HighlightStalled:    Warning,
}
