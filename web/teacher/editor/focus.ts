// Moves the focus among the preview's rows, for those who use a keyboard.

/** For onKeyDown on the table's body. Enter and the up and down arrows move along a column, as in a spreadsheet. */
export function moveAlongColumn(event: KeyboardEvent): void {
  const cell = event.target instanceof HTMLInputElement ? event.target.closest("td") : null;
  // Safari ends an IME's composition first, and marks that key only by this code.
  if (!cell || event.isComposing || event.keyCode === 229) return;
  if (!["Enter", "ArrowDown", "ArrowUp"].includes(event.key)) return;
  event.preventDefault();
  const row = cell.closest("tr");
  const next = event.key === "ArrowUp" || event.shiftKey ? row?.previousElementSibling : row?.nextElementSibling;
  next?.children[cell.cellIndex]?.querySelector("input")?.focus();
}

/** Call it before taking away the row whose button was pressed, or the focus would go back to the top of the page. */
export function focusNeighbour(): void {
  const row = document.activeElement?.closest("tr, li");
  const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
  (neighbour?.querySelector("button") ?? row?.closest("section"))?.focus({ preventScroll: true });
}

/** For onFocusOut on a row. */
export const leavesRow = ({ currentTarget, relatedTarget }: FocusEvent): boolean =>
  !(currentTarget instanceof Node && relatedTarget instanceof Node && currentTarget.contains(relatedTarget));
