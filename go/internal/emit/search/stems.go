package search

import "github.com/blevesearch/snowballstem"

// maxStems bounds the words whose stems a counter remembers from page to page.
const maxStems = 1 << 17

// stemCache spells tokens as terms. Stemming a word takes many times as long as looking it up.
type stemCache struct {
	stemmer stemmer
	env     snowballstem.Env
	words   wordSet
	terms   wordList
}

// appendTerm remembers the term of a word, but not that of an alias, since few of those come again.
func (s *stemCache) appendTerm(terms *wordList, token []byte, isWord bool) {
	if known := s.words.find(token); known >= 0 {
		terms.append(s.terms.at(known))
		return
	}
	text := string(token)
	term := []byte(termOf(s.stemmer.stemOf(text, &s.env), fold(text)))
	terms.append(term)
	if !isWord {
		return
	}
	if s.words.len() == maxStems {
		s.words.reset()
		s.terms.reset()
	}
	s.words.add(token)
	s.terms.append(term)
}
