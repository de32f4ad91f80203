// Lets a tap count only if its button was there, and meant the same, when the finger set out.

// Longer than the gap in a double tap, and shorter than it takes to read a new question.
const settleMs = () => parseFloat(getComputedStyle(document.body).getPropertyValue("--settle-ms"));
const GUARDED = "[data-choice], [data-face], [data-send], [data-keep]";
const known = new WeakMap();
let pressed;

const meaning = (button) => JSON.stringify([button.closest("[data-question]")?.dataset.question, button.dataset, button.disabled]);

// Makes a change to the page, and unsettles each button that it brings, moves or gives a new meaning.
export function guarding(change) {
  const look = () => new Map([...document.querySelectorAll(GUARDED)].map((button) => [button, [meaning(button), button.getBoundingClientRect().top]]));
  const before = look();
  // An open question's answers keep their sizes, whatever becomes of their words.
  const pinned = [...document.querySelectorAll(".question > :is(.card, .why):not([style])")].filter((part) => part.offsetHeight);
  for (const [part, { height }] of pinned.map((part) => [part, part.getBoundingClientRect()])) {
    part.style[part.matches(".card") ? "height" : "minHeight"] = `${height}px`;
  }
  change();
  for (const [button, [means, top]] of look()) {
    const [meant, stood] = before.get(button) ?? [];
    if (means !== meant || Math.abs(top - stood) > 4) unsettle(button);
  }
}

function unsettle(button) {
  clearTimeout(known.get(button));
  button.setAttribute("aria-disabled", "true");
  known.set(button, setTimeout(() => button.removeAttribute("aria-disabled"), settleMs()));
  if (pressed?.button === button) pressed.spoilt = true;
}

// A click from a keyboard or a screen reader comes with no press, and is always meant.
export function meant(button, click) {
  if (!button.matches(GUARDED) || !click.detail || !pressed) return true;
  return pressed.button === button && !pressed.spoilt;
}

addEventListener("pointerdown", ({ target }) => {
  const button = target.closest("button");
  pressed = { button, spoilt: button?.hasAttribute("aria-disabled") };
}, true);
for (const end of ["click", "pointercancel"]) addEventListener(end, () => (pressed = null));
// Turning the phone changes every size.
addEventListener("orientationchange", () => document.querySelectorAll(".question > [style]").forEach((part) => part.removeAttribute("style")));
