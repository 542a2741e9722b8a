import type { Go } from "go-runtime";

/** The high word of a Go reference to a value that needs no finalizer. */
const permanent = 0x7ff80000;

/**
 * Decodes each of the engine's constant strings once. Go would decode every string and
 * name that it passes, and set a finalizer on each string, which was half of the time
 * that drawing a player took. Memory below `constantsEnd` never changes.
 */
export function cacheStrings(go: Go, constantsEnd: number): void {
  const decoder = new TextDecoder();
  const ids = new Map<number, number>();

  const remember = (key: number, start: number, length: number): number => {
    const id = go._values.push(decoder.decode(new Uint8Array(go.mem.buffer, start, length))) - 1;
    ids.set(key, id);
    return id;
  };

  /** Returns the id of a string that is a constant, or a short number. */
  const lastingId = (start: number, length: number): number | undefined => {
    let key = start * 256 + length;
    if (length > 255) return undefined;
    if (start + length > constantsEnd) {
      key = -1;
      for (let at = start; at < start + length; at++) {
        const digit = go.mem.getUint8(at) - 48;
        if (length > 3 || digit < 0 || digit > 9) return undefined;
        key = key * 10 - digit;
      }
    }
    return ids.get(key) ?? remember(key, start, length);
  };

  go.knownText = (start: number, length: number): string | undefined => {
    const id = lastingId(start, length);
    return id === undefined ? undefined : (go._values[id] as string);
  };

  const imports = go.importObject.gojs as Record<string, (stack: number) => void>;
  const makeString = imports["syscall/js.stringVal"];
  imports["syscall/js.stringVal"] = (stack: number): void => {
    const sp = stack >>> 0;
    const id = lastingId(go.mem.getUint32(sp + 8, true), go.mem.getUint32(sp + 16, true));
    if (id === undefined) {
      makeString(sp);
    } else {
      go.mem.setUint32(sp + 24, id, true);
      go.mem.setUint32(sp + 28, permanent, true);
    }
  };
}
