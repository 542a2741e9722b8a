import { apologyIn } from "./apology.ts";
import type { Action } from "./engine.ts";
import type { Given } from "./source.ts";

export function make(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.append(...children);
  return element;
}

/**
 * Fills a shadow root with an empty player of the right size, showing any
 * prerendered board. Otherwise one that is not yet near the viewport is blank.
 */
export function showPlaceholder(root: ShadowRoot, isNear: boolean): HTMLElement {
  const prerendered = root.host.querySelector(":scope > svg");
  if (!isNear && !prerendered && !root.host.getAttribute("caption")) {
    const space = make("div", { class: "far", role: "group", "aria-label": "Loading…" });
    root.replaceChildren(space);
    return space;
  }
  prerendered?.setAttribute("slot", "board");
  const slot = make("slot", { name: "board" }, make("p", { class: "status", role: "status" }, "Loading…"));
  let board = make("div", { class: "board", part: "board" }, slot);
  const caption = root.host.getAttribute("caption") ?? "";
  if (caption || root.host.querySelector(":scope > [slot=caption]")) {
    const words = make("figcaption", { part: "caption" }, make("slot", { name: "caption" }, caption));
    board = make("figure", { class: "captioned" }, board, words);
  }
  const frame = make("div", { class: "frame waiting", part: "frame" }, board);
  // Most pages are light, and scheme.ts then has nothing to restyle.
  root.replaceChildren(make("div", { class: "container", "data-scheme": "light" }, frame));
  return frame;
}

const steps: Record<string, string> = {
  first: "First move",
  back: "Back ten moves",
  previous: "Previous move",
  next: "Next move",
  forward: "Forward ten moves",
  last: "Last move",
};

/** Adds controls to a placeholder, and reports what the reader does with them. */
export function listenOnPlaceholder(frame: HTMLElement, report: (action: Action) => void): void {
  const buttons = Object.keys(steps).map((step) =>
    make("button", { class: "icon", "data-do": step, "aria-label": steps[step] }),
  );
  frame.append(make("div", { class: "controls" }, make("div", { class: "steps" }, ...buttons)));
  // A font's first use is slow, so the player's fonts are first used while the engine downloads.
  const words = [make("b", {}, "a"), make("span", {}, "a")];
  if (frame.querySelector("slot")?.assignedNodes().length === 0)
    frame.append(make("span", { class: "fonts" }, ...words));
  frame.tabIndex = 0;
  frame.onclick = (event: MouseEvent): void => {
    const board = (frame.querySelector(".board") as Element).getBoundingClientRect();
    const step = (event.target as HTMLElement).dataset.do;
    if (step) report([`do ${step}`]);
    else report(["tap", event.clientX - board.left, event.clientY - board.top, board.width, board.height]);
  };
  frame.onkeydown = frame.onkeyup = (event: KeyboardEvent): void => {
    if (!/^(Arrow|Home|End|Page)/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keydown") report(["key", event.key, event.shiftKey]);
  };
}

/** Takes files dropped on a placeholder, which the browser would otherwise leave the page for. */
export function acceptDrops(frame: HTMLElement, open: (files: Given[]) => unknown): void {
  frame.ondragover = (event: DragEvent): void => event.preventDefault();
  frame.ondrop = (event: DragEvent): void => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) open(files.map((file) => ({ name: file.name, data: file })));
  };
}

/** Shows an English message on a placeholder, with a button for `retry` if that is given. */
export function showFailure(frame: HTMLElement, lang: string, message: string, retry?: () => void): void {
  const [apology, again] = apologyIn(lang);
  const alert = make("span", { role: "alert" }, make("div", {}, apology), make("span", { lang: "en" }, message));
  const failure = make("p", { class: "failure", lang }, alert);
  if (retry) {
    failure.appendChild(make("button", {}, again)).onclick = (event: MouseEvent): void => {
      event.stopPropagation();
      frame.focus({ preventScroll: true });
      retry();
    };
  }
  clearFailure(frame);
  // A prerendered board takes the place of the status, and stays uncovered.
  const status = frame.querySelector<HTMLElement>(".status");
  if (status?.offsetWidth) status.replaceChildren(failure);
  else frame.append(failure);
}

/** Makes a placeholder say that it is loading again. */
export function clearFailure(frame: HTMLElement): void {
  frame.querySelector(".failure")?.remove();
  frame.querySelector(".status")?.replaceChildren("Loading…");
}

/** The shape of a diagram, where it is known before the record is. */
export function diagramAspect(host: Element): string {
  const prerendered = host.querySelector(":scope > svg")?.getAttribute("viewBox")?.split(" ");
  if (prerendered) return `${prerendered[2]}/${prerendered[3]}`;
  const view = host.getAttribute("view") ?? "";
  const margins = host.getAttribute("coordinates") === "none" ? 1.5 : 2.7;
  const [, left, top, right, bottom] = /^([a-z])([a-z]|\d+):([a-z])([a-z]|\d+)$/i.exec(view) ?? [];
  const isWestern = Number(top) > 0;
  // Western columns skip I, which is 18 in base 36.
  const line = (name: string): number =>
    Number(name) || Number.parseInt(name, 36) - Number(isWestern && Number.parseInt(name, 36) > 18);
  const span = (from: string, to: string, half: RegExp): number =>
    (from ? Math.abs(line(from) - line(to)) : half.test(view) ? 9 : 18) + margins;
  return `${span(left, right, /left|right/)}/${span(top, bottom, /top|bottom/)}`;
}
