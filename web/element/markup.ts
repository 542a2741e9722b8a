import { inlineRecords } from "./inline.ts";
import { type Given, Source } from "./source.ts";

/** The record that an element's attributes or children name. */
export class Markup {
  /** The record has yet to be shown, or to fail. */
  isDue = true;
  readonly #element: HTMLElement;
  #held: Source | undefined;
  #inline = "";

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  get namesRecord(): boolean {
    return this.#element.hasAttribute("src") || this.#readInline().length > 0;
  }

  /** Reports whether the record inside the element differs from when it was last read. */
  hasChanged(): boolean {
    const before = this.#inline;
    this.#readInline();
    return this.#inline !== before && !this.#element.hasAttribute("src");
  }

  /** Returns the record's files, and keeps their download going until `release`, whatever else is loaded meanwhile. */
  fetch(): Source | undefined {
    const src = this.#element.getAttribute("src")?.trim();
    const inline = src ? [] : this.#readInline();
    const source = src ? Source.at(src) : inline.length > 0 ? Source.of(inline) : undefined;
    if (source !== this.#held) this.release();
    this.#held = source;
    source?.hold(this);
    return source;
  }

  get isFetched(): boolean {
    return !!this.#held;
  }

  release(): void {
    this.#held?.release(this);
    this.#held = undefined;
  }

  #readInline(): Given[] {
    const record = this.#element.getAttribute("record");
    const inline = record ? [{ name: "", data: record }] : inlineRecords(this.#element);
    this.#inline = inline.map(({ name, data }) => (typeof data === "string" ? data : name)).join();
    return inline;
  }
}
