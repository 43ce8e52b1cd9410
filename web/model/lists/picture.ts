// Tells a clue that is a picture from one that is words.

/** Emoji, with the code points that join them, colour them or make flags of them. Digits are not pictures. */
const onlyEmoji = String.raw`^[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}\u200D\uFE0F ]+$`;

/** True for one to three emoji and nothing else. The pattern is slow to build, so a clue in Latin letters never does. */
export const isPicture = (clue: string): boolean =>
  clue >= "\u2000" &&
  new RegExp(onlyEmoji, "u").test(clue) &&
  [...new Intl.Segmenter().segment(clue.replaceAll(" ", ""))].length <= 3;
