// The browser's storage. A write that was based on a stale copy is dropped, and Python is told what is there.

const PREFIX = "trick-tutor:";
const unsaved = new Map(); // what the browser refused to keep, so that the visit still goes on from it

// Unfinished work belongs to one tab; everything else is shared between tabs.
const storeFor = (key) => (key === "work" ? sessionStorage : localStorage);

function storedText(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return storeFor(key).getItem(PREFIX + key);
  } catch {
    return null; // blocked
  }
}

class StorageLink {
  constructor(connection, signal) {
    this.connection = connection;
    this.known = Object.fromEntries(STORED_KEYS.map((key) => [key, storedText(key)])); // to Python
    const catchUp = () => {
      for (const key of STORED_KEYS) if (storedText(key) !== this.known[key]) this.tell(key);
    };
    window.addEventListener("storage", ({ key }) => {
      unsaved.delete(key?.slice(PREFIX.length));
      catchUp();
    }, { signal });
    // That event reaches neither a frozen tab nor the other widgets of this one.
    document.addEventListener("visibilitychange", catchUp, { signal });
    window.addEventListener("trick-tutor-stored", ({ detail }) => detail !== this && catchUp(), { signal });
  }

  tell(key) {
    this.known[key] = storedText(key);
    this.connection.send({ stored: key, text: this.known[key] });
  }

  write({ store: key, text, was }) {
    if (was !== undefined && ![was, text].includes(storedText(key))) return this.tell(key);
    // Python has yet to hear a text that was on its way, and must hear this one after it.
    const crossed = was !== undefined && this.known[key] !== was;
    try {
      storeFor(key).setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
      this.connection.send({ unsaved: key });
    }
    if (crossed) this.tell(key);
    this.known[key] = text;
    window.dispatchEvent(new CustomEvent("trick-tutor-stored", { detail: this }));
  }
}
