package emit

import (
	"strings"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// No input is known to cause such a panic, so no site can test this.
func TestAPanicWhileAFileIsMadeNamesItsSource(t *testing.T) {
	_, err := lazyFile("a.json", "docs/a.md", output.Key{}, func() ([]byte, error) { panic("broken") }).Bytes()
	if err == nil || !strings.Contains(err.Error(), "docs/a.md") || !strings.Contains(err.Error(), "broken") {
		t.Errorf("got %v", err)
	}
}
