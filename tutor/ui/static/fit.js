// Keeps the trick, the words and the buttons in sight together. It is the table that gives way, and it does not
// grow again until the screen or the window changes, so that nothing jumps back and forth.

const LEAST_ZOOM = 0.6;
const LEAST_TEXT_PX = 150; // kept free from the start, so that the usual words never shrink the table
// Chips, asides and what is folded away may lie out of sight.
const WORDS = ":is(p, li):not(:is(.tt-chips, .tt-aside, details) *)";

// The height of the window, or of the pane that scrolls a notebook in it.
function paneHeight(element) {
  for (let pane = element.parentElement; pane && pane !== document.body; pane = pane.parentElement) {
    const scrolls = /auto|scroll/.test(getComputedStyle(pane).overflowY);
    if (scrolls && pane.scrollHeight > pane.clientHeight + 40) return Math.min(pane.clientHeight, innerHeight);
  }
  return document.documentElement.clientHeight;
}

class Fit {
  constructor(content, alone) {
    Object.assign(this, { content, alone });
  }

  // `arrived` is true on a new screen.
  update(arrived) {
    const stage = this.content.querySelector(".tt-stage");
    const layout = stage?.offsetWidth && getComputedStyle(stage).getPropertyValue("--layout");
    if (!layout) return this.setZoom(1);
    const size = `${stage.offsetWidth} ${innerHeight}`;
    if (arrived || stage !== this.stage || size !== this.size) this.begin(stage, layout, arrived || stage !== this.stage);
    Object.assign(this, { stage, size });
    while (this.zoom > LEAST_ZOOM && this.lacking(layout) > 0) this.setZoom(this.zoom - 0.03);
  }

  begin(stage, layout, arrived) {
    this.room = paneHeight(stage) - (this.alone ? 0 : 24);
    const top = stage.getBoundingClientRect().top + scrollY;
    const opensPage = this.alone && top < this.content.querySelector(".tt-bar").offsetHeight + 24;
    // On a short screen the menu is scrolled away, except on the opening page.
    const menuGoes = opensPage && location.hash.length > 2 && this.room < (layout === "stacked" ? 790 : 560);
    if (opensPage) this.room -= menuGoes ? 6 : top + 8;
    this.content.style.setProperty("--room", `${this.room}px`);
    this.setZoom(1);
    if (menuGoes && arrived) window.scrollTo(0, top - 2);
  }

  setZoom(zoom) {
    this.zoom = zoom;
    this.content.style.setProperty("--zoom", zoom);
  }

  lacking(layout) {
    if (layout === "beside") return this.stage.querySelector(".tt-table").getBoundingClientRect().height - this.room;
    const text = this.stage.querySelector(".tt-stage-text");
    const { top, height } = text.getBoundingClientRect();
    const last = [...text.querySelectorAll(WORDS)].at(-1);
    const needed = last ? last.getBoundingClientRect().bottom + text.scrollTop - top + 4 : 0;
    return Math.max(needed, LEAST_TEXT_PX) - height;
  }
}
