package diag

// Codes about the text of a page.
const (
	MissingModule     Code = "missing-module"
	PartialCycle      Code = "partial-cycle"
	UnclosedComponent Code = "unclosed-component"
	HighlightStalled  Code = "highlight-stalled"
)

var markdownLevels = map[Code]Level{
	MissingModule:     Warning,
	PartialCycle:      Error,
	UnclosedComponent: Error,
	HighlightStalled:  Warning,
}
