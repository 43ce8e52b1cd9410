// Asks a pupil for a name before the first game of a handout, and offers the names already on this device.
import { useState } from "preact/hooks";
import { t } from "../languages/tools-text.ts";
import type { Lesson } from "../model/handout/lesson.ts";
import { noteNameGiven } from "../model/handout/visit.ts";
import { choosePlayer, maxNameLength, playerNamed, players } from "../model/players/players.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { onEnter, plainField } from "../ui/typing.ts";
import "./WhoIsPlaying.css";

/** Enough for a class, easy to tell apart, and old enough to be in every emoji font. */
const pictures = [..."🦊🐸🐼🦁🐙🦋🐢🐝🦄🐳🐧🦉🐞🐰🐷🐵🍎🍓🍌🌻🌈🌙🚀🚂🚒🎈🎸🏀🌵🍄"];

export default function WhoIsPlaying({ lesson }: { lesson: Lesson }) {
  const [name, setName] = useState("");
  const [isRefused, setRefused] = useState(false);
  const known = players.value.filter((player) => player.name).sort((a, b) => a.name.localeCompare(b.name));

  const startAs = (given: string): void => {
    setRefused(lesson.rules.isTest && !given.trim());
    if (lesson.rules.isTest && !given.trim()) return;
    choosePlayer(playerNamed(given).id);
    noteNameGiven(lesson);
    document.querySelector("h1")?.focus();
  };
  const nameButton = (label: string) => (
    <button
      key={label}
      type="button"
      class={pictures.includes(label) ? "button picture" : "button"}
      onClick={() => startAs(label)}
    >
      <bdi>{label}</bdi>
    </button>
  );

  return (
    <section class="card who-is-playing">
      <h2>{t("whoIsPlaying")}</h2>
      {known.length > 0 && <div class="buttons">{known.map((player) => nameButton(player.name))}</div>}
      <div class="entry">
        <input
          {...plainField}
          autocapitalize="words"
          dir="auto"
          maxLength={maxNameLength}
          aria-label={t("name")}
          aria-invalid={isRefused}
          placeholder={t(known.length > 0 ? "newName" : "yourName")}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={onEnter(() => startAs(name))}
        />
        <Button primary onClick={() => startAs(name)}>
          {t("start")}
        </Button>
      </div>
      <p class="problem" role="alert">
        {isRefused && t("testNeedsName")}
      </p>
      <details open={lesson.rules.earlyYears}>
        <summary>{t("pickPicture")}</summary>
        <div class="buttons">
          {pictures.filter((picture) => known.every((player) => player.name !== picture)).map(nameButton)}
        </div>
      </details>
      <p class="note">
        {t("nameStays")} {known.length > 0 && <a href={href("players")}>{t("players")}</a>}
      </p>
    </section>
  );
}
