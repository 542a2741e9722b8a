import type { Go } from "go-runtime";

/** The high word of a Go reference to a value that needs no finalizer. */
const permanent = 0x7ff80000;

/**
 * Shortens Go's two commonest calls into JavaScript, which were half of the time
 * that drawing a player took. Go decodes every string that it passes, and sets a
 * finalizer on it and on every object that it gets.
 */
export function shortenCalls(go: Go): void {
  const imports = go.importObject.gojs as Record<string, (stack: number) => void>;
  const { "syscall/js.stringVal": makeString, "syscall/js.valueGet": get } = imports;
  const decoder = new TextDecoder();
  const ids = new Map<number, number>();

  /** Returns the id of the string whose header is at an address, if it is one of the engine's constants. */
  const constant = (header: number): number | undefined => {
    const start = go.mem.getUint32(header, true);
    const length = go.mem.getUint32(header + 8, true);
    if (start + length > CONSTANTS_END || length > 255) return undefined;
    const key = start * 256 + length;
    if (!ids.has(key)) ids.set(key, go._values.push(decoder.decode(new Uint8Array(go.mem.buffer, start, length))) - 1);
    return ids.get(key);
  };

  imports["syscall/js.stringVal"] = (stack: number): void => {
    const id = constant((stack >>> 0) + 8);
    if (id === undefined) {
      makeString(stack);
      return;
    }
    go.mem.setUint32((stack >>> 0) + 24, id, true);
    go.mem.setUint32((stack >>> 0) + 28, permanent, true);
  };

  // vecty asks every element for these two, and the player never uses them.
  imports["syscall/js.valueGet"] = (stack: number): void => {
    const name = go._values[constant((stack >>> 0) + 16) ?? 0];
    if (name === "classList" || name === "dataset") go.mem.setFloat64((stack >>> 0) + 32, 0, true);
    else get(stack);
  };
}
