package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"strings"
)

// A module is the linked engine.
type module struct {
	code         []byte
	constantsEnd int // see web/element/build.d.ts
}

// slim rewrites the engine's data section so that it compresses better. It
// changes no code.
func slim(engine []byte, goVersion string) (result module) {
	slimmed := bytes.Clone(engine[:8])
	for r := reader(engine[8:]); len(r) > 0; {
		id := r.number()
		content := r.sized()
		if id == dataSection {
			memory := readMemory(content)
			if !strings.HasPrefix(goVersion, tablesVersion) {
				fmt.Fprintf(os.Stderr, "build: the engine will be larger and slower, because it is tuned only under %sx\n", tablesVersion)
			} else {
				result.constantsEnd = findTables(memory)
				dropUnusedBuckets(memory, result.constantsEnd)
			}
			if result.constantsEnd > 0 && !debugging {
				dropTracebackTables(memory[result.constantsEnd:])
			}
			content = writeMemory(memory)
		}
		slimmed = append(binary.AppendUvarint(append(slimmed, byte(id)), uint64(len(content))), content...)
	}
	result.code = slimmed
	return result
}

const customSection, codeSection, dataSection = 0, 10, 11

type reader []byte

// number reads a LEB128 number. Signed ones are never negative here.
func (r *reader) number() int {
	value, length := binary.Uvarint(*r)
	*r = (*r)[length:]
	return int(value)
}

func (r *reader) take(length int) []byte {
	content := (*r)[:length]
	*r = (*r)[length:]
	return content
}

func (r *reader) sized() reader { return r.take(r.number()) }

// A segment is: memory 0, "i32.const" address "end", then its bytes.
const opConst, opEnd = 0x41, 0x0B

func readMemory(section reader) (memory []byte) {
	for range section.number() {
		if !bytes.Equal(section.take(2), []byte{0, opConst}) {
			check(errors.New("the engine has a data segment of an unknown kind"))
		}
		address := section.number()
		section.take(1)
		data := section.sized()
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return memory
}

// writeMemory leaves out only long runs of zeros. The linker leaves out every
// short one, and the addresses of its 50,000 segments do not compress.
func writeMemory(memory []byte) []byte {
	gap := make([]byte, 256)
	var segments []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, _, _ := bytes.Cut(rest, gap)
		address := len(memory) - len(rest)
		segments = append(segments, 0, opConst)
		for ; address >= 0x40; address >>= 7 {
			segments = append(segments, byte(address)|0x80)
		}
		segments = append(binary.AppendUvarint(append(segments, byte(address), opEnd), uint64(len(data))), data...)
		rest = bytes.TrimLeft(rest[len(data):], "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), segments...)
}
