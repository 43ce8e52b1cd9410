// The picture on Scramble's card.
import "./CardPicture.css";

export default function CardPicture() {
  return (
    <span class="jumble" aria-hidden="true" dir="ltr">
      {[..."rw?d"].map((letter) => (
        <span key={letter} class={letter === "?" ? "tile struck" : "tile"}>
          {letter}
        </span>
      ))}
    </span>
  );
}
