// The screen keys.
import type { KeyView } from "../../wasm/js/types.ts";
import { t } from "../languages/play-text.ts";
import type { Script } from "../lists/list.ts";
import { keepFocus } from "../ui/typing.ts";
import { useSize } from "../ui/use-size.ts";
import { gridFor } from "./fit.ts";

const smallestKey = 27;

interface Props {
  keys: readonly KeyView[];
  script: Script;
  onPress(letter: string): void;
}

export function Keys({ keys, script, onPress }: Props) {
  const [box, size] = useSize<HTMLDivElement>();
  const { columns } = gridFor(keys.length, size, smallestKey);
  const rows = Array.from({ length: Math.ceil(keys.length / columns) }, (_, row) =>
    keys.slice(row * columns, (row + 1) * columns),
  );
  const height = Math.max(smallestKey, size.height / rows.length);
  const width = Math.min(size.width / columns, height * 1.15);
  return (
    <div class="keys" ref={box} role="group" aria-label={t("letters")}>
      <div {...script} style={{ "--key-width": `${width}px`, "--key-height": `${Math.min(height, width * 1.4)}px` }}>
        {rows.map((row) => (
          <div class="key-row">
            {row.map(({ letter, state }) => (
              <button
                key={letter}
                type="button"
                class={`key ${state}`}
                aria-disabled={state !== "unused" || undefined}
                title={state === "unused" ? undefined : t(state === "right" ? "keyRight" : "keyWrong")}
                onMouseDown={keepFocus}
                onClick={() => onPress(letter)}
              >
                {letter}
              </button>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
