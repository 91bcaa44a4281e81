package sitefile

import (
	"fmt"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/manifest"
)

const (
	tagHost   = "https://www.googletagmanager.com"
	dataLayer = "window.dataLayer=window.dataLayer||[];"
)

// AddAnalytics adds the tags that count page views. Google's scripts count the first, and the app announces the others.
func AddAnalytics(site *manifest.Site, c *config.Config) {
	add := func(src, setUp, onNavigation string) {
		if onNavigation != "" {
			setUp += "addEventListener('octavo:navigate',function(){var path=location.pathname+location.search+location.hash;" + onNavigation + "})"
		}
		site.HeadTags = append(site.HeadTags,
			manifest.HeadTag{TagName: "script", InnerHTML: setUp},
			manifest.HeadTag{TagName: "script", Attributes: map[string]string{"async": "", "src": src}})
	}
	if tracker := c.Gtag; tracker != nil && len(tracker.TrackingID) > 0 {
		setUp := dataLayer + "function gtag(){dataLayer.push(arguments)}gtag('js',new Date());"
		for _, id := range tracker.TrackingID {
			setUp += fmt.Sprintf("gtag('config','%s',{%s});", id.Value, when(tracker.AnonymizeIP, "anonymize_ip:true"))
		}
		add(tagHost+"/gtag/js?id="+tracker.TrackingID[0].Value, setUp, "gtag('set','page_path',path);gtag('event','page_view')")
	}
	if manager := c.GoogleTagManager; manager != nil {
		id := manager.ContainerID.Value
		// gtag puts its own page_view in the same data layer.
		add(tagHost+"/gtm.js?id="+id, dataLayer+"dataLayer.push({'gtm.start':Date.now(),event:'gtm.js'});",
			when(c.Gtag == nil, "dataLayer.push({event:'page_view',page_path:path,page_title:document.title})"))
		frame := fmt.Sprintf(`<iframe src="%s/ns.html?id=%s" hidden></iframe>`, tagHost, id)
		site.PreBodyTags = append(site.PreBodyTags, manifest.HeadTag{TagName: "noscript", InnerHTML: frame})
	}
	if tracker := c.GoogleAnalytics; tracker != nil {
		setUp, onNavigation := "window.ga=window.ga||function(){(ga.q=ga.q||[]).push(arguments)};ga.l=Date.now();", ""
		for i, id := range tracker.TrackingID {
			// Each tracker but the first has a name, which starts its commands.
			name, prefix := when(i > 0, fmt.Sprintf(",'t%d'", i)), when(i > 0, fmt.Sprintf("t%d.", i))
			send := fmt.Sprintf("ga('%ssend','pageview');", prefix)
			setUp += fmt.Sprintf("ga('create','%s','auto'%s);", id.Value, name) +
				when(tracker.AnonymizeIP, fmt.Sprintf("ga('%sset','anonymizeIp',true);", prefix)) + send
			onNavigation += fmt.Sprintf("ga('%sset','page',path);", prefix) + send
		}
		add("https://www.google-analytics.com/analytics.js", setUp, onNavigation)
	}
}

func when(condition bool, code string) string {
	if condition {
		return code
	}
	return ""
}
