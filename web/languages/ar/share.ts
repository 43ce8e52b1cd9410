import type { Translated } from "../language.ts";

export const share: Translated<"share"> = {
  asFile: "ملف",
  classPageNote: "ملف واحد فيه اللعبتان وكلماتك. يعمل بلا إنترنت، من ذاكرة USB أو مجلد مشترك.",
  downloadClassPage: "تنزيل صفحة الصف",
  downloaded: "تم التنزيل. تُفتح بنقرتين.",
  needsLink: "أجهزة iPad وiPhone وبعض أجهزة Chromebook المدرسية لا تشغّل الملف، وتحتاج إلى الرابط.",
  asLink: "رابط",
  link: "الرابط",
  copyLink: "نسخ الرابط",
  copied: "تم النسخ.",
  copyByHand: "تعذر النسخ في المتصفح. انسخ من هنا:",
  qrCode: "رمز QR",
  showLarge: "عرض على الصف",
  qrTooLarge: "هذا أكبر من أن يسعه رمز QR. أرسل الرابط أو استخدم صفحة الصف.",
  linkTooLong: "هذا أكبر من أن يسعه رابط. استخدم صفحة الصف.",
  noAddress: "هذه النسخة ملف على جهازك، فلن يعمل رابطها على جهاز آخر. استخدم صفحة الصف أو افتح Unsolved من موقع ويب.",
  noAddressPhrase:
    "هذه النسخة ملف على جهازك، فلن يعمل رابطها على جهاز آخر. العبا معًا هنا أو افتح Unsolved من موقع ويب.",
  hiddenNotSecure:
    "الكلمات مخفية لا محمية: لا تظهر في الرابط ولا في مصدر الصفحة، لكن يمكن فك ترميزها. لا يراها أي خادم.",
  otherWays: "طرق أخرى",
  downloadPage: "تنزيل Unsolved",

  classSettings: "الألعاب والإعدادات",
  games: "الألعاب",
  both: "كلتاهما",
  puzzles: "ألغاز الحروف المبعثرة",
  classicStyle: "تقليدي: حتى 3 كلمات",
  startLevel: "مستوى البداية",
  allowHints: "السماح بالمساعدة",
  allowList: "السماح برؤية القائمة",
  hangmanTitle: "اسم لعبة الرجل المشنوق",
  moreLists: "إضافة قوائم أخرى",

  newPlayer: "لاعب جديد",

  includeAllMine: "إضافة كل قوائمي",
  tooManyLists: "القوائم كثيرة جدًا. الحد في صفحة الصف أو الرابط هو {most}، فيجب توزيعها.",
  listUpdated: "حُدّثت «{title}». تقدمك محفوظ.",
  listsUpdated: "عدد القوائم المحدّثة: {n}. تقدمك محفوظ.",
  newerListKept: "لديك نسخة أحدث من «{title}»، وستلعب بها.",
};
