import { fold, wordsOf } from "./fold.ts";

/** The columns that the words of a query are looked for in. */
const searched = ["black", "white", "name", "event", "note", "place", "date", "result", "type", "difficulty"] as const;

export type ColumnName = (typeof searched)[number] | "blackRank" | "whiteRank" | "year" | "size" | "collection";

/** Each distinct text once, sorted, after "". `codes` holds the number of each game's text. */
interface Column {
  texts: string[];
  codes: number[];
}

/** What assets/games.js holds. The games are newest first, and then the undated. */
export interface Index {
  addresses: string[];
  columns: Record<ColumnName, Column>;
  aliases: Record<string, string[]>;
  perPage: number;
}

/** Which of a column's texts pass a test. A game meets a condition by any one of its columns. */
type Condition = { codes: number[]; passes: Uint8Array }[];

const results: Map<string, RegExp> = new Map([
  ["black", /^B\+/],
  ["white", /^W\+/],
  ["draw", /^Draw$/],
  ["resignation", /^[BW]\+R$/],
  ["points", /^[BW]\+[\d.]+$/],
  ["time", /^[BW]\+T$/],
  ["forfeit", /^[BW]\+F$/],
  ["none", /^(?![BW]\+|Draw$)/],
]);

/** Finds and sorts games, which it knows by their numbers. */
export class Archive {
  readonly #folded = new Map<ColumnName, string[]>();
  readonly #orders = new Map<string, Int32Array>();

  constructor(readonly index: Index) {
    const aliases = new Map(Object.entries(index.aliases));
    for (const name of searched) {
      // A line break is in no query, so no match runs from one spelling into the next.
      const spellings = (text: string): string => [text, ...(aliases.get(text) ?? [])].map(fold).join("\n");
      this.#folded.set(name, index.columns[name].texts.map(aliases.size > 0 ? spellings : fold));
    }
  }

  text(name: ColumnName, game: number): string {
    const { texts, codes } = this.index.columns[name];
    return texts[codes[game]];
  }

  /** Returns the games that the form's fields ask for, in the order of a column. */
  find(fields: URLSearchParams, column: ColumnName, descending: boolean): Int32Array {
    let games = this.#order(column, descending);
    for (const [name, value] of fields) {
      for (const condition of this.#conditions(name, value)) games = keep(games, condition);
    }
    return games;
  }

  #conditions(field: string, value: string): Condition[] {
    switch (field) {
      case "q":
        return wordsOf(value).map((word) => this.#where(searched, (text) => text.includes(word)));
      case "player":
        return [this.#named(["black", "white"], value)];
      case "event":
        return [this.#named(["event"], value)];
      case "result":
        return [this.#whereWritten(field, (text) => results.get(value)?.test(text) ?? false)];
      case "size":
        return [this.#whereWritten(field, (text) => text.replace("×", "x") === value)];
      default:
        return [this.#whereWritten(field as ColumnName, (text) => text === value)];
    }
  }

  /** A whole name means that one alone, so "Lee" is not also "Leela". Part of one finds all that have it. */
  #named(names: ColumnName[], value: string): Condition {
    const isMet = (condition: Condition): boolean => condition.some(({ passes }) => passes.includes(1));
    const asWritten = names.flatMap((name) => this.#whereWritten(name, (text) => text === value));
    if (isMet(asWritten)) return asWritten;
    const whole = fold(value.trim());
    const asSpelled = this.#where(names, (text) => text.includes(whole) && text.split("\n").includes(whole));
    if (whole && isMet(asSpelled)) return asSpelled;
    const words = wordsOf(value);
    return this.#where(names, (text) => words.every((word) => text.includes(word)));
  }

  #where(names: readonly ColumnName[], test: (folded: string) => boolean): Condition {
    return names.map((name) => ({
      codes: this.index.columns[name].codes,
      passes: testEach(this.#folded.get(name) ?? [], test),
    }));
  }

  #whereWritten(name: ColumnName, test: (text: string) => boolean): Condition {
    const { texts, codes } = this.index.columns[name];
    return [{ codes, passes: testEach(texts, test) }];
  }

  /** Games with nothing in the column come last either way, and equal ones stay newest first. */
  #order(name: ColumnName, descending: boolean): Int32Array {
    const key = `${name} ${descending}`;
    let order = this.#orders.get(key);
    if (!order) {
      const count = this.index.addresses.length;
      const rankOf = this.#ranking(name);
      // One number holds both the rank and the game, so that the sort needs no callback.
      const keys = Float64Array.from(this.index.addresses, (_, game) => {
        const rank = rankOf(game);
        return (rank === 0 ? 2 ** 26 : descending ? 2 ** 26 - rank : rank) * count + game;
      });
      order = Int32Array.from(keys.sort(), (packed) => packed % count);
      this.#orders.set(key, order);
    }
    return order;
  }

  /** Gives each game a number to sort by, and 0 for none. */
  #ranking(name: ColumnName): (game: number) => number {
    const { columns, addresses } = this.index;
    // The games' own order knows the time of day and the zone, which the column leaves out.
    if (name === "date") return (game) => (columns.year.codes[game] ? addresses.length - game : 0);
    return (game) => columns[name].codes[game];
  }
}

function testEach(texts: string[], test: (text: string) => boolean): Uint8Array {
  const passes = new Uint8Array(texts.length);
  for (let i = 0; i < texts.length; i++) passes[i] = test(texts[i]) ? 1 : 0;
  return passes;
}

function keep(games: Int32Array, condition: Condition): Int32Array {
  const met = new Uint8Array(games.length);
  for (const { codes, passes } of condition) {
    if (!passes.includes(1)) continue;
    for (let i = 0; i < games.length; i++) met[i] |= passes[codes[games[i]]];
  }
  const kept = new Int32Array(games.length);
  let count = 0;
  for (let i = 0; i < games.length; i++) if (met[i]) kept[count++] = games[i];
  return kept.subarray(0, count);
}
