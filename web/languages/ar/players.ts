import type { Translated } from "../language.ts";

export const players: Translated<"players"> = {
  whoIsPlaying: "من يلعب؟",
  yourName: "اسمك",
  newName: "اسم جديد",
  pickPicture: "أو اختر صورة",
  testNeedsName: "هذا اختبار، لذا يحتاج إلى اسمك.",
  nameStays: "يبقى اسمك على هذا الجهاز إلى أن تسلّم نتيجتك.",
  playersNote: "لكل لاعب ألعابه وكلماته ونتائجه، على هذا الجهاز فقط.",
  nameless: "بلا اسم",
  rename: "تغيير الاسم",
  renamePlayer: "تغيير اسم {name}",
  removePlayer: "إزالة {name}",
  playerRemoved: "حُذفت ألعاب «{name}» وكلماته ونتائجه.",
  nameTaken: "لاعب آخر يحمل هذا الاسم.",
  notKept: "التخزين ممتلئ أو محظور. سيضيع عملك عند إغلاق الصفحة.",
  gotIt: "حسنًا",
  playerCount: {
    zero: "اللاعبون مع ألعابهم ونتائجهم: {n}",
    one: "اللاعبون مع ألعابهم ونتائجهم: {n}",
    two: "اللاعبون مع ألعابهم ونتائجهم: {n}",
    few: "اللاعبون مع ألعابهم ونتائجهم: {n}",
    many: "اللاعبون مع ألعابهم ونتائجهم: {n}",
    other: "اللاعبون مع ألعابهم ونتائجهم: {n}",
  },
};
