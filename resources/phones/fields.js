// The Profile's fields and the player's own words. Each keeps a draft on the phone until the laptop has it.

import { post } from "./connection.js";
import { remembered } from "./remembered.js";

const UNSENT = "Kept on this phone until the laptop is back.";
// A draft is { text, was, problem }. `was` is what it replaces, and `problem` is why it was not saved.
const drafts = remembered("drafts");
// By field, the text as the laptop last confirmed it to this phone.
const confirmed = new Map();
const sending = new Set();

const fields = () => [...document.querySelectorAll(".field")];
const controls = (field) => [...field.querySelectorAll("textarea, select")];
const typed = (field) => controls(field).map(({ value }) => value).join(" ");
const saved = (field) => JSON.parse(field.dataset.saved);
const keyOf = (field) => `${field.dataset.owner}/${field.dataset.field}`;

export function show() {
  fields().forEach(fill);
}

export function saveDrafts() {
  for (const field of fields()) {
    const problem = drafts.get(keyOf(field))?.problem;
    if (problem === UNSENT || (!problem && !field.contains(document.activeElement))) save(field);
  }
}

// Settles a clash, for the player's words or for the laptop's.
export function keep(button) {
  const field = button.closest(".field");
  const mine = button.dataset.keep === "mine";
  confirmed.delete(keyOf(field));
  drafts.set(keyOf(field), mine ? { text: typed(field), was: saved(field) } : undefined);
  fill(field);
  save(field);
}

function clashes(field) {
  const draft = drafts.get(keyOf(field));
  return Boolean(draft) && draft.was !== saved(field) && !sending.has(keyOf(field));
}

function fill(field) {
  const key = keyOf(field);
  if (drafts.get(key)?.text === saved(field) && !sending.has(key)) drafts.set(key, undefined);
  const draft = drafts.get(key);
  const text = draft?.text ?? saved(field);
  const parts = controls(field);
  if (typed(field) !== text) parts.forEach((part, place) => (part.value = parts[1] ? text.split(" ")[place] : text));
  field.querySelector(".growing")?.setAttribute("data-text", text);
  field.querySelector(".clash").hidden = !clashes(field);
  field.querySelector("[data-save]").hidden = !draft || clashes(field);
  const status = field.querySelector("[role=status]");
  const note = draft ? (clashes(field) ? "" : draft.problem ?? "") : fate(field);
  if (status.textContent !== note) status.textContent = note;
}

function fate(field) {
  const sent = confirmed.get(keyOf(field));
  if (sent === saved(field)) return "Saved";
  return sent && field.querySelector("textarea") ? `Changed on the laptop. You had written: ${sent}` : "";
}

export async function save(field) {
  const key = keyOf(field);
  const draft = drafts.get(key);
  if (!draft || sending.has(key) || clashes(field)) return;
  const { text, was } = draft;
  sending.add(key);
  const reply = await post("write", JSON.stringify({ field: field.dataset.field, text, was }));
  sending.delete(key);
  const latest = drafts.get(key) ?? draft;
  const outdated = latest.text !== text;
  if (reply?.ok) {
    field.dataset.saved = JSON.stringify(reply.text);
    confirmed.set(key, reply.text);
    drafts.set(key, outdated ? { text: latest.text, was: reply.text } : undefined);
  } else {
    drafts.set(key, { ...latest, problem: reply?.text ?? UNSENT });
  }
  fill(field);
  if (reply && outdated && !field.querySelector("textarea:focus")) save(field);
}

document.addEventListener("input", ({ target }) => {
  const field = target.closest(".field");
  if (!field) return;
  drafts.set(keyOf(field), { text: typed(field), was: drafts.get(keyOf(field))?.was ?? saved(field) });
  fill(field);
});

document.addEventListener("change", ({ target }) => target.closest(".field") && save(target.closest(".field")));

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.rows === 1 && !event.isComposing) {
    event.preventDefault();
    event.target.blur();
  }
});
