// Small things that are no games: where each tab stands, and what is typed but not yet accepted.
// Storage may be full or switched off. The library is what reports that.

function area(name) {
  const attempt = (work, otherwise) => {
    try {
      return work(window[name]);
    } catch {
      return otherwise;
    }
  };
  return {
    text: (key) => attempt((storage) => storage.getItem(key), null),
    read: (key) => attempt((storage) => JSON.parse(storage.getItem(key)), null),
    write: (key, value) => attempt((storage) => storage.setItem(key, JSON.stringify(value))),
    remove: (key) => attempt((storage) => storage.removeItem(key)),
    keys: (prefix) =>
      attempt((storage) => Object.keys(storage), [])
        .filter((key) => key.startsWith(prefix))
        .sort(),
  };
}

export const local = area("localStorage");
const session = area("sessionStorage");

/** Where a tab stands. Each window has its own, and a new window starts from the latest of any. */
export class View {
  constructor(name) {
    this.key = `azul-fast/view/${name}`;
  }

  read() {
    return session.read(this.key) ?? this.latest;
  }

  get latest() {
    return local.read(this.key);
  }

  /** For this window alone. */
  pin(value) {
    session.write(this.key, value);
  }

  write(value) {
    this.pin(value);
    local.write(this.key, value);
  }
}

const typed = new Map();

/** What this window's user has entered under a name, until it is set to null. It outlasts a reload. */
export const inputs = {
  get: (name) => (typed.has(name) ? typed.get(name) : session.read(`azul-fast/input/${name}`)),
  set(name, value) {
    typed.set(name, value);
    session.remove(`azul-fast/input/${name}`); // if the new value finds no room, the old one must go
    if (value !== null) session.write(`azul-fast/input/${name}`, value);
  },
};
