// Tells the timer when a team's answer is being typed or tapped in, in any game.

const secondsAfterALetter = 5;
const mostSecondsInATurn = 30;

/** Grows when a field opens, and with each letter that goes into one. */
const amountTyped = (): number =>
  [...document.querySelectorAll<HTMLInputElement>("input[type=text]")].reduce(
    (sum, { value }) => sum + 1 + value.length,
    0,
  );

/** Gives a function to call once a second through one turn. It returns true if the clock should wait that second. */
export function watchTyping(): () => boolean {
  let before = amountTyped();
  let secondsOwed = 0;
  let secondsWaited = 0;
  return () => {
    const amount = amountTyped();
    if (amount > before) secondsOwed = secondsAfterALetter;
    before = amount;
    return secondsOwed-- > 0 && secondsWaited++ < mostSecondsInATurn;
  };
}
