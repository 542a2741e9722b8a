package charset

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

func TestIndexByteAgreesWithTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		data := make([]byte, random.IntN(300))
		for i := range data {
			data[i] = byte(random.Uint32())
		}
		c := byte(random.Uint32())
		if got, want := indexByte(data, c), bytes.IndexByte(data, c); got != want {
			t.Fatalf("%x is at %d of %x, not at %d", c, want, data, got)
		}
	}
}
