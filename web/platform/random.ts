// The engine has no source of chance of its own, so each seed comes from here.

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
