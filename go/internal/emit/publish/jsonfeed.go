package publish

import "encoding/json"

func encodeJSONFeed(data feedData) ([]byte, error) {
	type author struct {
		Name   string `json:"name,omitempty"`
		URL    string `json:"url,omitempty"`
		Avatar string `json:"avatar,omitempty"`
	}
	type item struct {
		ID      string   `json:"id"`
		URL     string   `json:"url"`
		Title   string   `json:"title"`
		Summary string   `json:"summary,omitempty"`
		HTML    string   `json:"content_html"`
		Date    string   `json:"date_published,omitempty"`
		Authors []author `json:"authors,omitempty"`
		Tags    []string `json:"tags,omitempty"`
	}
	items := make([]item, len(data.posts))
	for i, post := range data.posts {
		items[i] = item{ID: post.id, URL: post.url, Title: post.ShownTitle(), Summary: post.Description, HTML: post.html, Date: post.Date}
		for _, writer := range post.authors {
			if known := (author{writer.Name, writer.URL, writer.ImageURL}); known != (author{}) {
				items[i].Authors = append(items[i].Authors, known)
			}
		}
		for _, tag := range post.Tags {
			items[i].Tags = append(items[i].Tags, tag.Label)
		}
	}
	return json.MarshalIndent(map[string]any{
		"version": "https://jsonfeed.org/version/1.1", "title": data.Title, "description": data.Description,
		"home_page_url": data.home, "feed_url": data.self, "language": data.language, "items": items,
	}, "", "  ")
}
