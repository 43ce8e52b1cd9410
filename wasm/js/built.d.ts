// Modules that the build supplies from Emscripten's output.

declare module "built:engine-binary" {
  const deflatedBase64: string;
  export default deflatedBase64;
}

declare module "built:engine-glue" {
  export default function instantiate(options: {
    wasmBinary: ArrayBuffer;
    locateFile(name: string): string;
  }): Promise<import("./types.ts").Bindings>;
}
