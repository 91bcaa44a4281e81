package protocol

// PluginEntry is a plugin as octavo.yaml names it.
type PluginEntry struct {
	// Module is a package, or a file as seen from the site folder.
	Module  string `json:"module"`
	Options any    `json:"options,omitempty"`
	// File, Line and Column tell where the entry is written.
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}
