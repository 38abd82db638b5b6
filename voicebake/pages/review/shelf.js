// One export's part of the browser's storage. Every file:// page may share that, so each name starts with the export's id.

const SHELF_NAME = /^voicebake:(\w+):(.*)$/;

function storedNames() {
  try {
    return Object.keys(localStorage).map((name) => SHELF_NAME.exec(name)).filter(Boolean);
  } catch {
    return [];
  }
}

class Shelf {
  /** Storage is full or switched off, so only this tab holds the latest work. */
  hasFailed = false;
  #id;

  constructor(id) {
    this.#id = id;
  }

  /** Those of the exports that this file has replaced. */
  static ofEarlierExports() {
    const others = storedNames().filter(([, id, name]) => id !== DATA.id && name === "path");
    return others.map(([, id]) => new Shelf(id)).filter((shelf) => shelf.get("path") === location.pathname);
  }

  names() {
    return storedNames().filter(([, id]) => id === this.#id).map(([, , name]) => name);
  }

  get(name) {
    try {
      return JSON.parse(localStorage.getItem(`voicebake:${this.#id}:${name}`));
    } catch {
      return null;
    }
  }

  set(name, value) {
    try {
      if (value === null) localStorage.removeItem(`voicebake:${this.#id}:${name}`);
      else localStorage.setItem(`voicebake:${this.#id}:${name}`, JSON.stringify(value));
    } catch {
      this.hasFailed = true;
    }
  }

  onChangeInAnotherTab(listener) {
    addEventListener("storage", (event) => {
      const [, id, name] = SHELF_NAME.exec(event.key) ?? [];
      if (id === this.#id) listener(name);
    });
  }
}
