// The English words that shuffled tiles must not spell. They lie later in the file, since Hangman has no use for them.
import packed from "built:english-rude-words";
import { inflate } from "../../../wasm/js/inflate.ts";

export const englishRudeWords = async (): Promise<string[]> => (await inflate(packed).text()).split(" ");
