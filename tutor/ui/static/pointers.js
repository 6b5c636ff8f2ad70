// Puts rings and arrows on the cards that Python names, wherever the styles have laid those out.

function drawPointers(root) {
  for (const card of root.querySelectorAll("[data-ringed], [data-tap]")) {
    delete card.dataset.ringed;
    delete card.dataset.tap;
  }
  for (const layer of root.querySelectorAll(".tt-pointers")) {
    const find = (selector) =>
      [...layer.parentElement.querySelectorAll(selector)].filter((card) => getComputedStyle(card).visibility === "visible");
    for (const pointer of layer.children) {
      const { ring, on, from, to } = pointer.dataset;
      if (ring) for (const card of find(from)) card.dataset.ringed = ring;
      else if (on) for (const card of find(from)) card.dataset.tap = on;
      else drawArrow(pointer, layer, find(from)[0], find(to)[0]);
    }
  }
}

// The same outline as `Canvas._arrow`, so that a picture and the page agree.
function drawArrow(path, layer, from, to) {
  if (!from || !to) return path.removeAttribute("d");
  const frame = layer.getBoundingClientRect();
  const scale = layer.parentElement.clientWidth / frame.width; // a table may be zoomed to fit
  const [start, end] = [from, to].map((card) => {
    const { left, top, width, height } = card.getBoundingClientRect();
    return { x: (left + width / 2 - frame.left) * scale, y: (top + height / 2 - frame.top) * scale, width: card.offsetWidth };
  });
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  const distance = Math.hypot(end.x - start.x, end.y - start.y);
  // From just inside one card's edge to just inside the other's, so that it hides no index.
  const reach = 0.4 / Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)) / 1.4);
  const length = Math.max(distance - reach * (start.width + end.width), 26);
  const skipped = ((distance - length) * start.width) / (start.width + end.width);
  const neck = length - 16;
  path.setAttribute("d", `M0 -3H${neck}V-10L${length} 0L${neck} 10V3H0A3 3 0 0 1 0 -3Z`);
  path.style.translate = `${start.x + skipped * Math.cos(angle)}px ${start.y + skipped * Math.sin(angle)}px`;
  path.style.rotate = `${angle}rad`;
}
