package protocol

import "github.com/octavo-docs/octavo/go/internal/compile/unified"

// RewriteRequest asks the caller to run remark and rehype plugins on a file.
type RewriteRequest struct {
	Ticket int64              `json:"ticket"`
	Job    unified.RewriteJob `json:"job"`
}

// RewrittenParams answer the request with that ticket.
type RewrittenParams struct {
	Ticket  int64           `json:"ticket"`
	Rewrite unified.Rewrite `json:"rewrite"`
}
