import { defineElement, whenParsed } from "./element.ts";
import { setEngineAddress } from "./engine.ts";
import { upgradeLegacyMarkup } from "./legacy.ts";
import { followLinks } from "./links.ts";

/** Sets the page up, unless there is no page or the script has already run on it. */
export function install(engineAddress: () => URL): void {
  if (typeof customElements === "undefined" || customElements.get("sgf-player")) return;
  setEngineAddress(engineAddress());
  defineElement();
  followLinks();
  whenParsed(upgradeLegacyMarkup);
}
