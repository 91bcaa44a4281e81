package manifest

// Landing is what opens a landing page, above its body.
type Landing struct {
	// Hero stands in the place of the title.
	Hero     *Hero     `json:"hero,omitempty"`
	Features []Feature `json:"features,omitempty"`
}

// Hero is a large title, with what invites the reader in.
type Hero struct {
	// Title is empty where the page's own serves.
	Title   string       `json:"title,omitempty"`
	Tagline string       `json:"tagline,omitempty"`
	Image   *HeroImage   `json:"image,omitempty"`
	Actions []HeroAction `json:"actions,omitempty"`
}

// HeroImage is the picture of a hero. Its size is in pixels, and absent if it is not known.
type HeroImage struct {
	Src string `json:"src"`
	// SrcDark takes its place in dark mode.
	SrcDark string `json:"srcDark,omitempty"`
	Alt     string `json:"alt,omitempty"`
	Width   int    `json:"width,omitempty"`
	Height  int    `json:"height,omitempty"`
}

// HeroAction is a button of a hero.
type HeroAction struct {
	Label string `json:"label"`
	Href  string `json:"href"`
	Icon  *Icon  `json:"icon,omitempty"`
	// Variant is "primary" or "secondary".
	Variant string `json:"variant"`
}

// Feature is a card of a landing page.
type Feature struct {
	Title       string `json:"title"`
	Description string `json:"description,omitempty"`
	Icon        *Icon  `json:"icon,omitempty"`
	Href        string `json:"href,omitempty"`
}
