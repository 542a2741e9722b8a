package main

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	rendering "github.com/yuin/goldmark/renderer/html"
)

func embedded(t *testing.T, text string, flags ...string) string {
	t.Helper()
	stdout, stderr, status := sgfplayer(t, append([]string{"embed", saved(t, "game.sgf", text)}, flags...)...)
	if status != 0 {
		t.Fatalf("%q: status %d, %s", flags, status, stderr)
	}
	return stdout
}

func attributeOf(snippet, name string) string {
	opening, _, _ := strings.Cut(snippet, "\n")
	_, value, _ := strings.Cut(opening, " "+name+`="`)
	value, _, _ = strings.Cut(value, `"`)
	return html.UnescapeString(value)
}

func TestEmbedSurvivesMarkdown(t *testing.T) {
	markdown := goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Typographer), goldmark.WithRendererOptions(rendering.WithUnsafe()))
	for _, words := range []string{
		"One\n\n\nTwo\r\n\r\n    indented", "</script></sgf-player></style><!--", `"quoted" and 'quoted' -- &amp;`,
		"# Title\n\n*a* __b__ `c` [d\\](e)\n\n```\n- f", "{{< shortcode >}} {% tag %}", "碁",
	} {
		text := "(;SZ[9]GN[" + words + "]C[" + words + "]LB[ee:" + words + "];B[aa])"
		for _, flags := range [][]string{nil, {"--no-style"}, {"--mode", "figures", "--theme", "book"}} {
			snippet := embedded(t, text, flags...)
			var page strings.Builder
			if err := markdown.Convert([]byte("Before\n\n"+snippet+"\n*After*\n"), &page); err != nil {
				t.Fatal(err)
			}
			if page.String() != "<p>Before</p>\n"+snippet+"<p><em>After</em></p>\n" {
				t.Errorf("%q became %s", words, &page)
			}
			if strings.Count(snippet, "</sgf-player>") != 1 || regexp.MustCompile(`</script|<!--|\{\{|\{%`).MatchString(snippet) {
				t.Errorf("%q became markup: %s", words, snippet)
			}
			want, _, _ := sgfplayer(t, "inspect", saved(t, "game.sgf", text))
			got, _, _ := sgfplayer(t, "inspect", saved(t, "held.sgf", attributeOf(snippet, "record")))
			if got != want || got == "" {
				t.Errorf("%q is held as %s", words, attributeOf(snippet, "record"))
			}
		}
	}
}

func TestSnippetsDoNotClash(t *testing.T) {
	seen := map[string]bool{}
	for _, snippet := range []string{
		embedded(t, twoFigures, "--at", "2"), embedded(t, twoFigures, "--at", "3"),
		embedded(t, twoFigures, "--at", "2", "--theme", "dark"), embedded(t, "(;B[aa];W[bb])", "--at", "2"),
	} {
		for _, id := range regexp.MustCompile(` id="(.*?)"`).FindAllStringSubmatch(snippet, -1) {
			if seen[id[1]] {
				t.Errorf("the id %s is repeated", id[1])
			}
			seen[id[1]] = true
		}
		for _, use := range regexp.MustCompile(`url\(#(.*?)\)`).FindAllStringSubmatch(snippet, -1) {
			if !strings.Contains(snippet, ` id="`+use[1]+`"`) {
				t.Errorf("%s is not in its snippet", use[1])
			}
		}
	}
	if len(seen) == 0 {
		t.Error("there are no ids")
	}
}

func TestEmbedAttributes(t *testing.T) {
	const set = "(;SZ[9]GN[One];B[aa])(;SZ[9]GN[Two];B[bb];W[cc])"
	for _, row := range [][3]string{
		{"--id game1", "id", "game1"},
		{"--mode diagram --numbers 1-1", "at", "1"},
		{"--numbers 1-1", "at", ""},
		{"--game 2", "game", ""},
		{"--game 2 --src a.sgf?b&c", "game", "2"},
		{"--src a.sgf?b&c", "src", "a.sgf?b&c"},
		{"--src a.sgf", "record", ""},
	} {
		if got := attributeOf(embedded(t, set, strings.Fields(row[0])...), row[1]); got != row[2] {
			t.Errorf("%s: %s is %q, want %q", row[0], row[1], got, row[2])
		}
	}
	if all, one := embedded(t, set), embedded(t, set, "--game", "2"); !strings.Contains(all, "GN[Two]") || strings.Contains(one, "GN[One]") {
		t.Error("a collection is not held whole, or a chosen game not alone")
	}
	if bare := embedded(t, set, "--no-style"); strings.Contains(bare, "style") {
		t.Errorf("--no-style prints %s", bare)
	}
}
