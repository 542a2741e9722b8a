import type { State } from "./types.ts";

/** Stands behind `ready`. Most pages never read that, so the state is made only when one does. */
export class Readiness {
  #promise: Promise<State | null> | undefined;
  #resolve: ((state: State | null) => void) | undefined;
  #outcome: (() => State | null) | undefined;

  get settled(): boolean {
    return !!this.#outcome;
  }

  get promise(): Promise<State | null> {
    this.#promise ??= new Promise((resolve) => {
      if (this.#outcome) resolve(this.#outcome());
      else this.#resolve = resolve;
    });
    return this.#promise;
  }

  settle(outcome: () => State | null): void {
    if (this.#outcome) return;
    this.#outcome = outcome;
    this.#resolve?.(outcome());
  }
}
