package service

import (
	"context"
	"sync"
	"sync/atomic"
)

// tickets pairs the jobs that the caller is sent with its answers.
type tickets[Answer any] struct {
	last atomic.Int64
	// waiting holds a chan Answer for each ticket.
	waiting sync.Map
}

// await has send pass on a new ticket, and waits for the answer to it.
func (t *tickets[Answer]) await(ctx context.Context, send func(ticket int64)) (none Answer, _ error) {
	ticket, answer := t.last.Add(1), make(chan Answer, 1)
	t.waiting.Store(ticket, answer)
	send(ticket)
	select {
	case given := <-answer:
		return given, nil
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (t *tickets[Answer]) redeem(ticket int64, given Answer) error {
	answer, ok := t.waiting.LoadAndDelete(ticket)
	if !ok {
		return errOutOfTurn
	}
	answer.(chan Answer) <- given
	return nil
}
