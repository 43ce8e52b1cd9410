// Components whose code lies later in the file, and is evaluated when first drawn.
import type { FunctionComponent } from "preact";
import { useAsync } from "./use-async.ts";

export function later<Props extends object>(load: () => Promise<{ default: FunctionComponent<Props> }>) {
  return function Later(props: Props) {
    const Loaded = useAsync(load, [])?.default;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
