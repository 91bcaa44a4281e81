package service

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
)

// rewrittenMethod is answered out of turn, since the call in hand waits for it.
const rewrittenMethod = "rewritten"

// rewrites has the caller run remark and rehype plugins.
type rewrites struct {
	emit    emitter
	tickets atomic.Int64
	// waiting holds a chan unified.Rewrite for each ticket.
	waiting sync.Map
}

func (r *rewrites) runner(ctx context.Context, siteDir string) *unified.Runner {
	return &unified.Runner{SiteDir: siteDir, Run: func(job unified.RewriteJob) unified.Rewrite {
		ticket, answer := r.tickets.Add(1), make(chan unified.Rewrite, 1)
		r.waiting.Store(ticket, answer)
		r.emit("rewrite", protocol.RewriteRequest{Ticket: ticket, Job: job})
		select {
		case rewrite := <-answer:
			return rewrite
		case <-ctx.Done():
			return unified.Rewrite{Halts: true, Messages: []unified.PluginMessage{{Fatal: true, File: job.Name, Message: ctx.Err().Error()}}}
		}
	}}
}

func (r *rewrites) receive(_ context.Context, p protocol.RewrittenParams) (protocol.None, error) {
	answer, ok := r.waiting.LoadAndDelete(p.Ticket)
	if !ok {
		return protocol.None{}, errOutOfTurn
	}
	answer.(chan unified.Rewrite) <- p.Rewrite
	return protocol.None{}, nil
}
