// Runs the page's modules. Those that play needs are defined at once; the others lie further down the file as inert
// text, and are evaluated when first imported. builder/bundle.ts wraps each module in a call to `defineModule`.

type Factory = (need: typeof load, needLater: typeof loadLater) => unknown;

const factories = new Map<string, Factory>();
const modules = new Map<string, unknown>();

const partOf = (name: string): Element | null => document.querySelector(`[data-part="${name}"]`);

function evaluate(name: string): Factory {
  if (!factories.has(name)) {
    // The Content-Security-Policy lists the hash of this very text.
    const script = document.createElement("script");
    script.textContent = partOf(name)?.textContent ?? "";
    document.head.appendChild(script).remove();
  }
  const factory = factories.get(name);
  if (!factory) throw new Error(`The file has lost its part ${name}.`);
  return factory;
}

function load(name: string): unknown {
  if (!modules.has(name)) modules.set(name, evaluate(name)(load, loadLater));
  return modules.get(name);
}

/** On a slow network the part may still be on its way. It has arrived whole once anything follows it. */
async function loadLater(name: string): Promise<unknown> {
  while (document.readyState === "loading" && !factories.has(name) && !partOf(name)?.nextSibling) {
    await new Promise((resume) => setTimeout(resume, 10));
  }
  return load(name);
}

Object.assign(window, {
  defineModule: (name: string, factory: Factory, isEntry = false): void => {
    factories.set(name, factory);
    if (isEntry) load(name);
  },
});
