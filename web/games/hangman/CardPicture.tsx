// The picture on Hangman's card.
import { Balloons } from "./Balloons.tsx";

export default function CardPicture() {
  return <Balloons status="playing" wrongGuessesAllowed={7} wrongGuessesLeft={7} />;
}
