// Package memory tunes the garbage collector of the octavoc process.
package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// softLimit is where the collector starts to trade processor time for memory.
const softLimit = 600 << 20

// Tune lets a small heap grow freely, since a compile keeps most of what it allocates, and holds a
// large one close to what is in use. It gives way to Go's own environment variables.
func Tune() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(150)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		followHeap(struct{}{})
	}
}

// followHeap runs after each collection. A fixed limit would make a site that needs more collect without end.
func followHeap(struct{}) {
	debug.SetMemoryLimit(max(softLimit, read("/gc/heap/live:bytes")*7/5))
	runtime.AddCleanup(new(*int), followHeap, struct{}{})
}

// IsLarge reports whether the process has taken enough memory to be worth giving back.
func IsLarge() bool { return read("/memory/classes/total:bytes") > softLimit/2 }

func read(metric string) int64 {
	samples := []metrics.Sample{{Name: metric}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64())
}
