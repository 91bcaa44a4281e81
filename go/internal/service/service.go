// Package service is the compiler as the `octavo` command sees it: a child process that takes one
// call a line on its standard input, and answers on its standard output.
//
//	-> {"id": 1, "method": "build", "params": {...}}
//	<- {"to": "configured", "data": {...}}                     an event
//	<- {"to": 1, "data": {...}}                                an answer
//	<- {"to": 1, "error": {"message": "...", "status": 2}}     a failure, with its exit status
//
// The first line is the event "hello", with the version. Both sides are always of one release, so the
// protocol may change freely. Package protocol defines it.
package service

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/outdir"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
	"github.com/octavo-docs/octavo/go/internal/tool/release"
)

// maxWaitingCalls is far more than a caller makes at once, so that none holds up a rewritten file behind it.
const maxWaitingCalls = 4096

type call struct {
	ID     int             `json:"id"`
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
}

type message struct {
	To    any      `json:"to"`
	Data  any      `json:"data,omitempty"`
	Error *failure `json:"error,omitempty"`
}

type failure struct {
	Message string `json:"message"`
	Status  int    `json:"status"`
}

type method func(context.Context, json.RawMessage) (any, error)

// emitter sends an event.
type emitter func(event string, data any)

// Run answers calls, one after another, until in ends. That cancels the call in hand, so the
// service does not outlive a parent that was killed.
func Run(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	var mu sync.Mutex
	encoder := json.NewEncoder(out)
	send := func(m message) {
		mu.Lock()
		defer mu.Unlock()
		if encoder.Encode(m) != nil {
			cancel()
		}
	}
	emit := func(event string, data any) { send(message{To: event, Data: data}) }
	emit("hello", protocol.Hello{Version: release.Version})

	rewrites, media := &rewrites{emit: emit}, &mediaJobs{emit: emit}
	build, preview := &build{emit: emit, rewrites: rewrites, media: media}, &preview{rewrites: rewrites, media: media}
	defer func() {
		cancel()
		build.close()
		preview.close()
	}()
	methods := byName(protocol.Methods{
		Build: build.compile, Diagnose: build.diagnose, Scratch: build.scratch, Plan: build.plan, Commit: build.commit,
		Plugins: sitePlugins, Draft: build.draft,
		Preview: preview.start, Refresh: preview.refresh, Read: preview.read,
		Rewritten: rewrites.receive, Made: media.receive,
	})

	calls, ended := make(chan call, maxWaitingCalls), make(chan error, 1)
	go func() {
		defer cancel()
		ended <- readCalls(ctx, in, calls, func(c call) { send(answer(ctx, methods[c.Method], c)) })
	}()
	for {
		select {
		case c := <-calls:
			send(answer(ctx, methods[c.Method], c))
		case <-ctx.Done():
			if len(ended) > 0 {
				return <-ended
			}
			return nil
		}
	}
}

func readCalls(ctx context.Context, in io.Reader, calls chan<- call, answerNow func(call)) error {
	for decoder := json.NewDecoder(in); ; {
		var c call
		if err := decoder.Decode(&c); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return nil
		} else if err != nil {
			return err
		}
		if c.Method == rewrittenMethod || c.Method == madeMethod {
			answerNow(c)
			continue
		}
		select {
		case calls <- c:
		case <-ctx.Done():
			return nil
		}
	}
}

func answer(ctx context.Context, run method, c call) message {
	if run == nil {
		return message{To: c.ID, Error: &failure{fmt.Sprintf("there is no method %q", c.Method), 2}}
	}
	data, err := run(ctx, c.Params)
	if _, refused := errors.AsType[*outdir.RefusedError](err); refused {
		return message{To: c.ID, Error: &failure{err.Error(), 2}}
	} else if err != nil {
		return message{To: c.ID, Error: &failure{err.Error(), 1}}
	}
	return message{To: c.ID, Data: data}
}

// byName wraps each method so that it takes its parameters as JSON.
func byName(methods protocol.Methods) map[string]method {
	named := map[string]method{}
	for field, function := range reflect.ValueOf(methods).Fields() {
		named[field.Tag.Get("json")] = func(ctx context.Context, raw json.RawMessage) (any, error) {
			params := reflect.New(field.Type.In(1))
			if err := json.Unmarshal(raw, params.Interface()); err != nil {
				return nil, err
			}
			results := function.Call([]reflect.Value{reflect.ValueOf(ctx), params.Elem()})
			err, _ := results[1].Interface().(error)
			return results[0].Interface(), err
		}
	}
	return named
}

var errOutOfTurn = errors.New("the call is out of turn")
