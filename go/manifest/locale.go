package manifest

// LocalesDir holds a folder for each locale but the manifest's first. Each is named by its code, and is laid
// out as a manifest is, but for app.json and modules/.
const LocalesDir = "locales"

// Locale is a language of a site.
type Locale struct {
	Code      string `json:"code"`
	Label     string `json:"label"`
	Direction string `json:"direction" jsonschema:"enum=ltr,enum=rtl"`
	HTMLLang  string `json:"htmlLang"`
	Calendar  string `json:"calendar"`
	// Path names the folder in i18n/ that holds its translations.
	Path string `json:"path"`
	// URL and BaseURL tell where it is served. A site with one locale leaves them out.
	URL     string `json:"url,omitempty"`
	BaseURL string `json:"baseUrl,omitempty"`
	// Folder is where it lies in the built site. It ends in a slash, and is absent for the top.
	Folder string `json:"folder,omitempty"`
}

// SharedFiles tells where the files are served that several locales have in common.
type SharedFiles struct {
	// BaseURL is that of the locale that serves them.
	BaseURL string `json:"baseUrl"`
	// Static lists the names at the top of the static folders. It is absent if the locale has copies of its own.
	Static []string `json:"static,omitempty"`
	// WithPages lists those names of Static with which routes of the locale start too.
	WithPages []string `json:"withPages,omitempty"`
}

// OwnLocale returns the locale that the site file describes.
func (s *Site) OwnLocale() Locale {
	for _, locale := range s.Locales {
		if locale.Code == s.Locale {
			return locale
		}
	}
	return s.Locales[0]
}

// AllBlogs lists the site's blogs.
func (s *Site) AllBlogs() []Blog {
	if s.Blogs == nil && s.Blog != nil {
		return []Blog{*s.Blog}
	}
	return s.Blogs
}
