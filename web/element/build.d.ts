// What web/build supplies when it bundles the element.

/** Names the build; the engine carries the same in a custom section. */
declare const BUILD: string;

/** Where the engine's constants end in its memory; 0 under a Go release whose layout is unchecked. */
declare const CONSTANTS_END: number;

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "go-runtime" {
  export interface Go {
    importObject: WebAssembly.Imports;
    mem: DataView;
    /** What Go holds references to, by id, once it runs. */
    _values: unknown[];
    /** If set, is asked for each string in Go's memory before that is decoded. */
    knownText?: (start: number, length: number) => string | undefined;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  /** Runs the toolchain's wasm_exec.js with `scope` as its global object. */
  export default function install<Scope extends object>(scope: Scope): Scope & { Go: new () => Go };
}
