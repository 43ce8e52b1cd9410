// The screen keys.

import type { VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { KeyView } from "../../wasm/js/types.ts";
import { interfaceLanguage } from "../languages/interface.ts";
import { t } from "../languages/play-text.ts";
import type { Script } from "../model/lists/list.ts";
import { preferences } from "../model/preferences.ts";
import { keepFocus } from "../ui/typing.ts";
import { useAsync } from "../ui/use-async.ts";
import { useSize } from "../ui/use-size.ts";
import { EarlyYears } from "./early-years.ts";
import { gridFor, letterScale } from "./fit.ts";
import "./fitted.css";
import "./Keys.css";

const smallestKey = 27;

const inRowsOf = (keys: readonly KeyView[], columns: number): KeyView[][] =>
  Array.from({ length: Math.ceil(keys.length / columns) }, (_, row) => keys.slice(row * columns, (row + 1) * columns));

interface Props {
  keys: readonly KeyView[];
  script: Script;
  onPress(letter: string): void;
}

/** A move changes one key. Preact skips an element that it is given again, so each is made once. */
function keyMaker(onPress: Props["onPress"]): (key: KeyView) => VNode {
  const made: Record<string, VNode> = {};
  return ({ letter, state }) => {
    const name = `${state} ${letter}`;
    made[name] ??= (
      <button
        key={letter}
        type="button"
        class={`key ${state}`}
        aria-disabled={state !== "unused" || undefined}
        title={state === "unused" ? undefined : t(state === "right" ? "keyRight" : "keyWrong")}
        style={{ "--letter": letterScale(letter) }}
        data-repeats
        onMouseDown={keepFocus}
        onClick={() => onPress(letter)}
      >
        {letter}
      </button>
    );
    return made[name];
  };
}

export function Keys({ keys, script, onPress }: Props) {
  const [box, size] = useSize<HTMLDivElement>();
  const drawKey = useMemo(() => keyMaker(onPress), [onPress, interfaceLanguage.value]);
  const keyOrder = useContext(EarlyYears) ? "alphabet" : preferences.value.keyOrder;
  const layouts = useAsync(async () => (keyOrder === "keyboard" ? import("./layouts.ts") : undefined), [keyOrder]);
  const asOnKeyboard = layouts?.inKeyboardRows(keys, script.lang);
  const rows = asOnKeyboard ?? inRowsOf(keys, gridFor(keys.length, size, smallestKey).columns);
  const height = Math.max(smallestKey, size.height / rows.length);
  const width = Math.min(size.width / Math.max(...rows.map(({ length }) => length)), height * 1.15);
  return (
    <div
      class={height * rows.length > size.height + 1 ? "keys crowded" : "keys"}
      ref={box}
      role="group"
      aria-label={t("letters")}
    >
      <div
        lang={script.lang}
        dir={asOnKeyboard ? "ltr" : script.dir}
        style={{ "--key-width": `${width}px`, "--key-height": `${Math.min(height, width * 1.4)}px` }}
      >
        {rows.map((row) => (
          <div class="key-row">{row.map(drawKey)}</div>
        ))}
      </div>
    </div>
  );
}
