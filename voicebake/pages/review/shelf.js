// One export's part of the browser's storage. Every file:// page may share that, so each name starts with the export's id.

const SHELF_NAME = /^voicebake:(\w+):(.*)$/;

function storedNames() {
  try {
    return Object.keys(localStorage)
      .map((name) => SHELF_NAME.exec(name))
      .filter(Boolean);
  } catch {
    return [];
  }
}

class Shelf {
  /** Storage is full or switched off, so only this tab holds the latest work. */
  hasFailed = false;
  /** Told of every name that this tab sets. */
  onSet = null;
  #id;
  #makeRoom;

  /** `makeRoom` is tried once, when storage is first found full. */
  constructor(id, makeRoom = null) {
    this.#id = id;
    this.#makeRoom = makeRoom;
  }

  static ofOtherExports() {
    const ids = new Set(storedNames().map(([, id]) => id));
    return [...ids].filter((id) => id !== DATA.id).map((id) => new Shelf(id));
  }

  names() {
    return storedNames()
      .filter(([, id]) => id === this.#id)
      .map(([, , name]) => name);
  }

  get(name) {
    try {
      return JSON.parse(localStorage.getItem(`voicebake:${this.#id}:${name}`));
    } catch {
      return null;
    }
  }

  set(name, value) {
    this.onSet?.(name, value);
    try {
      if (value === null) localStorage.removeItem(`voicebake:${this.#id}:${name}`);
      else localStorage.setItem(`voicebake:${this.#id}:${name}`, JSON.stringify(value));
    } catch {
      const makeRoom = this.#makeRoom;
      this.#makeRoom = null;
      makeRoom?.();
      if (makeRoom) this.set(name, value);
      else this.hasFailed = true;
    }
  }

  clear() {
    for (const name of this.names()) this.set(name, null);
  }

  onChangeInAnotherTab(listener) {
    addEventListener("storage", (event) => {
      const [, id, name] = SHELF_NAME.exec(event.key) ?? [];
      if (id === this.#id) listener(name);
    });
  }
}
