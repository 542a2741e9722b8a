// Draws the rows and the pager just as the generator's templates do.

import type { Archive, ColumnName } from "./archive.ts";

type Attributes = Record<string, string | false>;

export function make(tag: string, attributes: Attributes, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== false) element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}

/** Returns a game's row in a table that has those columns. */
export function rowOf(archive: Archive, game: number, columns: ColumnName[]): HTMLElement {
  const text = (name: ColumnName): string => archive.text(name, game);
  const address = archive.index.addresses[game];
  const href = `game/${address.slice(0, 2)}/${address.slice(2)}.html`;
  const hasPlayers = Boolean(text("black") || text("white"));

  const side = (color: "black" | "white", unnamed: string): HTMLElement => {
    const won = text("result").startsWith(`${unnamed[0]}+`);
    const rank = text(`${color}Rank`);
    const name = make("bdi", {}, text(color) || unnamed);
    const link = make("a", { href, tabindex: color === "white" && "-1" }, name, rank && " ", small(rank));
    return make("td", { class: won ? `${color} won` : color }, link);
  };
  const cell = (name: ColumnName): HTMLElement | string => {
    switch (name) {
      case "black":
      case "name": {
        if (hasPlayers) return side("black", "Black");
        const link = make("a", { href }, make("bdi", {}, text("name")));
        return make("td", { class: "name", colspan: name === "black" && "2" }, link);
      }
      case "white":
        return hasPlayers ? side("white", "White") : "";
      case "event": {
        const event = text("event");
        return make("td", { class: name }, event && make("bdi", {}, event), event && " ", small(text("note")));
      }
      case "difficulty":
        return make("td", { class: name }, [text("type"), text(name)].filter(Boolean).join(" · "));
      default:
        return make("td", { class: name }, text(name));
    }
  };
  return make("tr", {}, ...columns.map(cell));
}

function small(text: string): HTMLElement | string {
  return text && make("small", {}, text);
}

/** Returns links to the first page, the last, and those near this one. */
export function pagerLinks(page: number, pages: number, addressOf: (page: number) => string): HTMLElement[] {
  const link = (to: number, text: string, attributes: Attributes): HTMLElement =>
    make("a", { ...attributes, href: addressOf(to) }, text);
  const links = page > 1 ? [link(page - 1, "Previous", { rel: "prev" })] : [];
  let last = 0;
  for (const number of [1, page - 2, page - 1, page, page + 1, page + 2, pages]) {
    if (number <= last || number > pages) continue;
    if (number > last + 1) links.push(make("span", {}, "…"));
    links.push(link(number, String(number), { "aria-current": number === page && "page" }));
    last = number;
  }
  if (page < pages) links.push(link(page + 1, "Next", { rel: "next" }));
  return links;
}
