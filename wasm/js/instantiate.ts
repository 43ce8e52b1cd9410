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
  let table: WebAssembly.Table | undefined;
  // A placeholder is named for its place in the table. Embind keeps the functions that it found there at the start, so
  // a placeholder is still called after the real function has taken its place.
  const placeholderAt =
    (_: object, place: string) =>
    (...values: unknown[]): unknown => {
      if (!table) throw new Error("The rest of the engine has not been added.");
      return table.get(Number(place))(...values);
    };
  const { bindings, exports } = await instantiate(glue, firstHalf, {
    placeholder: new Proxy({}, { get: placeholderAt }),
  });
  const addRest = async (rest: WebAssembly.Module): Promise<void> => {
    await WebAssembly.instantiate(rest, { primary: exports });
    table = Object.values(exports).find((value) => value instanceof WebAssembly.Table);
  };
  return { bindings, addRest };
}
