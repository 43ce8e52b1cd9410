// The game that can be played before the whole file has come. The first half of the engine holds just what it needs.
export const opening = { game: "hangman", listId: "animals" } as const;
