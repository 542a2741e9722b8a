import { inlineRecords } from "./inline.ts";
import { make } from "./placeholder.ts";

const selector: string =
  "[data-wgo],[data-wgo-diagram],.eidogo-player-auto,.eidogo-player-problem,.besogo-viewer,.besogo-diagram";

/** Puts a player inside the markup of WGo.js, EidoGo and besogo. No attribute is ever evaluated. */
export function upgradeLegacyMarkup(): void {
  for (const old of document.querySelectorAll(selector)) {
    if (old.querySelector("sgf-player")) continue;
    const read = (name: string): string => old.getAttribute(name)?.trim() ?? "";
    const named = read("data-wgo") || read("data-wgo-diagram") || read("sgf");
    const attributes: Record<string, string> = {};
    if (named) attributes[named.startsWith("(") ? "record" : "src"] = named;
    else attributes.record = String(inlineRecords(old)[0]?.data ?? "");

    if (old.matches("[data-wgo-diagram],.besogo-diagram")) attributes.mode = "diagram";
    if (old.matches(".eidogo-player-problem")) attributes.mode = "problem";
    const at = /^\d+$/.test(read("data-wgo-move")) ? read("data-wgo-move") : besogoPath(read("path"));
    if (at) attributes.at = at;
    old.replaceChildren(make("sgf-player", attributes));
  }
}

/** In besogo's paths a letter holds for every number after it, and the first is an implied "n". */
function besogoPath(path: string): string {
  let kind = "n";
  let position = "";
  for (const [token] of path.toLowerCase().matchAll(/[nb]|\d+/g)) {
    if (token === "n" || token === "b") kind = token;
    else position += kind + token;
  }
  return position;
}
