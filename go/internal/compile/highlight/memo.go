package highlight

import "sync"

// Func gives what Append does.
type Func func(dst []byte, language, code string) ([]byte, error)

// Memo holds the HTML of blocks that will come again, as those of a page do in its translations. The zero value is
// ready, and safe for concurrent use.
type Memo struct {
	html sync.Map // of a source to a string
}

type source struct{ language, code string }

// Keep is Reuse, and adds the block to the memo.
func (m *Memo) Keep(dst []byte, language, code string) ([]byte, error) {
	result, err := m.Reuse(dst, language, code)
	if err == nil {
		m.html.Store(source{language, code}, string(result[len(dst):]))
	}
	return result, err
}

// Reuse is a Func that takes the block from the memo, if it is there.
func (m *Memo) Reuse(dst []byte, language, code string) ([]byte, error) {
	if html, ok := m.html.Load(source{language, code}); ok {
		return append(dst, html.(string)...), nil
	}
	return Append(dst, language, code)
}
