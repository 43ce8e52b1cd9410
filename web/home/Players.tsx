// The players on this device: choosing, adding, renaming and removing them.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../languages/tools-text.ts";
import { type Estate, removePlayer, restorePlayer } from "../model/players/estate.ts";
import {
  choosePlayer,
  isPlayerFixed,
  maxNameLength,
  type Player,
  player,
  playerNamed,
  players,
  renamePlayer,
} from "../model/players/players.ts";
import { goTo } from "../platform/router.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Header } from "../ui/Header.tsx";
import { onEnter, plainField } from "../ui/typing.ts";
import "./Players.css";

const nameOf = ({ name }: Player): string => name || t("nameless");

function NameEntry({
  label,
  first = "",
  action,
  onDone,
}: {
  label: string;
  first?: string;
  action: string;
  onDone(name: string): void;
}) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  const done = (): void => onDone(field.current?.value ?? "");
  return (
    <div class="entry">
      <input
        {...plainField}
        ref={field}
        autocapitalize="words"
        dir="auto"
        maxLength={maxNameLength}
        aria-label={label}
        placeholder={label}
        defaultValue={first}
        onKeyDown={onEnter(done)}
      />
      <Button primary onClick={done}>
        {action}
      </Button>
    </div>
  );
}

function Row({ listed, onRemove }: { listed: Player; onRemove(): void }) {
  const [renaming, setRenaming] = useState<"open" | "refused">();
  const name = nameOf(listed);
  const choose = (): void => {
    choosePlayer(listed.id);
    goTo();
  };
  if (renaming) {
    return (
      <li class="stack">
        <NameEntry
          label={t("name")}
          first={listed.name}
          action={t("rename")}
          onDone={(given) => setRenaming(renamePlayer(listed.id, given) ? undefined : "refused")}
        />
        {renaming === "refused" && (
          <p class="problem" role="alert">
            {t("nameTaken")}
          </p>
        )}
      </li>
    );
  }
  return (
    <li aria-current={listed.id === player.value.id || undefined}>
      <Button icon={listed.id === player.value.id ? "check" : "player"} onClick={choose}>
        <bdi>{name}</bdi>
      </Button>
      {!isPlayerFixed.value && (
        <IconButton icon="pencil" label={t("renamePlayer", { name })} onClick={() => setRenaming("open")} />
      )}
      <IconButton icon="close" label={t("removePlayer", { name })} onClick={onRemove} />
    </li>
  );
}

export default function Players() {
  const [removed, setRemoved] = useState<Estate[]>([]);
  const [isAdding, setAdding] = useState(false);
  const remove = async (listed: Player): Promise<void> => {
    const estate = await removePlayer(listed);
    setRemoved((earlier) => [...earlier, estate]);
  };
  const undo = (estate: Estate): void => {
    setRemoved(removed.filter((other) => other !== estate));
    restorePlayer(estate);
    document.querySelector("h1")?.focus();
  };
  const add = (name: string): void => {
    setAdding(false);
    if (!name.trim()) return;
    choosePlayer(playerNamed(name).id);
    goTo();
  };
  return (
    <main class="sheet">
      <Header title={t("players")} />
      <section class="card">
        <p class="note">{t("playersNote")}</p>
        <ul class="stack players">
          {(isPlayerFixed.value ? [player.value] : players.value).map((listed) => (
            <Row key={listed.id} listed={listed} onRemove={() => remove(listed)} />
          ))}
        </ul>
        {removed.map((estate) => (
          <div class="banner">
            <p role="status">{t("playerRemoved", { name: nameOf(estate.player) })}</p>
            <Button onClick={() => undo(estate)}>{t("undo")}</Button>
          </div>
        ))}
        {isAdding && <NameEntry label={t("name")} action={t("start")} onDone={add} />}
        {!isAdding && !isPlayerFixed.value && (
          <div class="buttons">
            <Button primary icon="plus" onClick={() => setAdding(true)}>
              {t("newPlayer")}
            </Button>
          </div>
        )}
      </section>
    </main>
  );
}
