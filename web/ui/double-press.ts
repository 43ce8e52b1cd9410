// Makes a double click or a double tap one action. Its second press would otherwise pass a turn twice, or land on
// whatever has taken the first control's place. Controls marked `data-repeats`, such as keys, take every press.

/** iOS does not count taps, so a double tap is told by time and place. Two meant taps are slower or further apart. */
const doubleTap = { milliseconds: 300, pixels: 20 };

let previous: { press: MouseEvent; wasOnSingleAction: boolean; wasOnButton: boolean } | undefined;

function isSecondPress(press: PointerEvent, first: MouseEvent): boolean {
  if (press.detail > 1) return true;
  return (
    press.pointerType !== "mouse" &&
    press.detail > 0 &&
    press.timeStamp - first.timeStamp < doubleTap.milliseconds &&
    Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY) < doubleTap.pixels
  );
}

function filter(press: PointerEvent): void {
  const button = press.target instanceof Element ? press.target.closest("button, a") : null;
  const isOnSingleAction = button !== null && !button.hasAttribute("data-repeats");
  const mustBeAlone = previous?.wasOnSingleAction || (previous?.wasOnButton && isOnSingleAction);
  if (previous && mustBeAlone && isSecondPress(press, previous.press)) {
    press.preventDefault();
    press.stopPropagation();
  } else {
    previous = { press, wasOnSingleAction: isOnSingleAction, wasOnButton: button !== null };
  }
}

export const ignoreSecondPresses = (): void => addEventListener("click", filter, { capture: true });
