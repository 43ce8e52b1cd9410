import type { Translated } from "../language.ts";

export const typed: Translated<"typed"> = {
  secretIntro: "اكتب كلمة أو عبارة دون أن يراها أحد.",
  show: "إظهار",
  hide: "إخفاء",
  phraseNoLetter: "تحتاج العبارة إلى حرف واحد على الأقل.",
  phraseTooLong: "العبارة أطول من الحد، وهو 500 حرف.",
  sendPhrase: "إرسال…",
  sendToFriend: "إرسال إلى صديق",
  friendsPhrase: "عبارة من صديق",

  typedIntro: "اكتب خمس كلمات على الأقل، وافصل بينها بمسافات أو فواصل أو أسطر جديدة.",
  typedTitle: "كلماتك",
  moreWords: {
    zero: "الكلمات كافية.",
    one: "أضف كلمة أخرى دون تكرار.",
    two: "أضف كلمتين دون تكرار.",
    few: "أضف {n} كلمات دون تكرار.",
    many: "أضف {n} كلمة دون تكرار.",
    other: "أضف {n} كلمة دون تكرار.",
  },
};
