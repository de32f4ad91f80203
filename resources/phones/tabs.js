// The four pages. The story and the rules are fetched only when they are looked at.

import { say } from "./connection.js";
import { keepingPlace, update } from "./update.js";

const UNFETCHED = "That could not be fetched from the laptop.";
const { body } = document;
const stale = new Set(["story", "rules"]);
const places = {};

const inView = () => (body.dataset.mode === "paused" ? "paused" : body.dataset.tab);

// Changes the tab or the mode. Each page but the sheet comes back where it was left.
export function turn(to) {
  const left = inView();
  places[left] = scrollY;
  Object.assign(body.dataset, to);
  for (const section of document.querySelectorAll("[data-of]")) {
    section.classList.toggle("current", section.dataset.of === body.dataset.tab);
  }
  if (inView() !== left) scrollTo(0, inView() === "sheet" ? 0 : places[inView()] ?? 0);
}

export async function open(tab) {
  turn({ tab });
  for (const button of document.querySelectorAll("nav button")) {
    button.setAttribute("aria-current", button.dataset.tab === tab && "page");
  }
  markQuestion();
  if (body.dataset.mode === "lobby" || !stale.delete(tab)) return;
  const part = document.getElementById(tab);
  if (!(await load(part, tab))) stale.add(tab);
  part.querySelectorAll("[data-load][open]").forEach(loadRecap);
}

export function storyChanged() {
  stale.add("story").add("rules");
  open(body.dataset.tab);
}

// Goes to a lesson or a field on another page.
export async function goTo(tab, id) {
  const opening = open(tab);
  // iOS raises its keyboard only during the tap itself.
  if (!document.getElementById(id)) await opening;
  const target = document.getElementById(id);
  target?.closest("details")?.setAttribute("open", "");
  target?.scrollIntoView();
  target?.querySelector("summary, textarea").focus({ preventScroll: true });
}

// A question never pulls a player away from what they are reading or writing.
export function markQuestion() {
  const waiting = body.dataset.tab !== "sheet" && document.querySelector(".question :is([data-choice], [data-face]):enabled");
  const button = document.querySelector("nav [data-tab=sheet]");
  const label = waiting ? "Your turn" : body.dataset.mode === "watching" ? "Seat" : "Sheet";
  if (button.textContent !== label) button.textContent = label;
  button.classList.toggle("waiting", Boolean(waiting));
}

async function load(part, path) {
  try {
    const response = await fetch(path);
    const text = await response.text();
    if (!response.ok) return say(response.status === 404 ? UNFETCHED : text);
    keepingPlace(() => update(part, text));
    return true;
  } catch {
    return say(UNFETCHED);
  }
}

function loadRecap(details) {
  load(details.lastElementChild, details.dataset.load);
}

document.addEventListener("toggle", ({ target }) => target.open && target.dataset.load && loadRecap(target), true);
