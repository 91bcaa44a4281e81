package manifest

// SidebarFile is a whole small sidebar, or one chunk of a large one.
type SidebarFile struct {
	Items SidebarItems `json:"items"`
}

// SidebarRef ties a page to its sidebar.
type SidebarRef struct {
	Name string `json:"name"`
	// Files lists the root of the sidebar, then the chunks that the page shows at first: those
	// that lead to its own row, and open ones nearby, about 100 rows in all.
	Files []string `json:"files"`
	// Unlisted is the row of an unlisted page, which only that page may know of.
	Unlisted *UnlistedRow `json:"unlisted,omitempty"`
}

// UnlistedRow is a row that is added to a sidebar.
type UnlistedRow struct {
	// At holds the number of rows before each category that leads to the row, and then before the row itself.
	At []int `json:"at"`
	// Items holds the one row: a link, or an unlisted category around it.
	Items SidebarItems `json:"items"`
}

// SidebarItem is a row of a sidebar: *SidebarLink, *SidebarCategory, *SidebarHTML or *SidebarChunk.
type SidebarItem interface {
	variant
	isSidebarItem()
}

// SidebarItems is a list of rows.
type SidebarItems []SidebarItem

// UnmarshalJSON decodes each row by its type.
func (s *SidebarItems) UnmarshalJSON(data []byte) (err error) {
	*s, err = decodeVariants(data, []SidebarItem{&SidebarLink{}, &SidebarCategory{}, &SidebarHTML{}, &SidebarChunk{}})
	return err
}

// SidebarLink leads to a doc or any other address.
type SidebarLink struct {
	Type  tag[SidebarLink] `json:"type"`
	Label string           `json:"label"`
	Href  string           `json:"href"`
	Icon  *Icon            `json:"icon,omitempty"`
	Badge *Badge           `json:"badge,omitempty"`
	// Unlisted rows show only while their page is open.
	Unlisted    bool           `json:"unlisted,omitempty"`
	ClassName   string         `json:"className,omitempty"`
	CustomProps map[string]any `json:"customProps,omitempty"`
}

// SidebarCategory is a group of rows.
type SidebarCategory struct {
	Type  tag[SidebarCategory] `json:"type"`
	Label string               `json:"label"`
	// Href is the category's own page, if it has one.
	Href        string         `json:"href,omitempty"`
	Icon        *Icon          `json:"icon,omitempty"`
	Badge       *Badge         `json:"badge,omitempty"`
	Items       SidebarItems   `json:"items"`
	Collapsible bool           `json:"collapsible"`
	Collapsed   bool           `json:"collapsed"`
	ClassName   string         `json:"className,omitempty"`
	CustomProps map[string]any `json:"customProps,omitempty"`
}

// Icon is a small picture beside a label.
type Icon struct {
	// Name is what the author wrote: a name from Lucide, an emoji or the address of an image.
	Name string `json:"name"`
	// HTML draws it.
	HTML string `json:"html"`
}

// Badge is a word or two beside a label.
type Badge struct {
	Text string `json:"text"`
	// Type is "default", or the type of admonition whose colour it has.
	Type string `json:"type"`
}

// SidebarHTML is the author's own markup.
type SidebarHTML struct {
	Type         tag[SidebarHTML] `json:"type"`
	Value        string           `json:"value"`
	DefaultStyle bool             `json:"defaultStyle,omitempty"`
	ClassName    string           `json:"className,omitempty"`
	CustomProps  map[string]any   `json:"customProps,omitempty"`
}

// SidebarChunk stands for a run of rows that another file holds. That file may hold chunks too.
type SidebarChunk struct {
	Type tag[SidebarChunk] `json:"type"`
	// File is the address of a SidebarFile.
	File string `json:"file"`
	// Count is the number of rows in the run, not counting those inside categories.
	Count int `json:"count"`
	// Label and Href are those of the first page in the run, so that a reader without
	// JavaScript can go on from here.
	Label string `json:"label"`
	Href  string `json:"href,omitempty"`
}

func (SidebarLink) variantName() string     { return "link" }
func (SidebarCategory) variantName() string { return "category" }
func (SidebarHTML) variantName() string     { return "html" }
func (SidebarChunk) variantName() string    { return "chunk" }

func (*SidebarLink) isSidebarItem()     {}
func (*SidebarCategory) isSidebarItem() {}
func (*SidebarHTML) isSidebarItem()     {}
func (*SidebarChunk) isSidebarItem()    {}
