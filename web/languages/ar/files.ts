import type { Translated } from "../language.ts";

export const files: Translated<"files"> = {
  documentFile: "لا يمكن قراءة ملف {kind} هنا. افتحه وانسخ الكلمات والصقها.",
  spreadsheetFile: "لا يمكن قراءة ملف {kind} هنا. احفظه بصيغة xlsx أو الصق الخلايا.",
  encodingFile: "ترميز الملف يتلف بعض الحروف. اختر ترميزه أدناه، أو احفظه بصيغة CSV UTF-8، أو الصق الخلايا.",
  ankiFile: "هذه حزمة Anki. صدّر ملحوظاتها من Anki كنص عادي.",
  imageFile: "لا يمكن قراءة الصور هنا. اكتب الكلمات أو الصقها.",
  emptyFile: "هذا الملف فارغ.",
  unreadableFile: "لا يمكن قراءة هذا النوع من الملفات. انسخ الكلمات والصقها.",
  notAClassPage: "هذه ليست صفحة صف. انسخ الكلمات والصقها.",
  damagedFile: "هذا الملف تالف. اطلب نسخة أخرى. لم يتغير شيء هنا.",
  damagedLink: "الرابط تالف أو ناقص. اطلبه مرة أخرى. لم يتغير شيء هنا.",
  newerRelease: "يحتاج هذا إلى إصدار أحدث من Unsolved. افتحه بآخر إصدار.",
  cannotOpenLink: "هذا الرابط لا يعمل",
  cannotOpenFile: "صفحة الصف هذه لا تعمل",
};
