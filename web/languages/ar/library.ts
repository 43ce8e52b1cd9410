import type { Translated } from "../language.ts";

export const library: Translated<"library"> = {
  noListsYet: "ليست لديك قوائم بعد.",
  duplicate: "تكرار",
  copyOf: "{title} (نسخة)",
  exportCsv: "تصدير CSV",
  delete: "حذف",
  deleted: "حُذفت «{title}».",
  cannotDelete: "تخزين المتصفح محظور، فلم تُحذف القائمة.",
  undo: "تراجع",
  backUp: "تنزيل نسخة احتياطية",
  restore: "استعادة نسخة احتياطية",
  addLists: "إضافة هذه القوائم",
  restoreNote: "لن تُستبدل أي من قوائمك.",
  storageNote: "تبقى القوائم في هذا المتصفح، وقد يمسحها. نزّل نسخة احتياطية من «قوائمي».",
  storageFailed: "تخزين المتصفح ممتلئ أو محظور، وستضيع أحدث قوائمك عند إغلاق الصفحة. نزّل نسخة احتياطية.",
  unreadableLists: "قوائم تالفة أو تحتاج إلى إصدار أحدث من Unsolved، وعددها {n}. تبقى كما هي.",

  newerVersion: "الأحدث، حُفظت {time}",
  olderVersion: "أقدم، حُفظت {time}",
  openedAt: "فُتحت {time}",
  hasText: "فيها «{text}»",
  withHints: "مع المساعدة",
  noHints: "بلا مساعدة",
  withClues: "مع التلميحات",
  noClues: "بلا تلميحات",
  wordsHidden: "الكلمات مخفية",
};
