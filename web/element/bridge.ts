import type { Go } from "go-runtime";

/** The high word of a Go reference to a value that needs no finalizer. */
const permanent = 0x7ff80000;

/**
 * Shortens Go's commonest calls into JavaScript, which were half of the time that
 * drawing a player took. Go decodes every string and name that it passes, and sets
 * a finalizer on every string and object that it gets.
 */
export function shortenCalls(go: Go): void {
  const imports = go.importObject.gojs as Record<string, (stack: number) => void>;
  const { "syscall/js.stringVal": makeString, "syscall/js.valueGet": get } = imports;
  const word = (address: number): number => go.mem.getUint32(address, true);
  const keep = (value: unknown): number => go._values.push(value) - 1;
  const refer = (address: number, id: number): void => {
    go.mem.setUint32(address, id, true);
    go.mem.setUint32(address + 4, permanent, true);
  };

  const decoder = new TextDecoder();
  const ids = new Map<number, number>();
  /** Returns the id of a string that is one of the engine's constants, or a short number. */
  const lasting = (start: number, length: number): number | undefined => {
    let key = start * 256 + length;
    if (length > 255) return undefined;
    if (start + length > CONSTANTS_END) {
      key = -1;
      for (let at = start; at < start + length; at++) {
        const digit = go.mem.getUint8(at) - 48;
        if (length > 3 || digit < 0 || digit > 9) return undefined;
        key = key * 10 - digit;
      }
    }
    if (!ids.has(key)) ids.set(key, keep(decoder.decode(new Uint8Array(go.mem.buffer, start, length))));
    return ids.get(key);
  };

  go.knownText = (start: number, length: number): string | undefined => {
    const id = lasting(start, length);
    const text = id === undefined ? undefined : (go._values[id] as string);
    // vecty ignores the result of appendChild, and append has none to finalize.
    return text === "appendChild" ? "append" : text;
  };

  imports["syscall/js.stringVal"] = (stack: number): void => {
    const sp = stack >>> 0;
    const id = lasting(word(sp + 8), word(sp + 16));
    if (id === undefined) makeString(sp);
    else refer(sp + 24, id);
  };

  // vecty asks every element for its classList, dataset and style. The player uses only
  // the last, seldom, and vecty is done with one element's before it asks for another's.
  let styled = 0;
  let styleId: number | undefined;
  const styleOf = (): CSSStyleDeclaration => (go._values[styled] as HTMLElement).style;
  const style = {
    setProperty: (name: string, value: string): void => styleOf().setProperty(name, value),
    removeProperty: (name: string): string => styleOf().removeProperty(name),
  };
  imports["syscall/js.valueGet"] = (stack: number): void => {
    const sp = stack >>> 0;
    const name = go.knownText?.(word(sp + 16), word(sp + 24));
    if (name === "classList" || name === "dataset" || name === "style") {
      styled = word(sp + 8);
      styleId ??= keep(style);
      refer(sp + 32, styleId);
    } else {
      get(sp);
    }
  };
}
