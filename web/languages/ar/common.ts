import type { Translated } from "../language.ts";

export const common: Translated<"common"> = {
  close: "إغلاق",
  start: "ابدأ",
  language: "اللغة",
  words: "الكلمات",
  wordCount: {
    zero: "لا كلمات",
    one: "كلمة واحدة",
    two: "كلمتان",
    few: "{n} كلمات",
    many: "{n} كلمة",
    other: "{n} كلمة",
  },
  andMore: "…والباقي: {n}",

  leftOutBecause: "استُبعدت «{word}»: {reason}",
  noLetter: "لا حروف فيها",
  tooLong: "أطول من 500 حرف",
  listTooLong: "هذا أكبر من أن تسعه قائمة. الحد 16 ميغابايت.",
};
