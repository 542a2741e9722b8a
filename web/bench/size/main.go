// Command size breaks the engine's weight down by package, or with a package's
// name as its argument, by that package's functions. Each part is gzipped by
// itself, so the parts add up to a little more than the whole.
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: size ENGINE.wasm [PACKAGE]; the engine must be linked without -s")
	}
	module, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	bodies, names, data := readModule(module)
	parts := map[string][]byte{}
	if len(os.Args) == 2 {
		parts["(data and the runtime's tables)"] = data
	}
	for i, body := range bodies {
		// The linker lists imported functions first.
		name := names[len(names)-len(bodies)+i]
		if len(os.Args) == 2 {
			parts[packageOf(name)] = append(parts[packageOf(name)], body...)
		} else if packageOf(name) == os.Args[2] {
			parts[name] = body
		}
	}
	sizes := map[string]int{}
	for name, part := range parts {
		sizes[name] = gzipped(part)
	}
	for _, name := range slices.SortedFunc(maps.Keys(sizes), func(a, b string) int { return cmp.Compare(sizes[b], sizes[a]) }) {
		fmt.Printf("%8d  %s\n", sizes[name], name)
	}
}

// packageOf takes a name such as "sgfplayer_sgf_game.__Cursor_.Back".
func packageOf(function string) string {
	name, _, _ := strings.Cut(strings.NewReplacer("github.com_", "", "honnef.co_", "").Replace(function), ".")
	if !strings.Contains(function, ".") || strings.HasPrefix(name, "internal_runtime") {
		return "runtime"
	}
	return strings.ReplaceAll(name, "_", "/")
}

func gzipped(data []byte) int {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(data) // a buffer takes everything
	_ = w.Close()
	return packed.Len()
}

type reader []byte

func (r *reader) number() int {
	value, length := binary.Uvarint(*r)
	*r = (*r)[length:]
	return int(value)
}

func (r *reader) sized() reader {
	length := r.number()
	content := (*r)[:length]
	*r = (*r)[length:]
	return content
}

func readModule(module []byte) (bodies [][]byte, names []string, data []byte) {
	const customSection, codeSection, dataSection = 0, 10, 11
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
