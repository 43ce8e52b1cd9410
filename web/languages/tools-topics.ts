// Every topic: those of play, and those that load with the later screens.
export * from "./en/about.ts";
export * from "./en/common.ts";
export * from "./en/editor.ts";
export * from "./en/files.ts";
export * from "./en/handIn.ts";
export * from "./en/library.ts";
export * from "./en/players.ts";
export * from "./en/progress.ts";
export * from "./en/results.ts";
export * from "./en/settings.ts";
export * from "./en/share.ts";
export * from "./en/spell.ts";
export * from "./en/summary.ts";
export * from "./en/teams.ts";
export * from "./en/typed.ts";
export * from "./en/worksheets.ts";
export * from "./play-topics.ts";
