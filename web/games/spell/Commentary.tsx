// Says what to do, and what the last move did.
import type { Mistake, View } from "../../../wasm/js/types.ts";
import type { GameProps } from "../../board/game.ts";
import { Message } from "../../board/Message.tsx";
import { spellOut } from "../../board/tiles.ts";
import { t } from "../../languages/tools-text.ts";

const mistakeNames = {
  none: undefined,
  swapped: "twoSwapped",
  missing: "oneMissing",
  extra: "oneExtra",
  wrong: "oneWrong",
  accent: "onlyAccent",
  several: undefined,
} as const satisfies Record<Mistake, string | undefined>;

const inOneLine = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

function taskOf({ prompt, canCover }: View): string {
  if (prompt === "look") return t(canCover ? "lookTask" : "coveredTask");
  return t(prompt === "hear" ? "hearTask" : "clueTask");
}

/** Undefined unless there is just one kind of mistake. A space, a sign or a digit is not to be called a letter. */
function adviceOn({ mistake, correction }: View): string | undefined {
  const name = mistakeNames[mistake];
  const isInLetters = correction.every(
    (column) => column.mistake === "none" || /^(\p{L}|$)/u.test(column.right || column.typed),
  );
  return name && t(isInLetters ? name : "seeMark");
}

export function Commentary({ view, last, remark }: GameProps) {
  const isEmpty = last?.outcome === "wrong-count";
  if (view.status === "playing") {
    const wasTaken = view.isTest && Boolean(last?.attempts.length);
    const news = view.lacksVoice ? t("noVoice") : wasTaken && t("answerTaken");
    return (
      <Message
        last={last}
        text={isEmpty ? t("writeFirst") : inOneLine(remark, news, taskOf(view))}
        spoken={inOneLine(spellOut(view.tiles), ...view.clues, view.sentence)}
      />
    );
  }
  const spoken = `${t("answerWas", { answer: view.answer[0]?.text ?? "" })} ${spellOut(view.tiles)}`;
  if (view.status === "won") return <Message last={last} verdict={t("yes")} text={remark} spoken={spoken} />;
  if (last?.outcome === "miscopied" || isEmpty) return <Message last={last} text={t("copyAgain")} spoken={spoken} />;
  if (last?.before.mustCopy && last.move === "answer" && !view.mustCopy) {
    return <Message last={last} verdict={t("wellCopied")} spoken="" />;
  }
  const advice = adviceOn(view);
  return (
    <Message
      last={last}
      verdict={advice && t("nearly")}
      text={inOneLine(remark, advice ?? t("thisIsIt"), view.mustCopy && t("copyIt"))}
      spoken={spoken}
    />
  );
}
