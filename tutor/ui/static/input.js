// Clicks, keys and typing, turned into the actions that the page offers.

const TYPING_PAUSE_MS = 250;
const DOUBLE_TAP = { ms: 350, pixels: 20 };
const BATCH_CHARACTERS = 4_000_000; // well under what a websocket's message may hold

// One byte past the limit is enough for Python to refuse a file by name.
async function packFile(file, most) {
  const bytes = new Uint8Array(await file.slice(0, most + 1).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

class Input {
  constructor(root, connection, alone, signal) {
    Object.assign(this, { root, connection, alone, drafts: {}, byKeyboard: false });
    const listen = (target, type, handler, capture = false) =>
      target.addEventListener(type, handler.bind(this), { signal, capture });
    listen(root, "click", this.click);
    listen(root, "input", this.input);
    listen(root, "cancel", this.cancel, true);
    listen(root, "pointerdown", this.press);
    listen(alone ? document : root, "keydown", this.key);
  }

  get idle() {
    return !this.connection.unanswered && !Object.keys(this.drafts).length;
  }

  // Text typed since the last message goes first, so that no click overtakes it.
  act(key, value = "") {
    clearTimeout(this.typing);
    this.connection.send({ do: key, value, drafts: this.drafts });
    this.drafts = {};
  }

  // Safari on an iPhone does not count taps in a click's `detail`, so they are timed here.
  press({ pointerType, timeStamp, clientX: x, clientY: y }) {
    const last = this.pressed;
    const soon = pointerType === "touch" && timeStamp - last?.timeStamp < DOUBLE_TAP.ms;
    this.pressed = { timeStamp, x, y, again: soon && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels };
    this.byKeyboard = false;
  }

  click(event) {
    const tapped = event.target.closest("[data-tap]");
    if (tapped) return this.act(tapped.dataset.tap);
    const control = event.target.closest("a[href^='#'], button");
    if (!control) return;
    const { on, repeat, copy, print, lands } = control.dataset;
    if (control.tagName === "A") {
      if (this.alone && (event.ctrlKey || event.metaKey || event.shiftKey)) return; // a new tab
      event.preventDefault();
      event.stopPropagation();
    }
    // The answer to the first click of a double click can arrive before the second.
    const again = event.detail > 1 || (event.detail === 1 && this.pressed?.again);
    if (again && repeat === undefined) return;
    if (copy) copyField(this.root.querySelector(`[data-key="${copy}"]`));
    if (print !== undefined) window.print();
    if (on) this.act(on);
    else if (control.tagName === "A") this.follow(control.getAttribute("href"));
    if (on && lands) setTimeout(() => control.dataset.on === on && !this.idle && layAhead(this.root, control), AHEAD_MS);
  }

  follow(route) {
    if (Object.keys(this.drafts).length) this.act("");
    // A link in a window takes the window's place in the history, so that Back finds it closed.
    if (this.alone) (this.root.querySelector("dialog") ? replaceRoute : pushRoute)(route);
    this.connection.send({ route });
  }

  async input({ target: field }) {
    const key = field.dataset.on;
    if (!key) return;
    if (field.type === "text" || field.type === "textarea") {
      this.drafts[key] = field.value;
      this.connection.onSend(); // as good as sent
      clearTimeout(this.typing);
      this.typing = setTimeout(() => this.act(""), TYPING_PAUSE_MS);
    } else if (field.type === "file") {
      const files = [...field.files];
      field.value = "";
      const most = Number(field.dataset.most);
      if (field.multiple && files.length) await this.sendFiles(key, files, most);
      else for (const file of files) this.act(key, await packFile(file, most));
    } else {
      this.act(key, field.type === "checkbox" ? String(field.checked) : field.value);
    }
  }

  // Many to a message, since each message has the whole page drawn.
  async sendFiles(key, files, most) {
    this.connection.onSend(); // as good as sent
    let batch = [];
    let size = 0;
    for (const [index, file] of files.entries()) {
      const packed = await packFile(file, most).catch(() => null); // a dropped folder cannot be read
      batch.push([file.webkitRelativePath || file.name, packed]);
      size += packed?.length ?? 0;
      if (size > BATCH_CHARACTERS || index === files.length - 1) {
        this.act(key, JSON.stringify([batch.length === index + 1, batch]));
        batch = [];
        size = 0;
      }
    }
  }

  cancel(event) {
    if (event.target.tagName !== "DIALOG") return;
    event.preventDefault();
    this.act(event.target.dataset.on);
  }

  key(event) {
    this.byKeyboard = true;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { target, key } = event;
    let chosen;
    if (target.matches("input:not([type=checkbox]), select, textarea")) {
      if (key === "Enter" && target.dataset.enter) {
        chosen = this.root.querySelector(`[data-key="${target.dataset.enter}"]`);
      }
    } else if (this.moveFocus(target, key)) {
      return event.preventDefault();
    } else if (event.repeat && key === "Enter") {
      return event.preventDefault(); // a held key would play card after card
    } else {
      const scope = this.root.querySelector("dialog[open]") ?? this.root;
      // Whatever Caps Lock says, and by the key's place where the keyboard has no Latin letters.
      const name = (/^[^ -~]$/.test(key) ? event.code.replace("Key", "") : key).toLowerCase();
      chosen = [...scope.querySelectorAll("[data-keys]")].find((button) => button.dataset.keys.toLowerCase() === name);
    }
    if (!chosen) return;
    event.preventDefault();
    event.stopPropagation();
    chosen.click();
  }

  // The arrow keys walk along a hand or a row of choices.
  moveFocus(target, key) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const buttons = [...(target.closest("[data-arrows]")?.querySelectorAll("button") ?? [])];
    if (!step || !buttons.some((button) => button.dataset.on)) return false;
    let index = buttons.indexOf(target);
    do index = (index + step + buttons.length) % buttons.length;
    while (!buttons[index].dataset.on);
    buttons[index].focus();
    return true;
  }
}
