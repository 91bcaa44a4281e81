package memory

import "testing"

func TestHowFarAHeapMayGrow(t *testing.T) {
	for liveMiB, want := range map[int64]int{0: 150, 100: 150, 320: 50, 480: 35, 700: 35, 2400: 80} {
		if got := percentFor(liveMiB << 20); got != want {
			t.Errorf("%d MiB may grow by %d%%, want %d%%", liveMiB, got, want)
		}
	}
}
