// Buttons, and links that look like them.
import type { ComponentChildren, Ref } from "preact";
import { Icon, type IconName } from "./Icon.tsx";
import { guardEnter, keepFocus } from "./typing.ts";
import "./Button.css";

interface Looks {
  icon?: IconName;
  primary?: boolean;
  /** It stays focusable and clickable, so that a click can say why. */
  unavailable?: boolean;
  /** Whether a double click is two presses. See double-press.ts. */
  repeats?: boolean;
  title?: string;
  buttonRef?: Ref<HTMLButtonElement>;
  children: ComponentChildren;
}

/** A button leads somewhere or does something. */
type Props = Looks & ({ href: string; onClick?(): void } | { href?: undefined; onClick(): void });

const manners = { onMouseDown: keepFocus, onKeyDown: guardEnter };

export function Button({ icon, primary, unavailable, repeats, title, href, onClick, buttonRef, children }: Props) {
  const shared = {
    class: primary ? "button primary" : "button",
    title,
    "data-repeats": repeats,
    onClick: () => onClick?.(),
    ...manners,
  };
  const content = [icon && <Icon name={icon} />, <span>{children}</span>];
  return href ? (
    <a {...shared} href={href}>
      {content}
    </a>
  ) : (
    <button {...shared} type="button" aria-disabled={unavailable || undefined} ref={buttonRef}>
      {content}
    </button>
  );
}

interface IconProps {
  icon: IconName;
  label: string;
  unavailable?: boolean;
  repeats?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, unavailable, repeats, onClick }: IconProps) {
  const shown = { "aria-label": label, title: label, "aria-disabled": unavailable || undefined };
  return (
    <button type="button" class="button round" data-repeats={repeats} {...shown} {...manners} onClick={() => onClick()}>
      <Icon name={icon} />
    </button>
  );
}
