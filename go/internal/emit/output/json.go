package output

import (
	"bytes"
	"encoding/json"
)

// JSON encodes a value as the files of a manifest are encoded: on one line, with markup left as it is.
func JSON(value any) ([]byte, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return encoded.Bytes(), err
}
