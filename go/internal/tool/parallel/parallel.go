// Package parallel spreads a loop over goroutines.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Workers tells on how many goroutines a loop may run: as many as are asked for, or one a core if that is 0.
func Workers(asked int) int {
	if asked <= 0 {
		return runtime.GOMAXPROCS(0)
	}
	return asked
}

// SpareCore leaves one core, if there are several, to other processes until takeBack is called.
func SpareCore() (takeBack func()) {
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(max(1, cores-1))
	return sync.OnceFunc(func() { runtime.GOMAXPROCS(cores) })
}

// For calls work for each i below n, on at most workers goroutines. If workers is 0, there is one a core, also for a
// core that is taken back meanwhile. Results stay in order when work writes to the i-th element of a slice. It stops
// early, with the context's error, once the context is done.
func For(ctx context.Context, n, workers int, work func(i int)) error {
	var next atomic.Int64
	take := func() (int, bool) {
		i := int(next.Add(1)) - 1
		return i, i < n && ctx.Err() == nil
	}
	var group sync.WaitGroup
	running := 1
	for i, ok := take(); ok; i, ok = take() {
		for ; running < min(Workers(workers), n-i); running++ {
			group.Go(func() {
				for i, ok := take(); ok; i, ok = take() {
					work(i)
				}
			})
		}
		work(i)
	}
	group.Wait()
	return ctx.Err()
}

// Try is For with work that can fail. It stops early then, and returns the error of the lowest i that fails.
func Try(ctx context.Context, n, workers int, work func(i int) error) error {
	failures := make([]error, n)
	var failedAt atomic.Int64
	failedAt.Store(int64(n))
	err := For(ctx, n, workers, func(i int) {
		if int64(i) > failedAt.Load() {
			return
		}
		if failures[i] = work(i); failures[i] != nil {
			failedAt.Store(int64(i))
		}
	})
	return cmp.Or(cmp.Or(failures...), err)
}
