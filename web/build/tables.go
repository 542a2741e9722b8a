package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
)

// The runtime's table of functions is private to each Go release. These offsets
// are those of pcHeader and _func in the runtime of tablesVersion; check them
// there before raising it.
const (
	tablesVersion = "go1.26."
	tablesMagic   = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerCount, headerNames, headerUnits, headerValues, headerFunctions = 8, 32, 40, 56, 64

	funcName, funcStack, funcFile, funcLine, funcTableCount = 4, 16, 20, 24, 28
	funcUnit, funcStartLine, funcID, funcTables             = 32, 36, 40, 44

	wrapperID = 23 // abi.FuncIDWrapper

	// Asynchronous preemption does not exist in WebAssembly, and live arguments
	// only decorate a stack trace.
	unsafePointTable, liveArgumentsTable = 0, 3
)

// findTables returns the address of the tables, which follow the constants.
func findTables(memory []byte) int {
	start := bytes.Index(memory, []byte(tablesMagic))
	if start < 0 {
		check(errors.New("the engine's table of functions was not found"))
	}
	return start
}

// dropUnusedBuckets clears most of a megabyte. The index for finding a function
// has 16 buckets for each, but in WebAssembly the runtime reads only the first.
func dropUnusedBuckets(memory []byte, tables int) {
	const bucket, perFunction, indexField = 20, 16, 152 // of findfuncbucket and moduledata
	number := func(at int) int { return int(binary.LittleEndian.Uint64(memory[at:])) }
	// The module's record begins with pointers to the header and to the names.
	pointers := binary.LittleEndian.AppendUint64(nil, uint64(tables))
	record := bytes.Index(memory, binary.LittleEndian.AppendUint64(pointers, uint64(tables+number(tables+headerNames))))
	if record < 0 {
		check(errors.New("the engine's module record was not found"))
	}
	for i := range number(tables+headerCount) - 1 {
		buckets := memory[number(record+indexField)+i*perFunction*bucket:][:perFunction*bucket]
		if binary.LittleEndian.Uint32(buckets) != uint32(i) {
			check(errors.New("the engine's index of functions is not as expected"))
		}
		clear(buckets[bucket:])
	}
}

// dropTracebackTables removes the function names, file names and line numbers,
// which serve only to print a stack trace. What the collector, stack growth and
// recover need is kept. The tables stay where they are, and end in zeros.
func dropTracebackTables(header []byte) {
	offset := func(field int) int { return int(binary.LittleEndian.Uint64(header[field:])) }
	names := newPool(header[offset(headerNames):offset(headerUnits)])
	values := newPool(header[offset(headerValues):offset(headerFunctions)])
	clear(header[offset(headerUnits):offset(headerValues)])

	functions := header[offset(headerFunctions):]
	for i := range offset(headerCount) {
		f := functions[binary.LittleEndian.Uint32(functions[8*i+4:]):]
		get := func(field int) uint32 { return binary.LittleEndian.Uint32(f[field:]) }
		set := func(field int, value uint32) { binary.LittleEndian.PutUint32(f[field:], value) }

		name, _, _ := bytes.Cut(names.old[get(funcName):], []byte{0})
		set(funcName, names.add(neededName(string(name), f[funcID] == wrapperID)+"\x00"))
		for _, field := range []int{funcFile, funcLine, funcUnit, funcStartLine} {
			set(field, 0)
		}
		keep := func(field int) {
			if get(field) != 0 {
				set(field, values.add(valueTable(values.old[get(field):])))
			}
		}
		keep(funcStack)
		for table := range int(get(funcTableCount)) {
			if table == unsafePointTable || table == liveArgumentsTable {
				set(funcTables+4*table, 0)
			}
			keep(funcTables + 4*table)
		}
	}
}

// neededName returns as much of a function's name as the runtime acts on. It
// knows its own goroutines and reflect's stubs by name, and parses a wrapper's
// name to report a nil receiver.
func neededName(name string, wrapper bool) string {
	switch {
	case name == "reflect.makeFuncStub" || name == "reflect.methodValueCall":
		return name
	case wrapper && strings.Contains(name, ".(*"):
		return "main.(*value).method"
	case strings.HasPrefix(name, "runtime."):
		return "runtime.function"
	}
	return "main.function"
}

// valueTable returns the table at the start of data: pairs of numbers, up to a
// zero that is not the first.
func valueTable(data reader) string {
	r := data
	for first := true; r.number() != 0 || first; first = false {
		r.number()
	}
	return string(data[:len(data)-len(r)])
}

// A pool refills an area from its start with the items that are still wanted.
type pool struct {
	old, area []byte
	used      int
	places    map[string]uint32
}

func newPool(area []byte) *pool {
	old := bytes.Clone(area)
	clear(area)
	return &pool{old: old, area: area, used: 1, places: map[string]uint32{}} // offset 0 means none
}

func (p *pool) add(item string) uint32 {
	if _, known := p.places[item]; !known {
		p.places[item] = uint32(p.used)
		p.used += copy(p.area[p.used:], item)
	}
	return p.places[item]
}
