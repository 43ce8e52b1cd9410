// The classic drawing. It is complete on the last wrong guess, however many are allowed.
import type { PictureProps } from "./Balloons.tsx";
import "./picture.css";
import "./Gallows.css";

const strokes = [
  "M25 205h130",
  "M55 205V20",
  "M55 20h80",
  "M55 55l35-35",
  "M135 20v28",
  "M135 48a18 18 0 1 0 .1 0",
  "M135 84v52",
  "M135 98l-24 22",
  "M135 98l24 22",
  "M135 136l-20 36",
  "M135 136l20 36",
  "M128 62v2M142 62v2M129 75q6-5 12 0",
];

export function Gallows({ wrongGuessesAllowed, wrongGuessesLeft }: PictureProps) {
  const figure = 7;
  const given = strokes.length - Math.max(figure, wrongGuessesAllowed);
  const drawn = given + Math.round((strokes.length - given) * (1 - wrongGuessesLeft / wrongGuessesAllowed));
  return (
    <svg class="gallows" viewBox="10 0 180 220" aria-hidden="true">
      {strokes.slice(0, drawn).map((stroke) => (
        <path key={stroke} d={stroke} pathLength={1} />
      ))}
    </svg>
  );
}
