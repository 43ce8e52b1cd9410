// Screens live in the address's fragment, so that reload, Back and Forward work from file:// too.
import { Store } from "./store.ts";

const current = (): string => location.hash.slice(1);

/** The fragment without its #, such as `/hangman/animals`. */
export const route = new Store(current());

addEventListener("hashchange", () => route.set(current()));

export const href = (...segments: string[]): string => `#/${segments.join("/")}`;

export function goTo(...segments: string[]): void {
  location.hash = href(...segments);
}

/** Leaves no history entry for the screen that it replaces. */
export function redirectTo(...segments: string[]): void {
  history.replaceState(null, "", href(...segments));
  route.set(current());
}
