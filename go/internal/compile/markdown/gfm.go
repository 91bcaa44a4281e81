package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
)

// A table that is too wide scrolls within its div, by keyboard too.
var tables = feature{
	parser:    always(extension.Table),
	renderers: renderers{extast.KindTable: between(`<div class="oc-table" tabindex="0"><table>`, "</table></div>\n")},
}

var taskLists = feature{
	parser:    always(extension.TaskList),
	renderers: renderers{ast.KindListItem: around(renderListItem), extast.KindTaskCheckBox: whole(renderCheckBox)},
}

func renderListItem(r *renderer, node *ast.ListItem, entering bool) ast.WalkStatus {
	start := "<li>"
	if first := node.FirstChild(); first != nil && first.FirstChild() != nil && first.FirstChild().Kind() == extast.KindTaskCheckBox {
		start = `<li class="oc-task">`
	}
	return r.enclose(entering, start, "</li>\n")
}

func renderCheckBox(r *renderer, node *extast.TaskCheckBox) {
	if node.IsChecked {
		r.WriteString(`<input type="checkbox" checked="" disabled="" aria-label="` + doneMessage.mark("") + `"> `)
	} else {
		r.WriteString(`<input type="checkbox" disabled="" aria-label="` + notDoneMessage.mark("") + `"> `)
	}
}
