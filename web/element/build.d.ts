// What web/build supplies when it bundles the element.

/** Names the build; the engine carries the same in a custom section. */
declare const BUILD: string;

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "go-runtime" {
  export interface Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  /** Runs the toolchain's wasm_exec.js with `scope` as its global object. */
  export default function install<Scope extends object>(scope: Scope): Scope & { Go: new () => Go };
}
