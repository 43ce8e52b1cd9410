import type { Translated } from "../language.ts";

export const help: Translated<"help"> = {
  helpBring: "أضف كلماتك",
  helpBringHow: "اكتبها أو الصقها أو اختر ملفًا. صحّح المعاينة ثم احفظ.",
  helpGive: "شاركها مع الصف",
  helpGiveHow:
    "اختر القائمة في الرئيسية وأرسل الرابط أو صفحة الصف. وجدت خطأ؟ عدّلها وأرسلها من جديد: يحتفظ التلاميذ بتقدّمهم.",
  helpCollect: "اجمع النتائج",
  helpRoom: "على جهاز العرض أو على الورق",
  helpRoomHow: "تتناوب الفرق على شاشة واحدة. وتُطبع التمارين مع إجاباتها.",
  helpKeep: "احفظ عملك",
  helpKeepHow: "يمسح Safari القوائم بعد سبعة أيام دون زيارة. ويبدأ Firefox فارغًا إذا نقلت الملف أو غيّرت اسمه.",
};
