import type { Translated } from "../language.ts";

export const progress: Translated<"progress"> = {
  review: "مراجعة",
  reviewBlurb: "بعض الكلمات جاهزة لتكتبها من جديد",
  nothingDueTitle: "لا شيء للمراجعة",
  nothingDue: "لا كلمات للمراجعة اليوم. العب جولة وعد في يوم آخر.",
  progressTitle: "التقدّم",
  progressWord: "الكلمة",
  knownOf: "المتقَنة: {known} من {total}",
  learningCount: "قيد التعلّم: {learning}",
  stageNew: "جديدة",
  stageLearning: "قيد التعلّم",
  stageKnown: "متقَنة",
  lastMisspelling: "آخر خطأ",
  howWordsGetKnown: "اكتب الكلمة صحيحة في أربعة أيام، حين تعيدها المراجعة، فتصير متقَنة.",
  wordsShown: "الكلمات المعروضة: {shown} من {total}",
  showMoreWords: "عرض المزيد",
  testFirst: "هذا اختبار. أكمله ثم سترى تقدّمك.",
};
