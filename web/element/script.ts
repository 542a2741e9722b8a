// The entry of sgf-player.js.
import { install } from "./install.ts";

install(() => {
  const script = document.currentScript as HTMLScriptElement | null;
  const named = script?.dataset.engine;
  return new URL(named ?? "sgf-player.wasm", (!named && script?.src) || document.baseURI);
});
