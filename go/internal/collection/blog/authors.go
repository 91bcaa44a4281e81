package blog

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/collection/tags"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
	"github.com/octavo-docs/octavo/go/manifest"
)

// authors is the content of authors.yml, and the posts of each.
type authors struct {
	*builder
	file  string
	keys  []string
	byKey map[string]*author
	// unreadable is set when the file is at fault. Its keys are then not known to be missing.
	unreadable bool
}

type author struct {
	manifest.Author
	at diag.Position
	// route is that of the author's page below the base URL, if there is one.
	route string
	posts []*page.Entry
}

func (b *builder) readAuthors() *authors {
	name := b.settings.AuthorsMapPath
	a := &authors{builder: b, file: cmp.Or(b.folder.Translation(path.Clean(name)), path.Join(b.folder.Dir, name)), byKey: map[string]*author{}}
	if !b.reader.Tree.Exists(a.file) {
		return a
	}
	reported := len(*b.diags)
	d, root := yamldata.Open(b.reader.Tree, a.file, b.diags)
	a.unreadable = root == nil && len(*b.diags) > reported
	if root != nil && root.Kind != yaml.MappingNode {
		d.Mismatch(root, "authors' keys, each with its details")
	}
	for key, value := range yamldata.Pairs(root) {
		var written frontmatter.Author
		if d.Decode(value, &written); written.Name == "" && written.ImageURL == "" {
			d.Report(diag.InvalidValue, key, fmt.Sprintf("the author %q has neither a name nor an image", key.Value), "Add name: below the key.")
		}
		known := &author{Author: a.override(manifest.Author{}, written), at: d.At(key)}
		if written.Page.On {
			permalink := route.Join(cmp.Or(written.Page.Value.Permalink, tags.Kebab(key.Value)))
			known.route = route.Join(b.settings.RouteBasePath, b.settings.AuthorsBasePath, permalink)
			known.Path = route.Href(b.locale.Style.Path(known.route))
		}
		a.keys, a.byKey[key.Value] = append(a.keys, key.Value), known
	}
	return a
}

// add gives a post its authors.
func (a *authors) add(entry *page.Entry) {
	post, front := postOf(entry), entry.File.Front.Post
	all := front.Authors
	if legacy, ok := front.LegacyAuthor(); ok && len(all) > 0 {
		a.diags.Add(diag.InvalidValue, all[0].At, "authors cannot be used together with author, author_title, author_url or author_image_url",
			"Move that author into the list of authors.")
	} else if ok {
		legacy.At.File = entry.File.Name
		all = []frontmatter.Author{legacy}
	}
	for _, written := range all {
		switch known := a.byKey[written.Key]; {
		case written.Key == "":
			post.Authors = append(post.Authors, a.override(manifest.Author{}, written))
		case a.unreadable:
		case known == nil:
			fallback := fmt.Sprintf("Add the key to %s, or write the author out: {name: %q}.", a.file, written.Key)
			a.diags.Add(diag.UnknownAuthor, written.At, fmt.Sprintf("there is no author %q in %s", written.Key, a.file),
				suggest.NewIndex(a.keys).Hint(written.Key, fallback))
		default:
			post.Authors = append(post.Authors, a.override(known.Author, written))
			if entry.IsListed() && !slices.Contains(known.posts[max(0, len(known.posts)-1):], entry) {
				known.posts = append(known.posts, entry)
			}
		}
	}
}

func (a *authors) override(base manifest.Author, written frontmatter.Author) manifest.Author {
	base.Name = cmp.Or(written.Name, base.Name)
	base.Title = cmp.Or(written.Title, base.Title)
	base.URL = cmp.Or(a.locale.Style.Address(written.URL), base.URL)
	base.ImageURL = cmp.Or(a.reader.Image(written.ImageURL, written.At, a.diags), base.ImageURL)
	base.Email = cmp.Or(written.Email, base.Email)
	base.Description = cmp.Or(written.Description, base.Description)
	base.Socials = slices.Clone(base.Socials)
	for _, social := range written.Socials {
		base.Socials = slices.DeleteFunc(base.Socials, func(link manifest.Link) bool { return link.Label == social.Platform })
		if href := profileURL(social); href != "" {
			base.Socials = append(base.Socials, manifest.Link{Label: social.Platform, Href: href})
		} else if social.Handle != "" {
			a.diags.Add(diag.BrokenLink, written.At, fmt.Sprintf("%q is not an address, and the platform %q is not known", social.Handle, social.Platform),
				"Write the whole address, with https://.")
		}
	}
	return base
}

var profileURLs = map[string]string{
	"bluesky":       "https://bsky.app/profile/%s",
	"email":         "mailto:%s",
	"github":        "https://github.com/%s",
	"instagram":     "https://www.instagram.com/%s",
	"linkedin":      "https://www.linkedin.com/in/%s/",
	"mastodon":      "https://mastodon.social/@%s",
	"stackoverflow": "https://stackoverflow.com/users/%s",
	"threads":       "https://www.threads.net/@%s",
	"twitch":        "https://twitch.tv/%s",
	"twitter":       "https://twitter.com/%s",
	"x":             "https://x.com/%s",
	"youtube":       "https://youtube.com/@%s",
}

func profileURL(social frontmatter.Social) string {
	if route.IsExternal(social.Handle) {
		return social.Handle
	}
	if format, ok := profileURLs[strings.ToLower(social.Platform)]; ok && social.Handle != "" {
		return fmt.Sprintf(format, strings.TrimPrefix(social.Handle, "@"))
	}
	return ""
}

func (a *authors) addPages() {
	if len(a.keys) == 0 {
		return
	}
	index := &manifest.BlogAuthorsPage{PageMeta: a.meta(a.settings.AuthorsBasePath, a.locale.Catalog.Text("theme.blog.authorsList.pageTitle")), Recent: a.recent}
	a.Description.AuthorsPath, a.Entries = index.Path, append(a.Entries, &page.Entry{Page: index, At: diag.Position{File: a.file}})
	for _, key := range a.keys {
		known := a.byKey[key]
		known.Count = len(known.posts)
		index.Authors = append(index.Authors, known.Author)
		if known.route == "" {
			continue
		}
		meta := manifest.PageMeta{Title: cmp.Or(known.Name, key), Description: known.Description}
		a.paginate(known.route, known.posts, meta, known.at, func(meta manifest.PageMeta, list manifest.PostList) manifest.Page {
			return &manifest.BlogAuthorPage{PageMeta: meta, PostList: list, Author: known.Author}
		})
	}
}
