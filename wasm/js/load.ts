// Starts the WebAssembly module from bytes inside the page or the package, since a page on file:// may fetch nothing.
import startGlue from "built:engine-glue";
import compile from "built:engine-module";
import type { Bindings } from "./types.ts";

export async function loadEngine(): Promise<Bindings> {
  const module = await compile();
  return new Promise((resolve, reject) => {
    startGlue({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports)
          .then((instance) => receive(instance, module))
          .catch(reject);
        return {};
      },
      // Without locateFile the glue would resolve a file name against import.meta.url, which an inline script lacks.
      locateFile: (name) => name,
    }).then(resolve, reject);
  });
}
