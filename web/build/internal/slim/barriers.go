package slim

import (
	"bytes"
	"slices"
	"strings"
)

// LinkerFlag has a program wait while the collector marks. On a browser's one thread that
// takes no longer, and Rewrite can then drop the barrier around each write of a pointer.
const LinkerFlag = "-X=runtime.godebugDefault=" + stopsForMarking

const stopsForMarking = "gcstoptheworld=1"

// dropWriteBarriers spares the runtime, whose own goroutines do run during marking.
func (m *module) dropWriteBarriers() {
	expect(bytes.Contains(m.memory, []byte(stopsForMarking)), "it was not linked with "+LinkerFlag)
	var flags []int64
	m.named["runtime.typedmemclr"].graph.visit(func(n *node) {
		if n.op.loads() && n.operands[0].op == opConst32 {
			flags = append(flags, n.operands[0].n+n.n)
		}
	})
	expect(len(flags) == 1, "the flag of the write barrier")
	isFlag := func(n *node) bool {
		return n.op == opLoad32 && n.operands[0].op == opConst32 && n.operands[0].n+n.n == flags[0]
	}
	for f := range m.lifted() {
		if name := f.record.name; strings.HasPrefix(name, "runtime") || strings.HasPrefix(name, "internal/") {
			continue
		}
		for _, b := range f.graph.blocks {
			b.statements = slices.DeleteFunc(b.statements, func(n *node) bool { return n.op == opBrIf && isFlag(n.operands[0]) })
			at := slices.IndexFunc(b.statements, func(n *node) bool {
				return n.op == opBrIf && n.operands[0].op == opEqz32 && isFlag(n.operands[0].operands[0])
			})
			if at >= 0 {
				b.statements, b.next = b.statements[:at], b.statements[at].target
			}
		}
		f.graph.tidy()
	}
}
