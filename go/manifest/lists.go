package manifest

// ListsDir is the folder of the ListFiles.
const ListsDir = "lists"

// ListFile is the whole of a long list that many pages show. Each of them holds its start, and this file's address.
type ListFile struct {
	Posts      []PostEntry       `json:"posts,omitempty"`
	Cards      []Card            `json:"cards,omitempty"`
	Alternates map[string]string `json:"alternates,omitempty"`
}
