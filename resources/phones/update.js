// Changes the page in place, so that a field, a file picker and the reader's place all outlast an update.

// The page's own scripts set these, and fill in any element that is marked `data-own`.
const OWN_ATTRIBUTES = ["open", "style", "aria-busy", "aria-disabled"];

export function update(part, html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  updateChildren(part, content);
}

function updateChildren(parent, source) {
  const unused = new Set(parent.childNodes);
  const nodes = [...source.childNodes].map((fresh) => {
    const old = [...unused].find((node) => node.nodeName === fresh.nodeName && node.id === fresh.id);
    if (!old) return fresh;
    unused.delete(old);
    updateNode(old, fresh);
    return old;
  });
  for (const node of unused) if (!inUse(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    while (unused.has(next)) next = next.nextSibling;
    // Moving an element would take the keyboard from it, so its neighbours move instead.
    if (node === next || (node.parentNode === parent && node.contains(document.activeElement))) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function updateNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.data = fresh.data;
    return;
  }
  if ("own" in old.dataset) return;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !OWN_ATTRIBUTES.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  updateChildren(old, fresh);
}

function inUse(node) {
  return node.matches?.(".field") && (node.contains(document.activeElement) || node.querySelector("[data-save]:not([hidden])"));
}

// Makes a change, and then scrolls so that what the player was using or reading is where it was.
export function keepingPlace(change) {
  const inView = (element) => {
    const { top, height } = element.getBoundingClientRect();
    return height > 0 && top + height > document.querySelector("header").offsetHeight && top < innerHeight;
  };
  const firstInView = (selector) => [...document.querySelectorAll(`main :is(${selector})`)].find(inView);
  const anchor = firstInView("input:focus, textarea:focus") ?? firstInView(".question button") ?? (scrollY > 0 && firstInView("p, h2, li, summary"));
  const top = anchor && anchor.getBoundingClientRect().top;
  change();
  const moved = anchor?.offsetParent && anchor.getBoundingClientRect().top - top;
  if (moved) scrollBy(0, moved);
}
