// Starts a compiled module under Emscripten's glue. The caller has the bytes, since a page on file:// may fetch nothing.
import type { Bindings } from "./types.ts";

/** The default export of Emscripten's output. */
export type Glue = (options: {
  /** An empty result tells the glue to wait for `receive`. */
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
  locateFile(name: string): string;
}) => Promise<Bindings>;

export interface Running {
  bindings: Bindings;
  exports: WebAssembly.Exports;
}

export function instantiate(
  glue: Glue,
  module: WebAssembly.Module,
  moreImports: WebAssembly.Imports = {},
): Promise<Running> {
  return new Promise((resolve, reject) => {
    let exports: WebAssembly.Exports;
    glue({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, { ...imports, ...moreImports })
          .then((instance) => {
            exports = instance.exports;
            receive(instance, module);
          })
          .catch(reject);
        return {};
      },
      // Without locateFile the glue would resolve a file name against import.meta.url, which an inline script lacks.
      locateFile: (name) => name,
    }).then((bindings) => resolve({ bindings, exports }), reject);
  });
}

/**
 * Starts the first half of a module that wasm-split has cut in two. Until `addRest` has been given the other half, a
 * call that needs one of its functions throws.
 */
export async function instantiateFirstHalf(glue: Glue, firstHalf: WebAssembly.Module) {
  const missing = (): never => {
    throw new Error("The rest of the engine has not been added.");
  };
  const { bindings, exports } = await instantiate(glue, firstHalf, {
    placeholder: new Proxy({}, { get: () => missing }),
  });
  return { bindings, addRest: (rest: WebAssembly.Module) => WebAssembly.instantiate(rest, { primary: exports }) };
}
