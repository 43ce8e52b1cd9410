// Modules that the build supplies from Emscripten's output.

declare module "built:engine-glue" {
  const glue: import("./instantiate.ts").Glue;
  export default glue;
}

/** For the npm package. */
declare module "built:engine-module" {
  export default function compile(): Promise<WebAssembly.Module>;
}

/** For the page. See web/builder/split-engine.ts. */
declare module "built:engine-halves" {
  export default function compile(half: "first" | "rest"): Promise<WebAssembly.Module>;
}
