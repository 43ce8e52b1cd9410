// The screen is named in the address's fragment, so that reload, Back and Forward work from file:// too.
import { type ReadonlySignal, signal } from "@preact/signals";

const fragment = signal(location.hash.slice(1));

function readAddress(): void {
  fragment.value = location.hash.slice(1);
}

addEventListener("hashchange", readAddress);

/** The fragment without its #, such as `/hangman/animals`. */
export const route: ReadonlySignal<string> = fragment;

export const href = (...segments: string[]): string => `#/${segments.join("/")}`;

export function goTo(...segments: string[]): void {
  location.hash = href(...segments);
}

/** Like goTo, but Back then skips the screen that is being left. */
export function redirectTo(...segments: string[]): void {
  history.replaceState(null, "", href(...segments));
  readAddress();
}
