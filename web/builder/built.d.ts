// Modules that builder/built-modules.ts supplies.

declare module "built:daily-words" {
  /** As `frontCoded` in daily-words.ts writes them. */
  const packed: string;
  export default packed;
}

declare module "built:english-rude-words" {
  /** With spaces between. */
  const words: string;
  export default words;
}

declare module "built:other-rude-words" {
  /** By language, with spaces between. */
  const words: Record<string, string>;
  export default words;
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
