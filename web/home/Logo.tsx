// The name in tiles, one of them still to be guessed.
import { useHeading } from "../ui/Header.tsx";
import "./Logo.css";

export function Logo() {
  return (
    <h1 class="logo" tabIndex={-1} ref={useHeading("Unsolved")} aria-label="Unsolved" dir="ltr">
      {[..."UNSOLVED"].map((letter, place) => (
        <span
          key={letter}
          class={letter === "O" ? "tile hidden" : "tile"}
          style={{ "--place": place }}
          aria-hidden="true"
        >
          {letter}
        </span>
      ))}
    </h1>
  );
}
