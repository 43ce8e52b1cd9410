// Offers a picture for each word that has one, as its clue. The teacher can change or refuse each.
import { useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { pictureFinder } from "../../model/lists/picture-words.ts";
import type { Item } from "../../preview/preview.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { asEdited, type Editing } from "./editing.ts";
import "./AddPictures.css";

/** As many as anyone would look through at once. The next press offers the next ones. */
const mostOffered = 200;

interface Props {
  items: readonly Item[];
  language: string;
  editing: Editing;
  onClose(): void;
}

/** A picture would replace a clue that is there, so that one is taken only if the teacher says so. */
function offersFor({ items, language, editing }: Props) {
  const find = pictureFinder(language);
  const offers = items.flatMap(({ part, entry }) => {
    const { id, word, clue } = asEdited(editing, part, entry);
    const picture = find(word);
    return picture && picture !== clue ? { part, id, word, clue, picture, isTaken: clue === "" } : [];
  });
  return offers.slice(0, mostOffered);
}

export default function AddPictures(props: Props) {
  const [offers, setOffers] = useState(() => offersFor(props));
  const change = (place: number, changes: Partial<(typeof offers)[number]>): void =>
    setOffers(offers.map((offer, other) => (other === place ? { ...offer, ...changes } : offer)));
  const add = (): void => {
    props.editing.setClues(
      offers.filter(({ isTaken }) => isTaken).map((offer) => ({ ...offer, clue: offer.picture.trim() })),
    );
    props.onClose();
  };
  return (
    <Dialog title={t("addPictures")} onClose={props.onClose}>
      <div class="stack">
        <p class="note">{t(offers.length > 0 ? "picturesNote" : "noPictures")}</p>
        <ul class="picture-offers">
          {offers.map(({ word, clue, picture, isTaken }, place) => (
            <li>
              <label>
                <input type="checkbox" checked={isTaken} onChange={() => change(place, { isTaken: !isTaken })} />
                <bdi>{word}</bdi> {clue && <small dir="auto">{clue}</small>}
              </label>
              <input
                type="text"
                aria-label={t("pictureFor", { word })}
                value={picture}
                onInput={(event) => change(place, { picture: event.currentTarget.value, isTaken: true })}
              />
            </li>
          ))}
        </ul>
        {offers.length > 0 && (
          <Button primary icon="check" onClick={add}>
            {t("usePictures")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
