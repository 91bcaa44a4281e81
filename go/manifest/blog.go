package manifest

// Blog describes a blog.
type Blog struct {
	// ID is absent for the blog with the id "default".
	ID    string `json:"id,omitempty"`
	Title string `json:"title"`
	Path  string `json:"path"`
	// ArchivePath, TagsPath and AuthorsPath are absent where the blog has no such page.
	ArchivePath string `json:"archivePath,omitempty"`
	TagsPath    string `json:"tagsPath,omitempty"`
	AuthorsPath string `json:"authorsPath,omitempty"`
	Feeds       []Feed `json:"feeds,omitempty"`
}

// BlogPlace tells which blog a page belongs to.
type BlogPlace struct {
	// Blog is the ID of that blog.
	Blog string `json:"blog,omitempty"`
}

// InBlog returns p. Test for this method to find the pages that belong to a blog.
func (p *BlogPlace) InBlog() *BlogPlace { return p }

// Feed is a feed of the blog's latest posts.
type Feed struct {
	Title string `json:"title"`
	Href  string `json:"href"`
	// MediaType is its content type, such as "application/rss+xml".
	MediaType string `json:"mediaType"`
}

// Author is the writer of a post.
type Author struct {
	Name        string `json:"name,omitempty"`
	Title       string `json:"title,omitempty"`
	URL         string `json:"url,omitempty"`
	ImageURL    string `json:"imageUrl,omitempty"`
	Email       string `json:"email,omitempty"`
	Description string `json:"description,omitempty"`
	// Socials are labelled with the name of their platform, such as "github".
	Socials []Link `json:"socials,omitempty"`
	// Path is the author's page on this site, if there is one.
	Path string `json:"path,omitempty"`
	// Count is the number of their posts. Only author pages and the list of authors give it.
	Count int `json:"count,omitempty"`
}

// Byline tells who wrote a post and when.
type Byline struct {
	// Date is in RFC 3339 form, in UTC. It is absent when neither the post nor history gives one.
	Date    string   `json:"date,omitempty"`
	Authors []Author `json:"authors,omitempty"`
	// ReadingTime is in minutes.
	ReadingTime float64 `json:"readingTime,omitempty"`
}

// PostEntry is a post in the archive or among the recent posts.
type PostEntry struct {
	Title string `json:"title"`
	Path  string `json:"path"`
	Date  string `json:"date,omitempty"`
}

// PostPreview is a post in a list.
type PostPreview struct {
	Title string `json:"title"`
	Path  string `json:"path"`
	Byline
	Tags []Link `json:"tags,omitempty"`
	Body Nodes  `json:"body"`
	// Truncated is set when the post goes on after Body.
	Truncated bool `json:"truncated,omitempty"`
	// Untranslated is as on the post's own page.
	Untranslated bool `json:"untranslated,omitempty"`
}

// RecentPosts is the blog's sidebar.
type RecentPosts struct {
	Title string      `json:"title"`
	Posts []PostEntry `json:"posts"`
	// File is the address of a ListFile with all posts, if Posts holds only the newest.
	File string `json:"file,omitempty"`
}

// PostList is one page of a list of posts, newest first.
type PostList struct {
	Posts []PostPreview `json:"posts"`
	// PageNumber counts from 1.
	PageNumber int          `json:"pageNumber"`
	PageCount  int          `json:"pageCount"`
	NewerPath  string       `json:"newerPath,omitempty"`
	OlderPath  string       `json:"olderPath,omitempty"`
	Recent     *RecentPosts `json:"recent,omitempty"`
}

// List returns l. Test for this method to find the pages that list posts.
func (l *PostList) List() *PostList { return l }

// PostPage is a blog post.
type PostPage struct {
	Kind tag[PostPage] `json:"kind"`
	PageMeta
	BlogPlace
	Byline
	Article
	Newer  *Link        `json:"newer,omitempty"`
	Older  *Link        `json:"older,omitempty"`
	Recent *RecentPosts `json:"recent,omitempty"`
}

// BlogListPage is a page of all posts.
type BlogListPage struct {
	Kind tag[BlogListPage] `json:"kind"`
	PageMeta
	BlogPlace
	PostList
}

// BlogArchivePage lists every post, newest first.
type BlogArchivePage struct {
	Kind tag[BlogArchivePage] `json:"kind"`
	PageMeta
	BlogPlace
	Posts  []PostEntry  `json:"posts"`
	Recent *RecentPosts `json:"recent,omitempty"`
}

// BlogTagsPage lists the blog's tags.
type BlogTagsPage struct {
	Kind tag[BlogTagsPage] `json:"kind"`
	PageMeta
	BlogPlace
	Tags   []Tag        `json:"tags"`
	Recent *RecentPosts `json:"recent,omitempty"`
}

// BlogTagPage is a page of the posts that carry a tag.
type BlogTagPage struct {
	Kind tag[BlogTagPage] `json:"kind"`
	PageMeta
	BlogPlace
	PostList
	Tag Tag `json:"tag"`
}

// BlogAuthorsPage lists the blog's authors.
type BlogAuthorsPage struct {
	Kind tag[BlogAuthorsPage] `json:"kind"`
	PageMeta
	BlogPlace
	Authors []Author     `json:"authors"`
	Recent  *RecentPosts `json:"recent,omitempty"`
}

// BlogAuthorPage is a page of one author's posts.
type BlogAuthorPage struct {
	Kind tag[BlogAuthorPage] `json:"kind"`
	PageMeta
	BlogPlace
	PostList
	Author Author `json:"author"`
}

func (PostPage) variantName() string        { return "post" }
func (BlogListPage) variantName() string    { return "blogList" }
func (BlogArchivePage) variantName() string { return "blogArchive" }
func (BlogTagsPage) variantName() string    { return "blogTags" }
func (BlogTagPage) variantName() string     { return "blogTag" }
func (BlogAuthorsPage) variantName() string { return "blogAuthors" }
func (BlogAuthorPage) variantName() string  { return "blogAuthor" }
