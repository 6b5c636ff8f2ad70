// Make the DOM match the tree that Python sent, touching as little as possible so that focus and
// animations survive. Strings only ever become text nodes.

const SVG = "http://www.w3.org/2000/svg";
const RENAMED = { key: "data-key", on: "data-on" };

function patchChildren(parent, children) {
  const keyed = new Map();
  const spare = [];
  const olds = [];
  for (let old = parent.firstChild; old; old = old.nextSibling) {
    olds.push(old);
    if (old.ttKey === undefined) spare.push(old);
    else keyed.set(old.ttKey, old);
  }
  const wanted = children.map((child) => {
    const isText = typeof child === "string";
    // An element's first class says what it is; the rest is its state.
    const tag = isText ? "#text" : child[0];
    const kind = isText ? tag : `${tag}.${child[1].class?.split(" ", 1)}`;
    const key = isText ? undefined : child[1].key;
    let node = keyed.get(key);
    keyed.delete(key);
    if (key === undefined) {
      const index = spare.findIndex((old) => old.ttKind === kind);
      if (index >= 0) [node] = spare.splice(index, 1);
    }
    if (node?.ttKind !== kind) node = Object.assign(create(parent, tag), { ttKind: kind, ttKey: key });
    if (!same(node.ttTree, child)) {
      if (isText) node.data = child;
      else patchElement(node, child);
      node.ttTree = child;
    }
    return node;
  });
  const kept = new Set(wanted);
  for (const old of olds) {
    if (kept.has(old)) continue;
    if (old.tagName === "DIALOG") old.close(); // which hands the focus back
    old.remove();
  }
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

// Comparing plain data costs far less than visiting the DOM.
function same(old, tree) {
  if (typeof old !== "object" || typeof tree !== "object") return old === tree;
  if (Array.isArray(tree)) return old.length === tree.length && tree.every((part, index) => same(old[index], part));
  for (const name in tree) if (old[name] !== tree[name]) return false;
  return Object.keys(old).length === Object.keys(tree).length;
}

function create(parent, tag) {
  if (tag === "#text") return document.createTextNode("");
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function patchElement(element, [tag, attributes, ...children]) {
  const old = element.ttTree?.[1] ?? {};
  for (const name in old) if (!(name in attributes)) element.removeAttribute(RENAMED[name] ?? name);
  for (const [name, value] of Object.entries(attributes)) {
    if (old[name] === value) continue;
    const set = () => element.setAttribute(RENAMED[name] ?? name, value === true ? "" : value);
    // A new tabindex on the focused element, such as a played card, would lay out the half-patched page.
    if (name === "tabindex" && element === document.activeElement) queueMicrotask(set);
    else set();
  }
  // Later, since scrolling now would lay out a half-patched page.
  if (old["data-moment"] !== attributes["data-moment"]) requestAnimationFrame(() => (element.scrollTop = 0));
  patchChildren(element, children);
}

// Called only when no edit is on its way to Python, so that typing is never overwritten.
function showValues(root) {
  for (const field of root.querySelectorAll("input:not([type=file]), select, textarea")) {
    const { value = "", checked = false } = field.ttTree[1];
    if (field.type === "checkbox") field.checked = checked;
    else if (field.value !== String(value)) field.value = value;
  }
}

// Elements marked data-glide slide from where they were to where `change` puts them.
function gliding(root, change) {
  let movers = [...root.querySelectorAll("[data-glide]")];
  if (movers.length && matchMedia("(prefers-reduced-motion: reduce)").matches) movers = [];
  const before = movers.map((element) => element.getBoundingClientRect());
  change();
  movers.forEach((element, index) => {
    const now = element.getBoundingClientRect();
    const [x, y] = [before[index].left - now.left, before[index].top - now.top];
    if (x || y) element.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 450, easing: "ease-in-out" });
  });
}
