// A tile with a face, held up by a balloon for each wrong guess left. Without any, it lands softly.
import type { View } from "../../../wasm/js/types.ts";
import "./picture.css";
import "./Balloons.css";

export type PictureProps = Pick<View, "status" | "wrongGuessesAllowed" | "wrongGuessesLeft">;

const colours = ["#e4573d", "#f2b134", "#2f9c95", "#5b8bd9", "#d96ba6", "#7db94f", "#9a77d1"];

/** Where the balloons sit, from the middle of the bunch outwards, so that the outer ones pop first. */
const places = [
  [100, 50],
  [76, 60],
  [124, 60],
  [86, 28],
  [114, 28],
  [56, 42],
  [144, 42],
  [52, 74],
  [148, 74],
  [34, 58],
  [166, 58],
  [100, 76],
] as const;

const mouths = { playing: "M95 143q5 4 10 0", won: "M93 141q7 12 14 0z", lost: "M96 144q4 2 8 0" };

export function Balloons({ status, wrongGuessesAllowed, wrongGuessesLeft }: PictureProps) {
  const sunk = status === "won" ? 0 : status === "lost" ? 42 : 24 * (1 - wrongGuessesLeft / wrongGuessesAllowed);
  const bunch = places.slice(0, wrongGuessesAllowed).map(([x, y], index) => ({ x: x + 8, y, index }));
  const isWorried = status === "playing" && wrongGuessesLeft <= 2;
  return (
    <svg class={`balloons ${status}`} viewBox="10 0 180 220" aria-hidden="true">
      <path
        class="cloud"
        d="M22 132a9 9 0 0 1 10-13 12 12 0 0 1 22 2 6 6 0 0 1 0 11zM146 160a7 7 0 0 1 8-10 10 10 0 0 1 18 1 5 5 0 0 1 0 9z"
      />
      <path class="hill" d="M22 216c20-24 136-24 156 0q2 4-4 4H26q-6 0-4-4z" />
      <g class="flyer" style={{ transform: `translateY(${sunk}px)` }}>
        <g class="sway">
          {bunch.map(
            ({ x, y, index }) =>
              index < wrongGuessesLeft && (
                <path key={index} class="string" d={`M${x} ${y + 20}Q${x} ${y + 38} 120 110`} />
              ),
          )}
          {bunch.reverse().map(({ x, y, index }) => (
            <g key={index} transform={`translate(${x} ${y})`}>
              <g class={index < wrongGuessesLeft ? "balloon" : "balloon popped"} fill={colours[index % colours.length]}>
                <path d="M0-19c22 0 20 30 2 37l2 4h-8l2-4c-18-7-20-37 2-37z" />
                <path class="shine" d="M-10-5q1-7 7-9" />
              </g>
            </g>
          ))}
          <path
            class="limb"
            d={
              status === "lost"
                ? "M83 140l-9 12M117 140l9 12M92 155l-12 6-3-5M108 155l12 6 3-5"
                : "M82 138q-9 3-12-7M118 138q13-8 2-28M93 154v12h-5M107 154v12h5"
            }
          />
          <rect class="edge" x="81" y="122" width="38" height="35" rx="8" />
          <rect class="face" x="81" y="119" width="38" height="34" rx="8" />
          <path class="cheek" d="M87 141h.1M113 141h.1" />
          <path class="eye" d={status === "playing" ? "M93 133v2M107 133v2" : "M90 135q3-4 6 0M104 135q3-4 6 0"} />
          <path class="mouth" d={isWorried ? "M100 141a3 3 0 1 0 .1 0" : mouths[status]} />
        </g>
      </g>
    </svg>
  );
}
