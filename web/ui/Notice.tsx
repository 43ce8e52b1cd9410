// A whole screen that says one thing, and leads back to Home.
import type { ComponentChildren } from "preact";
import { t } from "../languages/play-text.ts";
import { href } from "../platform/router.ts";
import { Button } from "./Button.tsx";
import { useHeading } from "./Header.tsx";

interface Props {
  title: string;
  /** There is no Home to go to. */
  isDeadEnd?: boolean;
  children: ComponentChildren;
}

export function Notice({ title, isDeadEnd, children }: Props) {
  return (
    <main class="sheet notice">
      <span class="tile struck" aria-hidden="true">
        ?
      </span>
      <h1 tabIndex={-1} ref={useHeading(title)}>
        {title}
      </h1>
      <p role="alert">{children}</p>
      {!isDeadEnd && (
        <Button primary href={href()}>
          {t("home")}
        </Button>
      )}
    </main>
  );
}
