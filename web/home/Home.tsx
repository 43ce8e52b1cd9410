// The first screen: play first, then the choice of words.
import { href } from "../app/router.ts";
import { useStore } from "../app/store.ts";
import { t } from "../languages/play-text.ts";
import { builtInLists } from "../lists/built-in.ts";
import { preferences } from "../settings/preferences.ts";
import { SettingsButton } from "../settings/SettingsButton.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { GameCard } from "./GameCard.tsx";
import { ListPicker } from "./ListPicker.tsx";
import { Logo } from "./Logo.tsx";

function Way({ to, icon, name, blurb }: { to: string; icon: IconName; name: string; blurb: string }) {
  return (
    <a class="way" href={href(to)}>
      <span class="tile">
        <Icon name={icon} />
      </span>
      <span>
        <strong>{name}</strong> <small>{blurb}</small>
      </span>
    </a>
  );
}

export function Home() {
  const { listId } = useStore(preferences);
  const lists = builtInLists;
  const chosen = lists.find(({ id }) => id === listId) ?? lists[0];
  return (
    <main class="sheet home">
      <header>
        <Logo />
        <SettingsButton />
        <p>{t("tagline")}</p>
      </header>
      {chosen && (
        <>
          <div class="game-cards">
            <GameCard game="hangman" list={chosen} />
            <GameCard game="scramble" list={chosen} />
          </div>
          <ListPicker lists={lists} chosen={chosen} />
        </>
      )}
      <h2>{t("yourOwn")}</h2>
      <div class="ways">
        <Way to="secret" icon="lock" name={t("secretPhrase")} blurb={t("secretPhraseBlurb")} />
        <Way to="typed" icon="shuffle" name={t("typeWords")} blurb={t("typeWordsBlurb")} />
      </div>
      <footer>
        <a href={href("about")}>{t("about")}</a>
      </footer>
    </main>
  );
}
