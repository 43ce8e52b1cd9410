import type { Translated } from "../language.ts";

export const play: Translated<"play"> = {
  home: "الرئيسية",
  settings: "الإعدادات",
  loading: "نجهّز الكلمات…",
  brokeTitle: "حدث خطأ",
  broke: "قوائمك ولعبتك بأمان. عد إلى الرئيسية أو أعد تحميل الصفحة.",
  noListTitle: "هذه القائمة ليست هنا",
  noList: "ربما حُذفت أو هي في متصفح آخر. اختر قائمة من الرئيسية.",

  puzzle: "اللغز",
  letters: "الحروف",
  blank: "فراغ",
  gap: "مسافة",
  clue: "تلميح",
  progress: "الكلمة {n} من {total}",
  secondTry: "فرصة ثانية",
  finish: "إنهاء",
  next: "التالي",
  seeResults: "عرض النتائج",
  cancel: "إلغاء",
  carryOn: "متابعة",
  fromNextRound: "يسري هذا من الجولة التالية.",
  movedOn: "تقدّمت هذه اللعبة في علامة تبويب أخرى.",
  showClue: "إظهار الدليل",
};
