// What a cell says besides right or wrong. Each mark is a sign, so that it shows without colour and in a CSV.
import type { FirstTry, Result } from "../../model/results/result.ts";

export const marks = [
  { sign: "*", meaning: "classHadHelp", fits: ({ hadHelp }) => hadHelp },
  { sign: "†", meaning: "classWasShown", fits: ({ prompt }, { isTest }) => isTest && prompt === "look" },
] as const satisfies { sign: string; meaning: string; fits(tried: FirstTry, result: Result): boolean }[];

export const signsOf = (tried: FirstTry, result: Result): string =>
  marks.map(({ sign, fits }) => (fits(tried, result) ? sign : "")).join("");

export const marksIn = (results: readonly Result[]) =>
  marks.filter(({ fits }) => results.some((result) => result.tries.some((tried) => fits(tried, result))));
