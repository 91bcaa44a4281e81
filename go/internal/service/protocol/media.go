package protocol

import "github.com/octavo-docs/octavo/go/internal/tool/media"

// MediaRequest asks the caller for work that takes an optional package.
type MediaRequest struct {
	Ticket int64     `json:"ticket"`
	Job    media.Job `json:"job"`
}

// MadeParams answer the request with that ticket.
type MadeParams struct {
	Ticket int64        `json:"ticket"`
	Result media.Result `json:"result"`
}
