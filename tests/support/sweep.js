// Draws pages with the real script, and gives what is wrong with each on this screen.
async ([script, pages]) => {
  const { mount } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  let text, redraw, answer;
  const host = {
    alone: true,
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
    mount(document.body, host, new AbortController().signal);
    answer({ view: answer.view, effects: [] });
  }

  // The bottom of the reason's first two sentences, or of its only one.
  function reasonEnds() {
    const range = document.createRange();
    let sentences = 0;
    for (const paragraph of all(".tt-note:is(.tt-good, .tt-bad) > .tt-told > p")) {
      const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        for (const stop of texts.currentNode.data.matchAll(/[.?!](?= [^a-z]| $|$)/g)) {
          if (sentences++ === 2) return box(range).bottom;
          range.setStart(texts.currentNode, stop.index);
          range.setEnd(texts.currentNode, stop.index + 1);
        }
      }
    }
    return sentences ? box(range).bottom : Infinity;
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

  function faultsOf(moment, page) {
    draw(page);
    const faults = labelFaults();
    const buttons = box(document.querySelector(".tt-stage-controls"));
    if (box(document.querySelector(".tt-table")).top < 0) faults.push("the table's top is off screen");
    if (buttons.bottom > innerHeight + 0.5) faults.push("the buttons are off screen");
    if (moment === "solved" || moment === "mistake") {
      const lacking = Math.round(reasonEnds() - buttons.top);
      if (lacking > 0) faults.push(`the reason lacks ${lacking} px`);
    }
    return faults;
  }

  return Object.entries(JSON.parse(pages)).flatMap(([route, moments]) => {
    history.replaceState(null, "", `about:blank${route}`);
    return moments.flatMap(([moment, page]) => faultsOf(moment, page).map((fault) => `${route}, ${moment}: ${fault}`));
  });
};
