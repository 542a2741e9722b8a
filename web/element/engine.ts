import installGo from "go-runtime";
import { shortenCalls } from "./bridge.ts";
import { fromBase64 } from "./source.ts";

/** Sends a command to the player with that id; see web/engine. */
export type Engine = (id: number, command: string, ...values: unknown[]) => string | undefined;

/** The engine, once it is running. */
export let engine: Engine | undefined;

/** Fires "start" and "stop". */
export const engineEvents: EventTarget = new EventTarget();

let address: URL;
let loading: Promise<Engine> | undefined;

export function setEngineAddress(url: URL): void {
  address = url;
}

/** Loads the page's one engine. A failure is not remembered, so a later call tries again. */
export function loadEngine(): Promise<Engine> {
  loading ??= start().catch((error: Error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start(): Promise<Engine> {
  if (typeof WebAssembly !== "object") {
    throw new Error("This browser has WebAssembly turned off, and the player needs it.");
  }
  let module = await compile("default");
  // A cache may hold the engine of an earlier deployment.
  if (!isOurBuild(module)) module = await compile("reload");
  if (!isOurBuild(module)) {
    throw new Error(
      "The player’s script and its engine are from different builds. Upload sgf-player.js and sgf-player.wasm again, together.",
    );
  }
  const go = new (installGo(privateScope()).Go)();
  if (CONSTANTS_END > 0) shortenCalls(go);
  const instance = await WebAssembly.instantiate(module, go.importObject);
  const stop = (): void => {
    engine = loading = undefined;
    engineEvents.dispatchEvent(new Event("stop"));
  };
  go.run(instance).then(stop, stop);
  if (!engine) throw new Error("The player’s engine did not start. Reload the page to try again.");
  engineEvents.dispatchEvent(new Event("start"));
  return engine;
}

function isOurBuild(module: WebAssembly.Module): boolean {
  return new TextDecoder().decode(WebAssembly.Module.customSections(module, "sgf-player-build")[0]) === BUILD;
}

/** All that Go sees as its global object, so that it leaves nothing on the page's. */
function privateScope(): object {
  let frames: FrameRequestCallback[] = [];
  return {
    window,
    Object,
    Array,
    String,
    Uint8Array,
    TextEncoder,
    TextDecoder,
    crypto,
    performance,
    // vecty would wait for the page to finish loading.
    document: {
      readyState: "complete",
      createElement: document.createElement.bind(document),
      createElementNS: document.createElementNS.bind(document),
      createTextNode: document.createTextNode.bind(document),
    },
    // vecty renders at the next frame, which lags the state and never comes in a
    // hidden tab. The engine runs its frames itself, with no time budget.
    requestAnimationFrame: (frame: FrameRequestCallback): number => frames.push(frame),
    runFrames(): void {
      const due = frames;
      frames = [];
      for (const frame of due) frame(Infinity);
    },
    started(entry: Engine): void {
      engine = entry;
    },
  };
}

async function compile(cache: RequestCache): Promise<WebAssembly.Module> {
  const inline = document.querySelector('script[type="application/x-sgf-player-engine"]')?.textContent;
  const packed = inline ?? (address.protocol === "file:" ? await readEngineScript() : undefined);
  const response = packed ? unpack(packed) : await download(cache);
  try {
    // A fresh response carries the right type, whatever the server said.
    const headers = { "Content-Type": "application/wasm" };
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    return await WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
  } catch (error) {
    throw new Error(
      /polic|CSP|eval/i.test(String(error))
        ? "This page’s content security policy forbids the player’s engine. Add 'wasm-unsafe-eval' to its script-src."
        : `The player’s engine at ${address} is damaged, or is not the engine. Upload sgf-player.wasm again.`,
    );
  }
}

async function download(cache: RequestCache): Promise<Response> {
  const response = await fetch(address, { cache }).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(
    response
      ? `The player’s engine is missing (HTTP ${response.status}). Put sgf-player.wasm at ${address}.`
      : `The player’s engine could not be fetched from ${address}. Check the connection; another site must also send Access-Control-Allow-Origin.`,
  );
}

function unpack(base64: string): Response {
  return new Response(new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** Browsers refuse to fetch on file://, but they run scripts. This one leaves its text on its own element. */
function readEngineScript(): Promise<string> {
  return new Promise<string>((resolve, reject) => {
    const script: HTMLScriptElement & { engine?: string } = document.createElement("script");
    script.src = new URL("sgf-player.engine.js", address).href;
    script.onload = script.onerror = (): void => {
      script.remove();
      if (script.engine) resolve(script.engine);
      else
        reject(
          new Error("The player’s engine is missing. A page on disk needs sgf-player.engine.js beside sgf-player.js."),
        );
    };
    document.head.append(script);
  });
}
