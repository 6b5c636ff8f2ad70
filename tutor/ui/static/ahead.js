// If Python is slow, a clicked card leaves the hand anyway, and hovers over its slot until the answer comes.
// Python has marked the cards that it will accept, each with the key of its slot.

const AHEAD_MS = 50; // too short to notice, and a quicker answer is then drawn a frame sooner

function layAhead(root, card) {
  const slot = card.closest(".tt-table").querySelector(`[data-key="${card.dataset.lands}"]`);
  if (!slot || root.querySelector(".tt-ahead")) return;
  const copy = Object.assign(document.createElement("span"), { className: "tt-card tt-ahead", ariaHidden: "true" });
  copy.dataset.card = card.dataset.card;
  copy.append(card.querySelector("svg").cloneNode(true));
  slot.append(copy);
  card.toggleAttribute("data-gone", true);
}

function clearAhead(root) {
  const copy = root.querySelector(".tt-ahead");
  if (!copy) return;
  copy.remove();
  root.querySelector("[data-gone]")?.removeAttribute("data-gone");
}
