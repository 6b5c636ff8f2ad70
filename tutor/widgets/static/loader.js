// All that each widget carries. The script and the styles are in one hidden widget, and are loaded once a page.

globalThis.trickTutorKits ??= new Map();
const kits = globalThis.trickTutorKits;

function load(kit) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: kit.get("styles") }));
  return import(URL.createObjectURL(new Blob([kit.get("script")], { type: "text/javascript" })));
}

export default {
  async render({ model, el, host, signal }) {
    el.toggleAttribute("data-busy", true);
    const kit = await host.getModel(model.get("_kit"));
    const script = kit.get("script");
    if (!kits.has(script)) kits.set(script, load(kit));
    const { render } = await kits.get(script);
    if (!signal.aborted) render(model, el, signal);
    el.removeAttribute("data-busy");
  },
};
