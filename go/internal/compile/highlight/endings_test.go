package highlight

import (
	"strings"
	"testing"
)

func TestACommentOnTheLastLine(t *testing.T) {
	for _, c := range []struct{ language, code, want string }{
		{"php", "$a = 1; // if cold, return", "«c // if cold, return»"},
		{"php", "<?php\n$a = 1; # if cold, return", "«c # if cold, return»"},
		{"php", "<?php $a = 1; // if cold, return ?>", "«c // if cold, return »«m ?>»"},
		{"php", "<?php $a = 'http://a'; ?>", "«s 'http://a'»; «m ?>»"},
		{"markdown", "```php\n$a = 1; // if cold, return\n```", "«c // if cold, return»"},
		{"html", "<script>a // if cold, return</script>", "«c // if cold, return»"},
	} {
		if got := render(t, c.language, c.code); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.language, got, c.want)
		}
	}
}

func TestALineEndChangesNoCommentInAnyLanguage(t *testing.T) {
	skipUnderRace(t)
	comments, seen := 0, map[*lexer]bool{nil: true}
	for name, l := range languages().byName {
		if seen[l] {
			continue
		}
		seen[l] = true
		for _, opener := range strings.Fields(`// # -- ; % ! ' "`) {
			code := "a = 1\n" + opener + " if cold, return"
			bare, _ := Append(nil, name, code)
			ended, _ := Append(nil, name, code+"\n")
			if strings.Contains(string(ended), `"tc">`+opener+" if cold, return<") {
				if comments++; string(bare)+"\n" != string(ended) {
					t.Errorf("%s: %s, but with a line end %s", name, bare, ended)
				}
			}
		}
	}
	if comments < 100 {
		t.Errorf("only %d comments were compared", comments)
	}
}

func TestHCL(t *testing.T) {
	const code = "a = 1 // one\nb = <<-EOT\n  if cold\n  EOT\nc = true"
	got := render(t, "hcl", code)
	if got != render(t, "terraform", code) || !strings.Contains(got, "«c  // one»") || !strings.Contains(got, "«s   if cold»") {
		t.Error(got)
	}
}
