package manifest

// MessagesDir holds a locale's Messages, named by their content. Beside the .json file, one that ends in .js
// assigns the same to self.octavoMessages.
const MessagesDir = "messages"

// Messages are the texts of the interface in one language, and those of the site's own code.
type Messages struct {
	// Locale is the language tag whose plural rules apply.
	Locale string `json:"locale"`
	// Texts are keyed by id. One that is absent is shown as the code has it.
	Texts map[string]string `json:"texts"`
}
