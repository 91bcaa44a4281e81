package compiler_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/octavo-docs/octavo/go/compiler"
)

func onePage(before string, part func(i int) string) func(int) fstest.MapFS {
	return func(n int) fstest.MapFS {
		var text strings.Builder
		text.WriteString(before)
		for i := range n {
			text.WriteString(part(i))
		}
		return fstest.MapFS{"docs/a.md": {Data: []byte(text.String())}}
	}
}

func posts(tags func(i int) string) func(int) fstest.MapFS {
	return func(n int) fstest.MapFS {
		files := fstest.MapFS{}
		for i := range n {
			day := time.Date(2000, 1, 1+i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
			files["blog/"+day+"-post.md"] = &fstest.MapFile{Data: fmt.Appendf(nil, "---\ntags: [%s]\n---\nPost %d.\n\n<!-- truncate -->\n\nMore.", tags(i), i)}
		}
		return files
	}
}

// BenchmarkGrowth reports how many times longer a whole compile takes than that of a tenth of the
// input. Linear growth gives 10.
func BenchmarkGrowth(b *testing.B) {
	for _, shape := range []struct {
		name  string
		count int
		site  func(int) fstest.MapFS
	}{
		{"5MB-page", 50_000, onePage("", func(i int) string {
			return fmt.Sprintf("The tide turned at *buoy %06d*, and the `pilot` took the ship past the **light** and into the harbour.\n\n", i)
		})},
		{"headings", 10_000, onePage("", func(i int) string { return fmt.Sprintf("## Buoy %d\n\n[Back](#buoy-%d)\n\n", i, i/2) })},
		{"links", 10_000, onePage("", func(i int) string { return fmt.Sprintf("[Buoy %d](./a.md?%[1]d)\n", i) })},
		{"broken-links", 10_000, onePage("", func(i int) string { return fmt.Sprintf("[Buoy](./gone-%d.md)\n", i) })},
		{"code-line", 100_000, onePage("```js\n", func(i int) string { return fmt.Sprintf("moor('buoy', %d); ", i%1000) })},
		{"posts", 5000, posts(func(i int) string { return fmt.Sprint("tag", i%10) })},
		{"tags", 1000, posts(func(i int) string { return fmt.Sprint("tag", i, ", tag", i/2) })},
	} {
		b.Run(shape.name, func(b *testing.B) {
			sites, took := []fstest.MapFS{shape.site(shape.count / 10), shape.site(shape.count)}, make([]time.Duration, 2)
			for b.Loop() {
				for i, site := range sites {
					runtime.GC()
					start := time.Now()
					if _, diagnostics := compile(b, site, compiler.Options{}); diagnostics.HasErrors() {
						b.Fatal(describe(diagnostics))
					}
					took[i] += time.Since(start)
				}
			}
			b.ReportMetric(float64(took[1])/float64(took[0]), "times")
		})
	}
}
