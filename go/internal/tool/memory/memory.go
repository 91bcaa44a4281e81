// Package memory tunes the garbage collector of the octavoc process.
package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// softLimit is the size of heap from which the collector trades processor time for memory.
const softLimit = 480 << 20

// Tune lets a small heap grow freely, since a compile keeps most of what it allocates, and holds a
// large one close to what is in use. It gives way to Go's own GOGC.
func Tune() {
	if os.Getenv("GOGC") == "" {
		followHeap(struct{}{})
	}
}

// followHeap runs after each collection. Go's memory limit would not do: it counts the gaps that freed pages leave
// between those that are kept, and then collects without end.
func followHeap(struct{}) {
	debug.SetGCPercent(percentFor(read("/gc/heap/live:bytes")))
	runtime.AddCleanup(new(*int), followHeap, struct{}{})
}

// percentFor tells how far a heap may grow before the next collection.
func percentFor(live int64) int {
	const least, most = 35, 150
	// A heap of gigabytes is that of very many pages. It is slow to scan, and so gets more room again.
	room := max(softLimit-live, live-softLimit)
	return int(min(max(room*100/max(live, 1), least), most))
}

// IsLarge reports whether the process has taken enough memory to be worth giving back.
func IsLarge() bool { return read("/memory/classes/total:bytes") > softLimit/2 }

func read(metric string) int64 {
	samples := []metrics.Sample{{Name: metric}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64())
}
