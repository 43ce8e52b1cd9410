// Runs the page's modules. Those that play needs are defined at once; the others lie further down the file as inert
// text, and are evaluated when first imported. builder/definitions.ts wraps each in a call to `defineModule`.

type Factory = (need: typeof load, needLater: typeof loadLater) => unknown;

const factories = new Map<string, Factory>();
const modules = new Map<string, unknown>();

/** A module's id is its part's name, a slash and a number. */
const partOf = (id: string): Element | null => document.querySelector(`[data-part=${id.split("/")[0]}]`);

function evaluate(id: string): Factory {
  if (!factories.has(id)) {
    // The Content-Security-Policy lists the hash of this very text.
    const script = document.createElement("script");
    script.textContent = partOf(id)?.textContent ?? "";
    document.head.appendChild(script).remove();
  }
  const factory = factories.get(id);
  if (!factory) throw new Error(`The file has lost its module ${id}.`);
  return factory;
}

function load(id: string): unknown {
  if (!modules.has(id)) modules.set(id, evaluate(id)(load, loadLater));
  return modules.get(id);
}

/** Until the parser has added something, or has reached the end. */
function moreOfTheFile(): Promise<unknown> {
  return new Promise((resume) => {
    const observer = new MutationObserver(() => resume(observer.disconnect()));
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", resume, { once: true });
  });
}

/** On a slow network the part may still be on its way. It has arrived whole once anything follows it. */
async function loadLater(id: string): Promise<unknown> {
  while (document.readyState === "loading" && !partOf(id)?.nextSibling) await moreOfTheFile();
  return load(id);
}

Object.assign(window, {
  defineModule: (id: string, factory: Factory, isEntry = false): void => {
    factories.set(id, factory);
    if (isEntry) load(id);
  },
});
