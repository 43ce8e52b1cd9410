// The picture on Spell's card.
import { Icon } from "../../ui/Icon.tsx";
import "./CardPicture.css";

export default function CardPicture() {
  return (
    <span class="dictation" aria-hidden="true" dir="ltr">
      <Icon name="speaker" />
      <span>
        <span class="tile">a</span>
        <span class="tile">b</span>
        <span class="tile">c</span>
      </span>
    </span>
  );
}
