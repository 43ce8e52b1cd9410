// A small card on Home that leads to one way of playing.
import type { ComponentChildren } from "preact";
import { href } from "../platform/router.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import "./Way.css";

export function Way({ to, icon, name, blurb }: { to: string; icon: IconName; name: string; blurb: ComponentChildren }) {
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
