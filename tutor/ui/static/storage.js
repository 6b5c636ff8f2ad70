// The browser's storage. A write that was based on a stale copy is dropped, and Python is told what is there.

const PREFIX = "trick-tutor:";
const OF_A_COURSE = ["progress", "class", "place", "work"]; // which two courses on one host keep apart
const LASTING = ["class", "editor"]; // worth asking the browser not to erase
const unsaved = new Map(); // what the browser refused to keep, so that the visit still goes on from it
let askedToPersist = false;

// Unfinished work belongs to one tab; everything else is shared between tabs.
const storeFor = (key) => (key === "work" ? sessionStorage : localStorage);

class StorageLink {
  constructor(connection, signal) {
    this.connection = connection;
    this.course = connection.host.course;
    this.known = Object.fromEntries(STORED_KEYS.map((key) => [key, this.text(key)])); // to Python
    const catchUp = () => {
      for (const key of STORED_KEYS) if (this.text(key) !== this.known[key]) this.tell(key);
      this.tellUnsaved();
    };
    window.addEventListener("storage", (event) => {
      unsaved.delete(STORED_KEYS.find((key) => this.name(key) === event.key));
      this.save();
      catchUp();
    }, { signal });
    // That event reaches neither a frozen tab nor the other widgets of this one.
    document.addEventListener("visibilitychange", catchUp, { signal });
    window.addEventListener("trick-tutor-stored", ({ detail }) => detail !== this && catchUp(), { signal });
  }

  name(key) {
    return PREFIX + key + (this.course && OF_A_COURSE.includes(key) ? `@${this.course}` : "");
  }

  // Until a course has stored its own, it goes on from what the whole host has.
  text(key) {
    if (unsaved.has(key)) return unsaved.get(key);
    try {
      return storeFor(key).getItem(this.name(key)) ?? storeFor(key).getItem(PREFIX + key);
    } catch {
      return null; // blocked
    }
  }

  tell(key) {
    this.known[key] = this.text(key);
    this.connection.send({ stored: key, text: this.known[key] });
  }

  tellUnsaved() {
    if (Boolean(this.toldUnsaved) === unsaved.size > 0) return;
    this.toldUnsaved = unsaved.size > 0;
    this.connection.send({ unsaved: this.toldUnsaved });
  }

  write({ store: key, text, was }) {
    if (was !== undefined && ![was, text].includes(this.text(key))) return this.tell(key);
    // Python has yet to hear a text that was on its way, and must hear this one after it.
    const crossed = was !== undefined && this.known[key] !== was;
    unsaved.set(key, text);
    this.save();
    if (crossed) this.tell(key);
    this.known[key] = text;
    window.dispatchEvent(new CustomEvent("trick-tutor-stored", { detail: this }));
    if (LASTING.includes(key) && !askedToPersist) {
      askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  }

  // What was refused before is tried again, as there may be room by now.
  save() {
    for (const [key, text] of unsaved) {
      try {
        storeFor(key).setItem(this.name(key), text);
        unsaved.delete(key);
      } catch {
        // It is full, or blocked.
      }
    }
    this.tellUnsaved();
  }
}
