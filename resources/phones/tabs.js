// The four pages. The story and the rules are fetched only when they are looked at.

import { say } from "./connection.js";

const UNFETCHED = "That could not be fetched from the laptop.";
const { body } = document;
const stale = new Set(["story", "rules"]);

export async function open(tab) {
  if (body.dataset.tab !== tab) scrollTo(0, 0);
  body.dataset.tab = tab;
  for (const button of document.querySelectorAll("nav button")) {
    button.ariaCurrent = button.dataset.tab === tab ? "page" : null;
  }
  for (const section of document.querySelectorAll("[data-of]")) {
    section.classList.toggle("current", section.dataset.of === tab);
  }
  markQuestion();
  if (body.dataset.mode !== "lobby" && stale.delete(tab) && !(await load(document.getElementById(tab), tab))) {
    stale.add(tab);
  }
}

export function storyChanged() {
  stale.add("story");
  if (body.dataset.tab === "story") open("story");
}

export async function openHelp(id) {
  await open("rules");
  const entry = document.getElementById(`help-${id}`);
  entry?.setAttribute("open", "");
  entry?.querySelector("summary").focus();
  entry?.scrollIntoView();
}

// A question never pulls a player away from what they are reading or writing.
export function markQuestion() {
  const waiting = body.dataset.tab !== "sheet" && document.querySelector(".question button");
  const button = document.querySelector("nav [data-tab=sheet]");
  button.textContent = waiting ? "Your turn" : body.dataset.mode === "watching" ? "Seat" : "Sheet";
  button.classList.toggle("waiting", Boolean(waiting));
}

async function load(part, path) {
  try {
    const response = await fetch(path);
    const text = await response.text();
    if (!response.ok) return say(response.status === 404 ? UNFETCHED : text);
    const opened = [...part.querySelectorAll("details[open][id]")].map(({ id }) => id);
    part.innerHTML = text;
    for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
    return true;
  } catch {
    return say(UNFETCHED);
  }
}

document.addEventListener(
  "toggle",
  ({ target }) => target.open && target.dataset.load && load(target.lastElementChild, target.dataset.load),
  { capture: true },
);
