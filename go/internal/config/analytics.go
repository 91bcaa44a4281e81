package config

import (
	"fmt"
	"regexp"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Tracker names the Google properties that count a site's page views.
type Tracker struct {
	// One id, such as G-ABC123, or several.
	TrackingID []Text `yaml:"trackingID" jsonschema:"required"`
	// Asks Google to shorten readers' IP addresses.
	AnonymizeIP bool `yaml:"anonymizeIP"`
}

// TagManager names a container of Google Tag Manager.
type TagManager struct {
	// Such as GTM-ABC123.
	ContainerID Text `yaml:"containerId" jsonschema:"required"`
}

// trackerID admits nothing that a script or an address would have to escape.
var trackerID = regexp.MustCompile(`^[\w-]+$`)

func (c *Config) checkAnalytics(diags *diag.List) {
	var ids []Text
	for _, tracker := range []*Tracker{c.Gtag, c.GoogleAnalytics} {
		if tracker != nil {
			ids = append(ids, tracker.TrackingID...)
		}
	}
	if c.GoogleTagManager != nil && c.GoogleTagManager.ContainerID.At.Line > 0 {
		ids = append(ids, c.GoogleTagManager.ContainerID)
	}
	for _, id := range ids {
		if !trackerID.MatchString(id.Value) {
			diags.Add(diag.InvalidValue, id.At, fmt.Sprintf("%q is not an id of Google's", id.Value),
				"Give the id alone, such as G-ABC123, UA-12345-1 or GTM-ABC123.")
		}
	}
}
