package outdir

import (
	"context"
	"errors"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
)

// A build that opens the lock just before its holder removes it would lock a file that no other build sees.
func TestOneHolderWhileTheLockComesAndGoes(t *testing.T) {
	work := filepath.Join(t.TempDir(), "work")
	var holders, turns atomic.Int32
	var builds sync.WaitGroup
	for range 3 {
		builds.Go(func() {
			for turns.Load() < 300 && !t.Failed() {
				impatient, giveUp := context.WithCancel(t.Context())
				lock, err := acquire(impatient, work, giveUp)
				if giveUp(); err != nil {
					if !errors.Is(err, context.Canceled) {
						t.Error(err)
					}
					continue
				}
				turns.Add(1)
				if holders.Add(1) > 1 {
					t.Error("two builds hold the lock")
				}
				runtime.Gosched()
				holders.Add(-1)
				releaseAndRemove(lock)
			}
		})
	}
	builds.Wait()
}
