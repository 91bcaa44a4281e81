package service

import (
	"context"

	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
)

// rewrittenMethod is answered out of turn, since the call in hand waits for it.
const rewrittenMethod = "rewritten"

// rewrites has the caller run remark and rehype plugins.
type rewrites struct {
	emit    emitter
	tickets tickets[unified.Rewrite]
}

func (r *rewrites) runner(ctx context.Context, siteDir string) *unified.Runner {
	return &unified.Runner{SiteDir: siteDir, Run: func(job unified.RewriteJob) unified.Rewrite {
		rewrite, err := r.tickets.await(ctx, func(ticket int64) { r.emit("rewrite", protocol.RewriteRequest{Ticket: ticket, Job: job}) })
		if err != nil {
			return unified.Rewrite{Halts: true, Messages: []unified.PluginMessage{{Fatal: true, File: job.Name, Message: err.Error()}}}
		}
		return rewrite
	}}
}

func (r *rewrites) receive(_ context.Context, p protocol.RewrittenParams) (protocol.None, error) {
	return protocol.None{}, r.tickets.redeem(p.Ticket, p.Rewrite)
}
