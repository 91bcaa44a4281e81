package source

import "fmt"

// The limits of a text file, and of a page with all that it draws in. Memory grows with the number
// of nodes that a parser makes far more than with bytes, and every node needs a mark.
const (
	MaxTextSize = 8 << 20
	maxMarks    = 1_500_000
)

// Size measures text.
type Size struct {
	Bytes int
	// Marks counts line breaks and ASCII punctuation.
	Marks int
}

var isMark = func() (table [256]uint8) {
	for _, c := range "\n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~" {
		table[c] = 1
	}
	return table
}()

// SizeOf measures text.
func SizeOf(text []byte) Size {
	marks := 0
	for _, c := range text {
		marks += int(isMark[c])
	}
	return Size{len(text), marks}
}

// Check returns the limit that a size is past, or nil.
func (s Size) Check() error {
	switch {
	case s.Bytes > MaxTextSize:
		return tooManyBytes(MaxTextSize)
	case s.Marks > maxMarks:
		return &TooLargeError{fmt.Sprint(maxMarks, " line breaks and punctuation marks")}
	}
	return nil
}

// TooLargeError tells that a text is past a limit.
type TooLargeError struct{ Limit string }

func (e *TooLargeError) Error() string { return "is larger than the limit of " + e.Limit }

func tooManyBytes(limit int64) error { return &TooLargeError{fmt.Sprint(limit>>20, " MiB")} }
