package sitefile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// App lacks what depends on the locales: their React pages, and the modules that their bodies import.
func App(project *discover.Project, diags *diag.List) manifest.App {
	c := project.Config
	app := manifest.App{CSS: []string{}, Pages: []manifest.ReactPage{}, Modules: []manifest.Module{}, Mounts: map[string]string{}}
	exists := func(file config.Text) bool {
		found := file.Value != "" && project.Tree.Exists(file.Value)
		if file.Value != "" && !found {
			diags.Add(diag.InvalidValue, file.At, fmt.Sprintf("there is no file %q", file.Value), "Name it as seen from the site folder.")
		}
		return found
	}
	if exists(c.App) {
		app.Entry = c.App.Value
	}
	for _, file := range c.CustomCSS {
		if strings.HasPrefix(file.Value, "@octavo/") || exists(file) {
			app.CSS = append(app.CSS, file.Value)
		}
	}
	for _, module := range c.ClientModules {
		// The bundler looks among the packages for what is no file of the site.
		if module.Value != "" && project.Tree.Exists(module.Value) {
			app.ClientModules = append(app.ClientModules, "@site/"+module.Value)
		} else if !strings.HasPrefix(module.Value, "src/") && module.Value != "" || exists(module) {
			app.ClientModules = append(app.ClientModules, module.Value)
		}
	}
	if dirs := c.StaticDirs(); !slices.Equal(dirs, []string{"static"}) {
		app.Static = dirs
	}
	for name, folder := range c.Mounts {
		app.Mounts[name] = folder.Value
	}
	return app
}
