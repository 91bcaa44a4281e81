package yamldata

import (
	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// OpenFilled is Open for a file whose being empty would take much out of the site. The advice
// tells how to say that this is meant.
func OpenFilled(tree *source.Tree, name, advice string, diags *diag.List) (*Decoder, *yaml.Node) {
	reported := len(*diags)
	d, root := Open(tree, name, diags)
	if (root == nil || IsNull(root)) && len(*diags) == reported {
		diags.Add(diag.InvalidValue, diag.Position{File: name}, name+" is empty", "Fill it in, or delete it. "+advice)
		return d, nil
	}
	return d, root
}
