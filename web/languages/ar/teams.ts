import type { Translated } from "../language.ts";

export const teams: Translated<"teams"> = {
  team: "الفريق {n}",
  timer: "مدة الدور بالثواني",
  noTimer: "بلا مؤقت",
  pause: "إيقاف مؤقت",
  pass: "تمرير الدور",
  fullScreen: "ملء الشاشة",
  turnOf: "دور {name}.",
  timeUp: "انتهى الوقت!",
  undone: "تم التراجع عن الحركة.",
  scored: "نقاط {name}: {n}",
  winner: "الفائز: {name}!",
  draw: "تعادل!",
  teamsUnfinished: "لم تنته لعبة الفرق في هذه القائمة.",
  hangmanScoring: "تتناوب الفرق: نقطة لكل خانة، و3 نقاط أخرى لإكمال الكلمة. للتراجع: Ctrl+Z.",
  scrambleScoring: "تتناوب الفرق: نقطتان لكل كلمة. للتراجع: Ctrl+Z.",
};
