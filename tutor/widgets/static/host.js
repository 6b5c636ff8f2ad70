// The host that `mount` needs, over a widget's model: in JupyterLab, in Voilà or in any other front end.

function listenTo(model, event) {
  return (hear, signal) => {
    model.on(event, hear);
    signal.addEventListener("abort", () => model.off(event, hear));
  };
}

function followTheme() {
  const { dataset } = document.body;
  dataset.ttTheme = dataset.jpThemeLight === "false" ? "dark" : "light";
}
followTheme();
new MutationObserver(followTheme).observe(document.body, { attributeFilter: ["data-jp-theme-light"] });

// JupyterLab would take a control's keys for its own shortcuts. It gets only the one that saves.
function keepKeyFromLab({ target, key, ctrlKey, metaKey }, element) {
  const saves = (ctrlKey || metaKey) && key.toLowerCase() === "s";
  if (element.contains(target)) target.toggleAttribute("data-lm-suppress-shortcuts", !saves);
}

// A stage is as tall as a phone's screen, and a reader seldom stops scrolling exactly at it.
function bringStageIntoSight({ target }) {
  target.closest(".tt-stage")?.scrollIntoView({ block: "nearest" });
}

export function render(model, element, signal) {
  const { app, course } = JSON.parse(model.get("_page"));
  const served = "voila" in document.body.dataset;
  const host = {
    alone: app && served,
    course: course && location.pathname + course,
    page: () => model.get("_page"),
    onPage: listenTo(model, "change:_page"),
    onAnswer: listenTo(model, "msg:custom"),
    send: (message) => model.send(message),
  };
  if (served) Object.assign(host, { whileBusy: whileKernelIsBusy, recover: reloadWhenServerAnswers });
  if (served && !app) element.addEventListener("click", bringStageIntoSight, { signal });
  window.addEventListener("keydown", (event) => keepKeyFromLab(event, element), { signal, capture: true });
  element.classList.add("tt-host");
  mount(element, host, signal);
}
