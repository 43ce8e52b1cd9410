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
  paperNote: "لورق A4 أو Letter. الإجابات في النهاية. احفظ هذه الصفحة في المفضلة لطباعة الأوراق نفسها مرة أخرى.",
  dictation: "إملاء",
  dictationTask: "استمع واكتب كل كلمة.",
  toReadOut: "للإملاء على الصف",
};
