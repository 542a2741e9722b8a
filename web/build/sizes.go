package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// printSizes breaks the engine's weight down by package. Each part is gzipped by
// itself, so the parts add up to a little more than the whole.
func printSizes() {
	bodies, names, data := readModule(compileEngine(true).code)
	parts := map[string][]byte{"(data: types, tables, styles and words)": data}
	for i, body := range bodies {
		// The linker lists imported functions first.
		name := packageOf(names[len(names)-len(bodies)+i])
		parts[name] = append(parts[name], body...)
	}
	sizes := map[string]int{}
	for name, part := range parts {
		size := len(gzipped(part))
		if size < 4000 {
			name = "(smaller packages)"
		}
		sizes[name] += size
	}
	for _, name := range slices.SortedFunc(maps.Keys(sizes), func(a, b string) int { return cmp.Compare(sizes[b], sizes[a]) }) {
		fmt.Printf("%5d KB  %s\n", sizes[name]/1000, name)
	}
}

// packageOf takes a name such as "sgfplayer_sgf_game.__Cursor_.Back".
func packageOf(function string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(function, "github.com_"), ".")
	if !strings.Contains(function, ".") || strings.HasPrefix(name, "internal_runtime") {
		return "runtime"
	}
	return strings.ReplaceAll(name, "_", "/")
}

func readModule(module []byte) (bodies [][]byte, names []string, data []byte) {
	for r := reader(module[8:]); len(r) > 0; {
		switch id, section := r.number(), r.sized(); {
		case id == codeSection:
			for range section.number() {
				bodies = append(bodies, section.sized())
			}
		case id == dataSection:
			data = section
		case id == customSection && string(section.sized()) == "name":
			section.number()
			functions := section.sized()
			for range functions.number() {
				functions.number()
				names = append(names, string(functions.sized()))
			}
		}
	}
	return bodies, names, data
}
