package search

import (
	"bytes"
	"hash/maphash"
	"slices"
)

var seed = maphash.MakeSeed()

// wordList holds words by number, in memory that the garbage collector need not scan.
type wordList struct {
	text []byte
	ends []uint32
}

func (l *wordList) len() int { return len(l.ends) }

func (l *wordList) append(word []byte) {
	l.text = append(withRoom(l.text, len(word)), word...)
	l.ends = append(withRoom(l.ends, 1), uint32(len(l.text)))
}

// withRoom doubles a slice that is too full for n more elements. Append adds only a quarter, which makes much garbage.
func withRoom[E any](s []E, n int) []E {
	if len(s)+n <= cap(s) {
		return s
	}
	return slices.Grow(s, len(s)+n)
}

func (l *wordList) at(number int) []byte {
	if number == 0 {
		return l.text[:l.ends[0]]
	}
	return l.text[l.ends[number-1]:l.ends[number]]
}

func (l *wordList) reset() { l.text, l.ends = l.text[:0], l.ends[:0] }

// wordSet numbers distinct words from 0. Unlike a map, it allocates nothing for a word, and keeps its memory when it is reset.
type wordSet struct {
	wordList
	// slots is a hash table that is at most half full. Its length is a power of 2.
	slots []wordSlot
}

// wordSlot is empty if it has no number.
type wordSlot struct{ hash, numberPlusOne uint32 }

// slotOf returns the slot that holds a word, or else the one that would.
func (s *wordSet) slotOf(word []byte) *wordSlot {
	if 2*s.len() >= len(s.slots) {
		s.grow()
	}
	hash, mask := uint32(maphash.Bytes(seed, word)), uint32(len(s.slots)-1)
	for at := hash; ; at++ {
		slot := &s.slots[at&mask]
		if slot.numberPlusOne == 0 {
			slot.hash = hash
			return slot
		}
		if slot.hash == hash && bytes.Equal(s.at(int(slot.numberPlusOne-1)), word) {
			return slot
		}
	}
}

// find returns -1 for a word that the set lacks.
func (s *wordSet) find(word []byte) int { return int(s.slotOf(word).numberPlusOne) - 1 }

func (s *wordSet) add(word []byte) (number int, isNew bool) {
	slot := s.slotOf(word)
	if isNew = slot.numberPlusOne == 0; isNew {
		s.append(word)
		slot.numberPlusOne = uint32(s.len())
	}
	return int(slot.numberPlusOne - 1), isNew
}

func (s *wordSet) grow() {
	old := s.slots
	s.slots = make([]wordSlot, max(64, 2*len(old)))
	mask := uint32(len(s.slots) - 1)
	for _, slot := range old {
		if slot.numberPlusOne == 0 {
			continue
		}
		at := slot.hash
		for s.slots[at&mask].numberPlusOne != 0 {
			at++
		}
		s.slots[at&mask] = slot
	}
}

// reset takes time in proportion to the words that the set holds, however many it once held.
func (s *wordSet) reset() {
	if len(s.slots) > 16*max(s.len(), 256) {
		s.slots = nil
	}
	clear(s.slots)
	s.wordList.reset()
}
