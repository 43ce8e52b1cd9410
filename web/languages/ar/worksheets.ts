import type { Translated } from "../language.ts";

export const worksheets: Translated<"worksheets"> = {
  missingLetters: "حروف ناقصة",
  versions: "النماذج",
  version: "النموذج {n}",
  wordBank: "بنك الكلمات",
  answerKey: "الإجابات",
  scrambleTask: "رتّب الحروف واكتب الكلمة.",
  struckTask: "كل علامة استفهام حرف ناقص.",
  missingTask: "املأ الفراغات واكتب الكلمة.",
  paperNote: "لورق A4 أو Letter. الإجابات في النهاية.",
};
