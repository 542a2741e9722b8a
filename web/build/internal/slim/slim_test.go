package slim

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func output(t *testing.T, environment []string, name string, args ...string) string {
	t.Helper()
	var errors bytes.Buffer
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), environment...), &errors
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s\n%s", name, err, out, &errors)
	}
	return string(out)
}

func TestRewrittenProgramDoesTheSame(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil || !strings.HasPrefix(runtime.Version(), GoVersion) {
		t.Skipf("needs Node.js and %sx", GoVersion)
	}
	runner := filepath.Join(strings.TrimSpace(output(t, nil, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
	path := filepath.Join(t.TempDir(), "trial.wasm")
	output(t, []string{"GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=nogreenteagc"}, "go", "build", "-ldflags=-s -w "+LinkerFlag, "-o", path, "./testdata/trial")
	want := output(t, nil, "node", runner, path)
	if !strings.HasSuffix(want, "done\n") {
		t.Fatalf("as linked, the program printed:\n%s", want)
	}
	linked, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	program, err := Rewrite(linked)
	if err != nil {
		t.Fatal(err)
	}
	if len(program.Module) > len(linked)*2/3 {
		t.Errorf("%d bytes became %d", len(linked), len(program.Module))
	}
	if err := os.WriteFile(path, program.Module, 0o644); err != nil {
		t.Fatal(err)
	}
	// With clobberfree the runtime spoils freed memory, so that a missed pointer shows.
	for _, settings := range []string{"", "clobberfree=1"} {
		if got := output(t, []string{"GODEBUG=" + settings}, "node", runner, path); got != want {
			t.Errorf("with GODEBUG=%s it printed:\n%s\nand as linked:\n%s", settings, got, want)
		}
	}
}

func TestOtherInputIsRefused(t *testing.T) {
	for _, input := range []string{"", "\x00asm\x01\x00\x00\x00", "\x00asm\x01\x00\x00\x00\x0a\x7f"} {
		if _, err := Rewrite([]byte(input)); err == nil {
			t.Errorf("%q was accepted", input)
		}
	}
}

func TestSignedNumbers(t *testing.T) {
	for n, want := range map[int64]string{
		0: "\x00", 63: "\x3f", 64: "\xc0\x00", -1: "\x7f", -64: "\x40", -65: "\xbf\x7f",
		math.MinInt64: strings.Repeat("\x80", 9) + "\x7f", math.MaxInt64: strings.Repeat("\xff", 9) + "\x00",
	} {
		r := reader(want)
		if written, read := appendSigned(nil, n), r.signed(); string(written) != want || read != n {
			t.Errorf("%d is written as %x, and %x is read as %d", n, written, want, read)
		}
	}
}
