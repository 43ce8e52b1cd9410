// What every field for a guess, an answer or a secret has in common.

/** The browser must not correct, complete, remember or send off what is typed. */
export const plainField = {
  type: "text",
  autocomplete: "off",
  // Where a browser has this as a property, Preact sets that, and the text "off" would count as true.
  autocorrect: "autocorrect" in HTMLElement.prototype ? (false as unknown as "off") : "off",
  autocapitalize: "none",
  spellcheck: false,
  writingsuggestions: "false",
  // Grammarly and LanguageTool.
  "data-gramm": "false",
  "data-enable-grammarly": "false",
  "data-lt-active": "false",
} as const;

/** For onKeyDown. Neither a held Enter nor the one that ends an IME's composition presses anything. */
export function guardEnter(event: KeyboardEvent): void {
  // Safari ends the composition first, and marks that Enter only by this key code.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (event.key === "Enter" && (isComposing || event.repeat)) event.preventDefault();
}

/**
 * For a field's onKeyDown. The page has no forms, because some LMS frames never fire their submit event. Give the field
 * `enterkeyhint="go"` too, or a phone may show a Next key, which sends no Enter.
 */
export const onEnter =
  (action: () => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    guardEnter(event);
    if (event.defaultPrevented) return;
    event.preventDefault();
    action();
  };

/** On a touch screen, focusing a field unasked would throw up the system keyboard. */
export const hasRealKeyboard = (): boolean => matchMedia("(pointer: fine)").matches;

/** For onMouseDown. A click leaves the focus in a game's text field, so that typing and an IME go on working. */
export function keepFocus(event: Event): void {
  if (document.activeElement?.matches(".game input")) event.preventDefault();
}
