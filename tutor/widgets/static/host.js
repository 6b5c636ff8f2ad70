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

export function render(model, element, signal) {
  const { app, course } = JSON.parse(model.get("_page"));
  const host = {
    alone: app && "voila" in document.body.dataset,
    course: course && location.pathname + course,
    page: () => model.get("_page"),
    onPage: listenTo(model, "change:_page"),
    onAnswer: listenTo(model, "msg:custom"),
    send: (message) => model.send(message),
    onFocusable: (control) => (control.dataset.lmSuppressShortcuts = "true"), // or JupyterLab takes the keys
  };
  if (host.alone) Object.assign(host, { whileBusy: whileKernelIsBusy, recover: reloadWhenServerAnswers });
  element.classList.add("tt-host");
  mount(element, host, signal);
}
