package code

import (
	"bytes"
	"strconv"

	"github.com/octavo-docs/octavo/go/internal/compile/highlight"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
)

// Block is a code block, ready to be shown.
type Block struct {
	Meta
	// Text is the code without magic comments.
	Text   string
	marked []bool
}

// NewBlock prepares text, which has no final line break.
func NewBlock(meta Meta, text string) Block {
	block := Block{Meta: meta}
	block.Text, block.marked = markLines(text, meta)
	return block
}

// AppendFigure appends the whole markup of the block. An error is that of highlight.Append, and the
// markup is complete all the same.
func (b Block) AppendFigure(dst []byte) ([]byte, error) {
	dst = append(dst, `<figure class="oc-code"`...)
	if b.Language != "" {
		dst = append(dst, ` data-language="`+dom.Escape(b.Language)+`"`...)
	}
	if b.Numbered {
		dst = append(dst, ` data-numbered=""`...)
	}
	if b.Numbered && b.FirstLine != 1 {
		dst = append(dst, ` style="--oc-first-line:`+strconv.Itoa(b.FirstLine)+`"`...)
	}
	dst = append(dst, '>')
	if b.Title != "" {
		dst = append(dst, "<figcaption>"+dom.Escape(b.Title)+"</figcaption>"...)
	}
	dst, err := b.AppendCode(append(dst, `<pre tabindex="0"><code>`...))
	return append(dst, "</code></pre></figure>"...), err
}

// AppendCode appends the inside of the block's code element.
func (b Block) AppendCode(dst []byte) ([]byte, error) {
	if b.marked == nil && !b.Numbered {
		return highlight.Append(dst, b.Language, b.Text)
	}
	html, err := highlight.Append(nil, b.Language, b.Text)
	for i, line := range bytes.Split(html, []byte("\n")) {
		if i < len(b.marked) && b.marked[i] {
			dst = append(dst, `<span class="oc-line oc-marked">`...)
		} else {
			dst = append(dst, `<span class="oc-line">`...)
		}
		dst = append(append(dst, line...), "\n</span>"...)
	}
	return dst, err
}
