package manifest

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// variant is a member of a union: a Page, a Node or a SidebarItem.
type variant interface {
	variantName() string
}

// tag is the field that tells the members of a union apart in JSON. It holds nothing, so it
// never needs setting.
type tag[T variant] struct{}

func (tag[T]) MarshalText() ([]byte, error) {
	var member T
	return []byte(member.variantName()), nil
}

func (*tag[T]) UnmarshalText([]byte) error { return nil }

// decodeVariant decodes data as the member of a union that has this name.
func decodeVariant[U variant](data []byte, name string, members []U) (U, error) {
	var none U
	for _, member := range members {
		if member.variantName() == name {
			value := reflect.New(reflect.TypeOf(member).Elem()).Interface()
			return value.(U), json.Unmarshal(data, value)
		}
	}
	return none, fmt.Errorf("unknown %s %q", reflect.TypeFor[U]().Name(), name)
}

func decodeVariants[U variant](data []byte, members []U) ([]U, error) {
	var items []json.RawMessage
	if err := json.Unmarshal(data, &items); err != nil {
		return nil, err
	}
	values := make([]U, len(items))
	for i, item := range items {
		var head struct{ Type string }
		if err := json.Unmarshal(item, &head); err != nil {
			return nil, err
		}
		value, err := decodeVariant(item, head.Type, members)
		if err != nil {
			return nil, err
		}
		values[i] = value
	}
	return values, nil
}
