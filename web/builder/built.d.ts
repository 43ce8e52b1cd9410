// Modules that builder/built-modules.ts supplies.

declare module "built:daily-words" {
  /** As `frontCoded` in daily-words.ts writes them. */
  const packed: string;
  export default packed;
}

declare module "built:english-rude-words" {
  /** Deflated base64 of words with spaces between. */
  const packed: string;
  export default packed;
}

declare module "built:other-rude-words" {
  /** Deflated base64 of a line for each language: its tag, then its words, with spaces between. */
  const packed: string;
  export default packed;
}

declare module "built:letters" {
  type Table = "alphabets" | "commonCharacters" | "borrowedLetters" | "distinctLetters" | "longLetters";
  const letters: Record<Table, Record<string, string>>;
  export default letters;
}

declare module "built:pictures" {
  const named: ReturnType<typeof import("./pictures.ts").pictureWords>;
  export default named;
}

declare module "built:translations" {
  const translations: import("../languages/language.ts").BuiltLanguage[];
  export default translations;
}

/** A module imports a style sheet for its effect alone. builder/styles.ts puts it in the page. */
declare module "*.css" {}
