// A whole screen that says one thing, and leads back to Home.
import type { ComponentChildren } from "preact";
import { href } from "../app/router.ts";
import { t } from "../languages/play-text.ts";
import { Button } from "./Button.tsx";
import { useHeading } from "./Header.tsx";

export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="sheet notice">
      <span class="tile struck" aria-hidden="true">
        ?
      </span>
      <h1 tabIndex={-1} ref={useHeading(title)}>
        {title}
      </h1>
      <p role="alert">{children}</p>
      <Button primary href={href()}>
        {t("home")}
      </Button>
    </main>
  );
}
