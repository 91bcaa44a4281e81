package service

import (
	"context"

	"github.com/octavo-docs/octavo/go/internal/service/protocol"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
)

// madeMethod is answered out of turn, since the call in hand may wait for it.
const madeMethod = "made"

// mediaJobs has the caller typeset formulas and make images.
type mediaJobs struct {
	emit    emitter
	tickets tickets[media.Result]
}

func (m *mediaJobs) runner(ctx context.Context, siteDir string) media.Runner {
	return func(job media.Job) media.Result {
		job.SiteDir = siteDir
		result, err := m.tickets.await(ctx, func(ticket int64) { m.emit("media", protocol.MediaRequest{Ticket: ticket, Job: job}) })
		if err != nil {
			result.Error = err.Error()
		}
		return result
	}
}

func (m *mediaJobs) receive(_ context.Context, p protocol.MadeParams) (protocol.None, error) {
	return protocol.None{}, m.tickets.redeem(p.Ticket, p.Result)
}
