// Skips redrawing a component while its props are the same, so that a move redraws only what it changed.
import { type ComponentChildren, type FunctionComponent, h } from "preact";
import { useMemo } from "preact/hooks";

export function steady<Props extends object>(component: FunctionComponent<Props>): (props: Props) => ComponentChildren {
  return (props) => useMemo(() => h(component, props), Object.values(props));
}
