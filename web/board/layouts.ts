// The rows of letters on each language's usual keyboard.

const qwerty = "qwertyuiop asdfghjkl zxcvbnm";
const qwertz = "qwertzuiopü asdfghjklöä yxcvbnmß";
const southSlavic = "qwertzuiopšđ asdfghjklčćž yxcvbnm";
const nordic = (last: string): string => `qwertyuiopå asdfghjkl${last} zxcvbnm`;

const byLanguage: Record<string, string> = {
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  pt: "qwertyuiop asdfghjklç zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  de: qwertz,
  cs: qwertz,
  sk: qwertz,
  hu: qwertz,
  hr: southSlavic,
  bs: southSlavic,
  sl: southSlavic,
  sr: "љњертзуиопшђ асдфгхјклчћж џцвбнм",
  "sr-latn": southSlavic,
  "fr-ca": qwerty,
  is: "qwertyuiopð asdfghjklæö zxcvbnmþ",
  sv: nordic("öä"),
  fi: nordic("öä"),
  nb: nordic("øæ"),
  nn: nordic("øæ"),
  da: nordic("æø"),
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  el: "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  ru: "йцукенгшщзхъ фывапролджэ ячсмитьбюё",
  uk: "йцукенгшщзхї фівапролджє ячсмитьбюґ",
  he: "קראטופ שדגכעיחל זסבהנמצת",
  ar: "ضصثقفغعهخحجد شسيبلاتنمكط ذئءؤرىةوزظ",
  fa: "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزژرذدپو",
};

/** The keys in their keyboard's rows, then any others; or undefined if no layout is known for most of them. */
export function inKeyboardRows<Key extends { letter: string }>(keys: readonly Key[], tag: string): Key[][] | undefined {
  const [language = "", variant] = tag.toLowerCase().split("-");
  const layout = byLanguage[`${language}-${variant}`] ?? byLanguage[language] ?? qwerty;
  const keyFor = (small: string): Key[] => keys.filter(({ letter }) => letter.toLocaleLowerCase(tag) === small);
  const rows = layout.split(" ").map((row) => [...row].flatMap(keyFor));
  const others = keys.filter((key) => !rows.some((row) => row.includes(key)));
  if (others.length > keys.length / 2) return undefined;
  const width = Math.max(...rows.map(({ length }) => length));
  while (others.length > 0) rows.push(others.splice(0, width));
  return rows;
}
