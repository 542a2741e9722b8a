import { engine, loadEngine } from "./engine.ts";
import { inlineRecords } from "./inline.ts";
import {
  acceptDrops,
  diagramAspect,
  type Gesture,
  listenOnPlaceholder,
  Progress,
  showFailure,
  showPlaceholder,
} from "./placeholder.ts";
import { Readiness } from "./readiness.ts";
import { type Given, Source } from "./source.ts";
import type { State } from "./types.ts";

/** Where a record opens. The engine reads `game` and `at` from the element when this is null. */
type Place = { game: string; at: string } | null;

const atStart: Place = { game: "", at: "" };

let lastId = 0;

/**
 * Ties one element to its player in the engine. The engine calls back on
 * `element`, `root`, `frame`, `progress`, `language`, `emit` and `ask`.
 */
export class Connection {
  readonly root: ShadowRoot;
  readonly progress: Progress;
  /** The placeholder, until the engine replaces it. */
  frame!: HTMLElement;
  readiness: Readiness = new Readiness();
  started = false;

  #id = 0;
  #queue: Gesture[] = [];
  #wanted: Source | undefined;
  #attempt: (() => void) | undefined;
  #supersede: (() => void) | undefined;
  #shown: Source | undefined;
  /** The state when the element left the page, to come back to. */
  #parked: State | null = null;
  #inline = "";

  constructor(readonly element: HTMLElement) {
    this.root = element.shadowRoot ?? element.attachShadow({ mode: "open", delegatesFocus: true });
    this.progress = new Progress(this.root);
  }

  get state(): State | null {
    return this.#id ? JSON.parse(engine?.(this.#id, "state") ?? "null") : this.#parked;
  }

  get language(): string {
    for (let at: Element | undefined = this.element; at; at = (at.getRootNode() as ShadowRoot).host) {
      const found = at.closest("[lang]");
      if (found) return found.getAttribute("lang") ?? "";
    }
    return "";
  }

  /** Takes up the player's space without loading anything. */
  reserve(isNear = false): void {
    if (!this.#id && !this.started) this.frame = showPlaceholder(this.root, isNear);
    this.reshape();
  }

  reshape(): void {
    if (this.element.getAttribute("mode") !== "diagram" && !this.element.getAttribute("figure")) return;
    this.root.querySelector<HTMLElement>(".frame, .far")?.style.setProperty("--_aspect", diagramAspect(this.element));
  }

  /** Loads the engine and the record, side by side. */
  start(): void {
    if (!this.#begin()) return;
    if (this.#shown && this.#parked) {
      this.#expect();
      // A problem is set from where it opens, so it must start again.
      const at =
        this.element.getAttribute("mode") === "problem" ? (this.element.getAttribute("at") ?? "") : this.#parked.path;
      this.#open(this.#shown, { game: String(this.#parked.game), at }).catch(() => {});
    } else {
      this.openMarkup();
    }
  }

  #begin(): boolean {
    if (this.started) return false;
    this.reserve(true);
    this.started = true;
    listenOnPlaceholder(this.frame, (gesture) => this.#queue.push(gesture));
    acceptDrops(this.frame, (files) => this.ask(files, atStart));
    return true;
  }

  /** Gets an off-screen player's record, so that it can be drawn at once for printing. */
  prepare(): void {
    const src = this.element.getAttribute("src");
    if (this.started || this.#wanted || !src) return;
    const source = this.#want(Source.at(src));
    source.read.then(
      () => {
        // Unpacking cannot be done in the middle of printing.
        const first = source.parts?.[0].data[0];
        if (this.#wanted === source && (first === 0x1f || first === 0x50)) this.start();
      },
      () => {},
    );
  }

  /** Draws the player now if all that it needs is at hand. */
  hurry(): void {
    this.start();
    this.#attempt?.();
  }

  preparePrinting(): void {
    this.hurry();
    if (this.#id) engine?.(this.#id, "print");
  }

  /** Opens the record that the markup names. */
  openMarkup(): void {
    this.#parked = null;
    if (this.readiness.settled) this.#expect();
    if (!this.started) return;
    const inline = this.#readInline();
    const src = this.element.getAttribute("src")?.trim();
    this.#open(src ? Source.at(src) : inline.length > 0 ? Source.of(inline) : undefined, null).catch(() => {});
  }

  /** Reopens the markup's record if a framework has rewritten it. */
  childrenChanged(): void {
    const before = this.#inline;
    this.#readInline();
    if (this.#inline !== before && !this.element.hasAttribute("src")) this.openMarkup();
  }

  #readInline(): Given[] {
    const record = this.element.getAttribute("record");
    const inline = record ? [{ name: "", data: record }] : inlineRecords(this.element);
    this.#inline = inline.map(({ name, data }) => (typeof data === "string" ? data : name)).join();
    return inline;
  }

  async load(given: Given[]): Promise<State> {
    const source = Source.of(given);
    this.#begin();
    // The attributes belong to the markup's record, where there is one.
    const named = this.element.hasAttribute("src") || this.#readInline().length > 0;
    await this.#open(source, named ? atStart : null);
    return this.state as State;
  }

  /** Opens what the reader chose: an address, or files. Resolves with whether it worked. */
  ask(what: string | Given[] | null, place: Place): Promise<boolean> {
    const source = typeof what === "string" ? Source.at(what) : what ? Source.of(what) : this.#shown;
    return this.#open(source, place).then(
      () => true,
      () => false,
    );
  }

  /** Gives a command now, or once a record is shown. */
  send(...gesture: Gesture): void {
    if (this.#id && this.#shown && !this.#parked && this.readiness.settled) {
      engine?.(this.#id, ...gesture);
      return;
    }
    this.#queue.push(gesture);
  }

  setAttribute(name: string, value: string): void {
    const isPlace = name === "at" || name === "game";
    // While a record is on its way, a place is meant for that one.
    if (this.#id) engine?.(this.#id, isPlace && this.#attempt ? "expect" : "attribute", name, value);
    if (this.#parked && isPlace) this.openMarkup();
    this.reshape();
  }

  emit(type: string, error?: string): void {
    const event = new CustomEvent(type, { bubbles: true, composed: true, detail: error && new Error(error) });
    // Most listeners never look at the state, so it is made only when one does.
    let state: State | null | undefined;
    if (!error) Object.defineProperty(event, "detail", { get: () => (state ??= this.state) });
    this.element.dispatchEvent(event);
  }

  /** Frees the engine's side of a player that has left the page. */
  park(): void {
    const state = this.state;
    this.#supersede?.();
    this.#want(undefined);
    this.#shown?.release(this);
    if (this.#id) engine?.(this.#id, "dispose");
    this.#parked = state;
    this.#id = 0;
    if (this.started) this.#finish(() => state);
    if (!state) this.#expect();
    this.started = false;
    this.root.replaceChildren();
  }

  /** Says that the engine has ended, taking this player with it. */
  engineStopped(): void {
    if (!this.#id) return;
    this.#id = 0;
    this.frame = showPlaceholder(this.root, true);
    this.#fail("The player’s engine has stopped, perhaps for lack of memory. Reload the page to start it again.");
  }

  #expect(): void {
    this.readiness = new Readiness();
  }

  #finish(outcome: () => State | null): void {
    this.progress.stop();
    this.readiness.settle(outcome);
  }

  #want<Wanted extends Source | undefined>(source: Wanted): Wanted {
    source?.hold(this, (fraction) => this.progress.set(fraction));
    if (this.#wanted !== source && this.#wanted !== this.#shown) this.#wanted?.release(this);
    this.#wanted = source;
    return source;
  }

  #open(source: Source | undefined, place: Place): Promise<void> {
    this.#supersede?.();
    this.#want(source);
    this.progress.start();
    return new Promise<void>((resolve, reject) => {
      let live = true;
      const end = (): boolean => {
        const wasLive = live;
        if (live) this.#attempt = this.#supersede = undefined;
        live = false;
        return wasLive;
      };
      this.#supersede = (): void => {
        end();
        if (this.#id) engine?.(this.#id, "cancel");
        reject(new DOMException("A newer load took this one’s place.", "AbortError"));
      };
      const done = (problem?: string): void => {
        if (!end()) return;
        if (problem || !source) {
          this.#want(undefined);
          this.#fail(problem);
          reject(new Error(problem));
        } else {
          this.#succeed(source);
          resolve();
        }
      };
      const attempt = (): void => {
        if (this.#attempt !== attempt || !engine || (source && !source.parts)) return;
        this.#attempt = undefined;
        engine(this.#player(), "open", source ?? null, place, done);
      };
      this.#attempt = attempt;
      // Only the engine can show a failure without losing the record that is open.
      loadEngine()
        .then(() => source?.read)
        .then(attempt)
        .catch((error: Error) => done(error.message));
    });
  }

  #player(): number {
    if (!this.#id) {
      this.#id = ++lastId;
      engine?.(this.#id, "create", this);
    }
    return this.#id;
  }

  #succeed(source: Source): void {
    if (this.#shown !== source) this.#shown?.release(this);
    this.#shown = source;
    this.#parked = null;
    this.reshape();
    for (const gesture of this.#queue.splice(0)) engine?.(this.#id, ...gesture);
    this.#finish(() => this.state);
    this.emit("sgf-load");
  }

  #fail(message: string | undefined): void {
    if (engine) engine(this.#player(), "fail", message ?? "");
    else showFailure(this.frame, message ?? "");
    // What was queued for a record that failed must not surprise a later one.
    if (engine && message) this.#queue.length = 0;
    this.#finish(() => null);
    if (message) this.emit("sgf-error", message);
  }
}
