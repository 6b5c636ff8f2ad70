// Draws pages with the real script, and gives what is wrong with each on this screen.
async ([script, pages]) => {
  const { mount } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const pane = document.querySelector("#pane"); // stands for a notebook
  let text, redraw, answer;
  const host = {
    alone: !pane,
    page: () => text,
    send: (message) => (answer.view = message.view),
    onPage: (hear) => (redraw = hear),
    onAnswer: (hear) => (answer = hear),
  };
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const box = (part) => part.getBoundingClientRect();

  function draw(page) {
    text = JSON.stringify({ ...page, timer: undefined });
    if (redraw) return redraw();
    mount(pane?.firstChild ?? document.body, host, new AbortController().signal);
    answer({ view: answer.view, effects: [] });
  }

  // The bottom of the last word, leaving out chips and what a screen sets aside or folds away.
  function wordsEnd(text) {
    const range = document.createRange();
    const texts = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
    let bottom = 0;
    while (texts.nextNode()) {
      if (texts.currentNode.parentElement.closest(".tt-chips, .tt-aside, details")) continue;
      range.selectNode(texts.currentNode);
      bottom = Math.max(bottom, box(range).bottom);
    }
    return bottom;
  }

  function labelFaults() {
    const faults = [];
    const felt = box(document.querySelector(".tt-felt"));
    const labels = all(".tt-felt :is(.tt-badge, .tt-caption, .tt-tag > span, .tt-next-cards, .tt-stock-size, .tt-plate)")
      .filter((label) => getComputedStyle(label).visibility === "visible");
    labels.forEach((label, place) => {
      const own = box(label);
      const parts = [label, ...label.querySelectorAll(".tt-name, .tt-status")];
      const cut = parts.some((part) => part.scrollWidth > part.clientWidth + 1);
      if (cut || own.left < felt.left || own.right > felt.right) faults.push(`“${label.textContent}” is cut short`);
      for (const other of labels.slice(0, place)) {
        const its = box(other);
        const across = Math.min(own.right, its.right) - Math.max(own.left, its.left);
        const down = Math.min(own.bottom, its.bottom) - Math.max(own.top, its.top);
        if (across > 1 && down > 1) faults.push(`“${label.textContent}” lies on “${other.textContent}”`);
      }
    });
    return faults;
  }

  function faultsOf(page) {
    draw(page);
    if (pane) document.querySelector(".tt-stage").scrollIntoView();
    const faults = labelFaults();
    const foot = pane ? box(pane).bottom : innerHeight;
    const [table, text, buttons] = [".tt-table", ".tt-stage-text", ".tt-stage-controls"].map((part) => document.querySelector(part));
    if (box(table).top < -0.5 || box(table).bottom > foot + 0.5) faults.push("the table is not all in sight");
    if (box(buttons).bottom > foot + 0.5) faults.push("the buttons are out of sight");
    const lacking = Math.round(wordsEnd(text) - box(text).bottom);
    if (lacking > 0) faults.push(`the words lack ${lacking} px`);
    return faults;
  }

  return Object.entries(JSON.parse(pages)).flatMap(([route, moments]) => {
    history.replaceState(null, "", `about:blank${route}`);
    return moments.flatMap(([moment, page]) => faultsOf(page).map((fault) => `${route}, ${moment}: ${fault}`));
  });
};
