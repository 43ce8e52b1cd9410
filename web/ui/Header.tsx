// The bar at the top of every screen but Home.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../languages/play-text.ts";
import { withoutBidiControls } from "../platform/bidi.ts";
import { href } from "../platform/router.ts";
import { Icon } from "./Icon.tsx";
import "./Header.css";

let screensShown = 0;

/** Names the tab, and starts a screen reader at the heading unless a field has asked for the focus. */
export function useHeading(title: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title === "Unsolved" ? title : `${withoutBidiControls(title)} – Unsolved`;
  }, [title]);
  useLayoutEffect(() => {
    if (screensShown++ === 0) return;
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return heading;
}

interface Props {
  title: string;
  detail?: ComponentChildren;
  children?: ComponentChildren;
}

export function Header({ title, detail, children }: Props) {
  return (
    <header class="header">
      <a class="button round" href={href()} aria-label={t("home")} title={t("home")}>
        <Icon name="back" />
      </a>
      <div class="heading">
        <h1 tabIndex={-1} ref={useHeading(title)}>
          {title}
        </h1>
        {detail && <p>{detail}</p>}
      </div>
      {children}
    </header>
  );
}
