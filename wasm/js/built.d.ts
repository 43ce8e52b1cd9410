// Modules that the build supplies from Emscripten's output.

declare module "built:engine-module" {
  export default function compile(): Promise<WebAssembly.Module>;
}

declare module "built:engine-glue" {
  export default function startGlue(options: {
    /** An empty result tells the glue to wait for `receive`. */
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): object;
    locateFile(name: string): string;
  }): Promise<import("./types.ts").Bindings>;
}
