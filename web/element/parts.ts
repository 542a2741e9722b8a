import type { Go } from "go-runtime";

/** The high word of a Go reference to an object. */
const anObject = 0x7ff80001;

type Part = Record<PropertyKey, unknown>;

/**
 * vecty asks every element for its classList, dataset and style, and seldom uses them. To spare
 * the browser making each, Go is given a proxy for each of the three, which acts on the
 * element that it was last asked for. vecty is done with one element's before it asks for
 * another's, and other Go code must not keep one either.
 */
export function deferElementParts(go: Go): void {
  const parts = new Map<string | undefined, { proxy: object; owner: Part; id?: number }>();
  for (const name of ["classList", "dataset", "style"]) {
    const real = (): Part => part.owner[name] as Part;
    const proxy = new Proxy(
      {},
      {
        get(_, key): unknown {
          const value = real()[key];
          return typeof value === "function" ? value.bind(real()) : value;
        },
        set: (_, key, value): boolean => Reflect.set(real(), key, value),
        deleteProperty: (_, key): boolean => Reflect.deleteProperty(real(), key),
      },
    );
    const part = { proxy, owner: {} as Part };
    parts.set(name, part);
  }

  const word = (address: number): number => go.mem.getUint32(address, true);
  const imports = go.importObject.gojs as Record<string, (stack: number) => void>;
  const get = imports["syscall/js.valueGet"];
  imports["syscall/js.valueGet"] = (stack: number): void => {
    const sp = stack >>> 0;
    const part = parts.get(go.knownText?.(word(sp + 16), word(sp + 24)));
    if (part) {
      part.owner = go._values[word(sp + 8)] as Part;
      // Go counts no references to a value that it did not store, so it never releases this.
      part.id ??= go._values.push(part.proxy) - 1;
      go.mem.setUint32(sp + 32, part.id, true);
      go.mem.setUint32(sp + 36, anObject, true);
    } else {
      get(sp);
    }
  };
}
