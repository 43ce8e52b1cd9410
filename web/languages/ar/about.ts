import type { Translated } from "../language.ts";

export const about: Translated<"about"> = {
  aboutPrivacy: "Unsolved ملف واحد لا يرسل أي شيء: تبقى قوائمك وألعابك في هذا المتصفح.",
  aboutHangman: "خمّن الكلمة حرفًا حرفًا. مع كل خطأ ينفجر بالون.",
  aboutScramble:
    "اكتشف الكلمات بين الحروف. تُقبل أي كلمة مناسبة من القائمة. إجابتان صحيحتان متتاليتان تخفيان حرفًا آخر، وخطآن متتاليان يعيدان حرفًا.",
  aboutCredits: "كتب نموذج لغوي القوائم المرفقة وهذه الترجمة.",
  licences: "التراخيص",
};
