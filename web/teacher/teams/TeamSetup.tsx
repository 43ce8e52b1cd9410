// Names the teams before the whole room plays.

import { useState } from "preact/hooks";
import { maxTeams, minTeams } from "../../../wasm/js/generated/facts.ts";
import { games, gamesFor } from "../../games/games.ts";
import { t } from "../../languages/tools-text.ts";
import type { Playable } from "../../model/lists/list.ts";
import { firstLineUp, type LineUp, readLineUp, timerOptions, writeLineUp } from "../../model/play/line-up.ts";
import { forgetSave, readSave, saveKey } from "../../model/play/saves.ts";
import { forgetClock } from "../../model/play/turn-clock.ts";
import { enterFullScreen } from "../../platform/full-screen.ts";
import { goTo, href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice, numbers, Select, TextField } from "../../ui/fields.tsx";
import { Header } from "../../ui/Header.tsx";

/** Six such names fit whole above the game on the smallest phone. */
const maxNameLength = 30;

export default function TeamSetup({ list }: { list: Playable }) {
  const offered = gamesFor(list);
  const [lineUp, setLineUp] = useState(() => readLineUp(list.id) ?? readLineUp() ?? firstLineUp);
  const change = (changes: Partial<LineUp>): void => setLineUp({ ...lineUp, ...changes });
  const { names, seconds } = lineUp;
  const game = offered.includes(lineUp.game) ? lineUp.game : (offered[0] ?? lineUp.game);
  const key = saveKey("teams", list.id);

  const start = (): void => {
    writeLineUp(list.id, { ...lineUp, game });
    forgetSave(key);
    forgetClock(list.id);
    enterFullScreen();
    goTo("room", list.id);
  };

  /** New names and a new timer apply to the unfinished game. Its game and its number of teams cannot change. */
  const carryOn = (): void => {
    const before = readLineUp(list.id);
    if (before)
      writeLineUp(list.id, { ...before, seconds, names: before.names.map((name, team) => names[team] ?? name) });
    enterFullScreen();
  };

  return (
    <main class="sheet">
      <Header title={t("teams")} detail={<bdi>{list.title}</bdi>} />
      {readSave(key)?.isFinished === false && (
        <div class="banner">
          <p>{t("teamsUnfinished")}</p>
          <Button href={href("room", list.id)} onClick={carryOn}>
            {t("carryOn")}
          </Button>
        </div>
      )}
      <div class="card">
        <Choice
          label={t("game")}
          value={game}
          options={offered.map((each) => [each, games[each].title(list)])}
          onChange={(chosen) => change({ game: chosen })}
        />
        <p class="note">{t(games[game].howTeamsScore)}</p>
        <Choice
          label={t("teams")}
          value={names.length}
          options={numbers(minTeams, maxTeams)}
          onChange={(length) => change({ names: Array.from({ length }, (_, team) => names[team] ?? "") })}
        />
        {names.map((name, team) => (
          <TextField
            label={t("team", { n: team + 1 })}
            placeholder={t("name")}
            maxLength={maxNameLength}
            value={name}
            onChange={(typed) => change({ names: names.map((name, place) => (place === team ? typed : name)) })}
            onDone={start}
          />
        ))}
        <Select
          label={t("timer")}
          value={seconds}
          options={timerOptions.map((n) => [n, n ? String(n) : t("noTimer")])}
          onChange={(chosen) => change({ seconds: chosen })}
        />
        <div class="buttons">
          <Button primary onClick={start}>
            {t("start")}
          </Button>
        </div>
      </div>
    </main>
  );
}
