package sitefile

import (
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// policy gives the Content-Security-Policy that a site asks for, or nil. static names its static files by their paths.
func policy(c *config.Config, static map[string]string, diags *diag.List) *manifest.ContentSecurityPolicy {
	setting := c.ContentSecurityPolicy
	if !setting.On {
		return nil
	}
	if own := static["_headers"]; own != "" {
		diags.Add(diag.ShadowedFile, setting.At, own+" takes the place of the _headers file that would send this policy",
			"Remove that file. Or remove this setting, and copy the policy into it from _octavo/content-security-policy.txt.")
	}
	asked := &manifest.ContentSecurityPolicy{}
	for _, source := range setting.Value.ScriptSources {
		asked.ScriptSources = append(asked.ScriptSources, source.Value)
	}
	return asked
}
