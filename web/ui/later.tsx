// Components whose code lies later in the file, and is evaluated when first drawn.
import type { FunctionComponent } from "preact";
import { useAsync } from "./use-async.ts";

export function later<Props extends object>(load: () => Promise<{ default: FunctionComponent<Props> }>) {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Later(props: Props) {
    const module = useAsync(async () => (Loaded ? undefined : load()), []);
    Loaded ??= module?.default;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
