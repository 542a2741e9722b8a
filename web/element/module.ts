// The entry of sgf-player.mjs. Bundlers know this form of address, and copy the engine.
import { install } from "./install.ts";

install(() => new URL("./sgf-player.wasm", import.meta.url));
