// Modules that the build supplies from Emscripten's output.

declare module "built:engine-module" {
  export default function compile(): Promise<{ module: WebAssembly.Module; wasmBinary: Uint8Array }>;
}

declare module "built:engine-glue" {
  export default function startGlue(options: {
    wasmBinary: Uint8Array;
    /** An empty result tells the glue to wait for `receive`. */
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): object;
    locateFile(name: string): string;
  }): Promise<import("./types.ts").Bindings>;
}
