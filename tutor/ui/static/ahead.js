// A clicked card leaves the hand at once, however slow Python is, and hovers over its slot until the answer
// comes. Python has marked the cards that it will accept, each with the key of its slot and perhaps with what it
// is going to say of the move.

function layAhead(root, card, host) {
  const { lands, says } = card.dataset;
  const slot = card.closest(".tt-table").querySelector(`[data-key="${lands}"]`);
  if (!slot || root.querySelector(".tt-ahead")) return;
  const copy = Object.assign(document.createElement("span"), { className: "tt-card tt-ahead", ariaHidden: "true" });
  copy.dataset.card = card.dataset.card;
  copy.append(card.querySelector("svg").cloneNode(true));
  slot.append(copy);
  card.toggleAttribute("data-gone", true);
  if (says) {
    const words = Object.assign(document.createElement("div"), { className: "tt-foretold", ariaHidden: "true" });
    patchChildren(words, [JSON.parse(says)], host);
    root.querySelector(".tt-stage-text > .tt-told").before(words);
  }
}

function clearAhead(root) {
  const copy = root.querySelector(".tt-ahead");
  if (!copy) return;
  copy.remove();
  root.querySelector(".tt-foretold")?.remove();
  root.querySelector("[data-gone]")?.removeAttribute("data-gone");
}
