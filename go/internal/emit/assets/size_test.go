package assets

import "testing"

func TestSVGSizes(t *testing.T) {
	for attributes, want := range map[string][2]int{
		`width="1em" height="1em" viewBox="0 0 512 512"`: {16, 16},
		`height="1.5em" viewBox="0 0 640 320"`:           {48, 24},
		`width="2em" height="1em" font-size="20"`:        {40, 20},
		`width="2rem" height="2pc"`:                      {32, 32},
		`width=" 30PX " height="1e1"`:                    {30, 10},
		`width="30" height="20" xmlns:a="a" a:width="9"`: {30, 20},
		`width="100%" viewBox="0,0,30,20"`:               {30, 20},
		`width="100%" height="100%"`:                     {0, 0},
	} {
		if width, height := imageSize("a.svg", []byte("<svg "+attributes+"/>")); [2]int{width, height} != want {
			t.Errorf("%s: %d by %d, want %d", attributes, width, height, want)
		}
	}
}
