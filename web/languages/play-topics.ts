// The topics that load before play can start. Any other belongs in tools-topics.ts.
export * from "./en/hangman.ts";
export * from "./en/home.ts";
export * from "./en/play.ts";
export * from "./en/scramble.ts";
