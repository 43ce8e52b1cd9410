// How to play, what stays private, and the licences of what the page carries.

import { useState } from "preact/hooks";
import { games } from "../games/games.ts";
import { t } from "../languages/tools-text.ts";
import { isClassPage } from "../platform/page/data.ts";
import { DownloadPageButton } from "../ui/DownloadPageButton.tsx";
import { Header } from "../ui/Header.tsx";
import "./About.css";

export default function About() {
  const [notices, setNotices] = useState("");
  return (
    <main class="sheet">
      <Header title={t("about")} />
      <section class="card">
        <p>{t("aboutPrivacy")}</p>
        {!isClassPage && (
          <div class="buttons">
            <DownloadPageButton />
          </div>
        )}
        {Object.values(games).map(({ title, howToPlay }) => [<h2>{title()}</h2>, <p>{t(howToPlay)}</p>])}
        <p class="note">{t("aboutCredits")}</p>
        <details onToggle={() => setNotices(document.querySelector("[data-part=notices]")?.textContent ?? "")}>
          <summary>{t("licences")}</summary>
          <p class="notices" lang="en" dir="ltr">
            {notices}
          </p>
        </details>
      </section>
    </main>
  );
}
