package parallel_test

import (
	"runtime"
	"sync"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

func TestALoopTakesUpACoreThatIsTakenBack(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	takeBack := parallel.SpareCore()
	if got := parallel.Workers(0); got != 1 {
		t.Fatalf("%d cores are left of 2", got)
	}
	// The last two wait for each other, which one goroutine would do for ever.
	var both sync.WaitGroup
	both.Add(2)
	if err := parallel.For(t.Context(), 3, 0, func(i int) {
		if i == 0 {
			takeBack()
			return
		}
		both.Done()
		both.Wait()
	}); err != nil {
		t.Fatal(err)
	}
}
