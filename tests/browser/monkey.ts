// The half of the monkey that lives in the page. Playwright sends it as text, so it may use nothing from outside itself.

/** Runs before the page's own scripts, and leaves `window.monkey` to be called once the page has loaded. */
export function letMonkeyIn({ names, wordsByClue, texts, files: samples, patience }) {
  const parameters = new URLSearchParams(location.search);
  let seed = Number(parameters.get("seed"));
  const next = () => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    return Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0;
  };
  const below = (bound) => Math.floor((next() / 2 ** 32) * bound);
  const any = (items) => items[below(items.length)];
  const find = (selector) => document.querySelector(selector);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const require = (holds, fault) => {
    if (!holds) throw new Error(fault);
  };

  /** Puts `around(callOriginal, ...arguments)` in a method's place. */
  const wrap = (holder, name, around) => {
    const original = holder[name];
    holder[name] = function (...values) {
      return around.call(this, () => original.apply(this, values), ...values);
    };
  };

  // The browser's side of the page: chance, storage that fails, and what would open a window.
  crypto.getRandomValues = (numbers) => numbers.map(next);
  window.print = () => {};
  Element.prototype.requestFullscreen = () => Promise.reject(new TypeError());
  const realStorage = localStorage;
  const { setItem } = Storage.prototype;
  const openDatabase = indexedDB.open.bind(indexedDB);
  const isBlocked = parameters.has("blocked");
  let isFull = false;
  const refuse = (name) => {
    throw new DOMException("", name);
  };
  if (isBlocked) {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get: () => refuse("SecurityError") });
    }
  }
  wrap(Storage.prototype, "setItem", (set) => (isFull ? refuse("QuotaExceededError") : set()));
  wrap(IDBObjectStore.prototype, "put", function (put) {
    const request = put();
    if (isFull) request.addEventListener("success", () => this.transaction.abort());
    return request;
  });

  // Work that the page has begun. A move waits for all of it, so that a seed makes the same moves on a slow machine.
  let pending = 0;
  let hasWritten = false;
  const track = (promise) => {
    pending++;
    return promise.finally(() => pending--);
  };
  const first = (target, ...events) =>
    new Promise((resume) => {
      for (const event of events) target.addEventListener(event, resume, { once: true });
    });
  const trackEvents = (target, ...events) => track(first(target, ...events)) && target;
  for (const name of ["json", "text", "arrayBuffer"]) wrap(Response.prototype, name, (read) => track(read()));
  wrap(Blob.prototype, "arrayBuffer", (read) => track(read()));
  wrap(FileReader.prototype, "readAsText", function (read) {
    trackEvents(this, "loadend");
    read();
  });
  wrap(HTMLDialogElement.prototype, "close", function (close) {
    if (this.open) trackEvents(this, "close");
    close();
  });
  wrap(IDBFactory.prototype, "open", (open) => trackEvents(open(), "success", "error"));
  wrap(IDBDatabase.prototype, "transaction", (begin, _, mode) => {
    hasWritten ||= mode === "readwrite";
    return trackEvents(begin(), "complete", "abort");
  });
  navigation.addEventListener("navigate", ({ hashChange }) => hashChange && trackEvents(window, "hashchange"));

  let memory = {};
  wrap(URL, "createObjectURL", (create, blob) => {
    const nameFor = (text) => `${text.includes('"handout":"2.') ? "class" : "saved"}.${/\/(\w+)/.exec(blob.type)[1]}`;
    track(blob.text().then((text) => Object.assign(memory.files, { [nameFor(text)]: text })));
    return create();
  });
  wrap(HTMLElement.prototype, "click", function (click) {
    if (!this.download) click();
  });

  const channel = new MessageChannel();
  channel.port1.start();
  async function until(isSo, fault) {
    const deadline = performance.now() + patience;
    for (let calm = 0; calm < 3; calm = pending === 0 && isSo() ? calm + 1 : 0) {
      require(performance.now() < deadline, `Stuck: ${fault}`);
      if (calm === 0 && (pending > 0 || !isSo())) await new Promise((resume) => setTimeout(resume, 1));
      channel.port2.postMessage(null);
      await first(channel.port1, "message");
    }
  }
  const settle = () => until(() => find("main:not(.fallback)"), "no screen appears");

  /** A message's key, whichever language it is in. */
  const nameOf = (element) => names[element?.ariaLabel ?? element?.textContent.trim()];
  const scope = () => all("dialog[open]").at(-1) ?? find("#app");
  const controls = (selector) => all(selector, scope()).filter((control) => control.checkVisibility());

  function screen() {
    const dialog = find("dialog[open]");
    const route = location.hash.split("/")[1];
    if (dialog?.matches(".fills-screen")) return "QR code";
    if (dialog)
      return `${find(".home, .game") && nameOf(dialog.querySelector("h2")) === "settings" ? "settings" : route} dialog${dialog.querySelector(".keys") ? " of letters" : ""}`;
    if (find(".notice"))
      return `notice ${nameOf(find("[role=alert]")) === "listHidden" ? "listHidden" : nameOf(find("h1"))}`;
    if (find(".who-is-playing")) return "who is playing";
    const [, ...classes] = find("main").classList;
    if (find(".game")) return `${find(".room") ? "room " : ""}${classes[0]} ${classes[1]}`;
    return classes.find((name) => ["home", "summary", "scoreboard"].includes(name)) ?? route;
  }

  /** Reads the database behind the page's back, so also where the page may not. */
  async function storedLists() {
    const opening = openDatabase("unsolved");
    opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
    await first(opening, "success");
    const reading = opening.result.transaction("lists").objectStore("lists").getAll();
    await first(reading, "success");
    opening.result.close();
    return Object.fromEntries(reading.result.map(({ id, title, entries }) => [id, JSON.stringify([title, entries])]));
  }

  /** Only Delete may take a list away, and only saving its own editor may change it. */
  async function auditLists(pressed, from = "") {
    const [before, now] = [memory.lists, await storedLists()];
    const lost = Object.keys(before).filter((id) => now[id] !== before[id]);
    const isMeant = (id) => (now[id] ? pressed === "saveList" && from === `#/edit/${id}` : pressed === "delete");
    require(lost.length <= 1 && lost.every(isMeant), `Lost a list: ${lost.map((id) => before[id])}`);
    if (pressed === "saveList" && find(".home")) {
      const isKept = Object.keys(now).some((id) => !before[id]) || (from.startsWith("#/edit/u") && hasWritten);
      require(isKept || find(".problem.banner"), "Lost a list: it was neither saved, nor was there a warning");
    }
    [memory.lists, hasWritten] = [now, false];
  }

  const textFor = () => {
    const clues = all(".clues bdi").map(({ textContent }) => wordsByClue[textContent]);
    return clues.length > 0 && below(3) > 0 ? clues.join(" ") : any(texts);
  };
  const damaged = (text) => {
    const at = below(text.length + 1);
    return text.slice(0, at) + any(["", "0", "7", " ", "-", '"', "é"]) + any([text.slice(at + 1), text.slice(at), ""]);
  };

  const mustAnswer = ["next", "seeResults", "finish", "skip", "close", "playAgain", "home"];

  async function use(control) {
    if (control.matches("select")) {
      control.selectedIndex = below(control.length);
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control.matches("textarea, input:not([type=checkbox], [type=radio])")) {
      control.focus();
      control.value = control.type === "number" ? below(15) - 1 : textFor();
      for (const type of ["input", "change"]) control.dispatchEvent(new InputEvent(type, { bubbles: true }));
      await settle();
      if (below(2) && control.isConnected)
        control.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
    } else {
      const isLive =
        !control.ariaDisabled && (mustAnswer.includes(nameOf(control)) || control.matches(".hangman.playing .key"));
      const before = isLive && find("#app").innerHTML;
      control.click();
      if (isLive) await until(() => find("#app").innerHTML !== before, `"${control.textContent}" does nothing`);
    }
    return nameOf(control);
  }

  /** Each returns what it pressed, for the audit and the trail. */
  const moves = {
    // Controls of a kind share one chance, or the screen keys would get them all.
    press() {
      const usable = controls("button, a[href^='#'], summary, select, textarea, input:not([type=file])");
      require(usable.length > 0, "Stuck: there is nothing to press");
      const kindOf = (control) => nameOf(control) ?? control.hash ?? control.type + control.classList[0];
      const kinds = Object.values(
        Object.groupBy(
          usable.filter(({ readOnly }) => !readOnly),
          kindOf,
        ),
      );
      const control = any(any(kinds));
      return use(["home", "finish", "settings"].includes(nameOf(control)) ? any(any(kinds)) : control);
    },
    // Chance alone would seldom finish a round.
    play() {
      const button = (...wanted) => all("button").find((each) => wanted.includes(nameOf(each)));
      if (!find(".game.playing")) return use(button("next", "seeResults") ?? find("h1"));
      if (find(".game.scramble")) {
        return use(any([button("skip"), button("missingLetter"), null, null, null]) ?? find(".entry input"));
      }
      if (find(".game.spell")) return use(find(".game input") ?? any(controls(".game button")));
      const [keys, words] = [all(".key.unused"), textFor()];
      const good = keys.filter(({ textContent }) => words.includes(textContent.toLowerCase()));
      return use(any(good) ?? any(keys) ?? find("h1"));
    },
    type() {
      const key = any([...textFor(), "Enter", "Backspace", "Escape", "z"]);
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: !below(8), bubbles: true }));
    },
    async backOrForward() {
      const entry = navigation.entries()[navigation.currentEntry.index + any([-1, -1, 1])];
      if (entry?.sameDocument) await navigation.traverseTo(entry.key).finished;
    },
    followLink() {
      const odd = ["secret", "hangman/secret", "share/secret", "print/typed", "edit/gone", "progress/gone"];
      const address = `#/${any([...odd, "teams/animals", "review", "results"])}`;
      const link = any([address, address, any(memory.links) ?? address]);
      location.hash = below(4) ? link : damaged(link);
    },
    dropFile() {
      const [name, text] = any(Object.entries({ ...samples, ...memory.files }));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([below(4) ? text : damaged(text)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    fillOrFreeStorage() {
      isFull = below(3) === 0;
    },
    damageSave() {
      const keys = Object.keys(realStorage).sort();
      const key = any([...keys, ...keys.filter((key) => !key.includes(":game:"))]);
      if (!key) return;
      const text = realStorage.getItem(key);
      const emptied = text.replace(any([/\[.*\]/, /(?<=\[")[^"]*/]), (found) => (found[0] === "[" ? "[]" : "42"));
      setItem.call(realStorage, key, any([damaged(text), emptied, realStorage.getItem(any(keys)), "null"]));
    },
  };
  const odds = {
    press: 81,
    type: 6,
    backOrForward: 3,
    followLink: 4,
    dropFile: 1,
    fillOrFreeStorage: 1,
    damageSave: 4,
  };
  const hat = Object.entries(odds).flatMap(([name, count]) => Array(count).fill(name));

  const errors = [];
  addEventListener("error", ({ error, message }) => errors.push(error?.stack ?? message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(reason?.stack ?? reason));

  function inspect(before) {
    require(errors.length === 0, `Uncaught: ${errors[0]}`);
    require(nameOf(find("h1")) !== "brokeTitle", "Something went wrong");
    const now = screen();
    if (now !== before) memory.seen[now] = (memory.seen[now] ?? 0) + 1;
    if (now === "lists" && !isBlocked) {
      require(all("li.card").length >= Object.keys(memory.lists).length, "Lost a list: it is stored, but not shown");
    }
    const link = /#\/(open|phrase)\/.*/.exec(find("input[readonly]")?.value)?.[0];
    if (link && !memory.links.includes(link)) memory.links = [link, ...memory.links].slice(0, 6);
    return now;
  }

  /** Makes `count` moves, and returns what it must remember after a reload. */
  window.monkey = async (count, remembered) => {
    memory = remembered;
    document.documentElement.style.opacity = 0; // Nobody is watching, and painting is slow.
    const trail = [];
    try {
      await settle();
      await auditLists();
      let shown = inspect();
      for (let made = 0; made < count; made++) {
        const isPlaying = find(".game") && !find("dialog[open]") && below(5) > 0;
        const [move, from] = [isPlaying ? "play" : any(hat), location.hash];
        trail.push(`${shown} at ${from.slice(0, 40)}: ${move}`);
        const pressed = await moves[move]();
        trail.push(`${trail.pop()} ${pressed ?? ""}`);
        await settle();
        if (hasWritten || pressed === "saveList") await auditLists(pressed, from);
        shown = inspect(shown);
        memory.made[move] = (memory.made[move] ?? 0) + 1;
      }
      await auditLists();
    } catch (error) {
      throw new Error([error.message, `at ${location.href.slice(0, 200)}, after`, ...trail.slice(-12)].join("\n"));
    }
    return memory;
  };
}
