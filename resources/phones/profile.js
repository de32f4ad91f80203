// The Profile's fields. Each keeps a draft on the phone until the laptop has the words.

import { post } from "./connection.js";
import { remembered } from "./remembered.js";

const UNSENT = "Kept on this phone until the laptop is back.";
const part = document.getElementById("profile");
// A draft is { text, was, state }. `was` is what it replaces. Its state is "typing", "unsent" or "refused".
const drafts = remembered("drafts");
const sending = new Set();

const fields = (root) => [...root.querySelectorAll(".field")];
const control = (field) => field.querySelector("textarea, select");
const saved = (field) => JSON.parse(field.dataset.saved);
const keyOf = (field) => `${field.dataset.owner}/${field.dataset.field}`;

// A field that stays is updated in place, so that the caret and the keyboard are left alone.
export function show(html) {
  const fresh = Object.assign(document.createElement("div"), { innerHTML: html });
  const shape = (root) => fields(root).map((field) => [keyOf(field), field.firstElementChild.textContent, control(field).innerHTML]).join();
  if (shape(fresh) !== shape(part)) part.innerHTML = html;
  fields(fresh).forEach((source, place) => {
    const field = fields(part)[place];
    field.dataset.saved = source.dataset.saved;
    if (drafts.get(keyOf(field))?.text === saved(field)) drafts.set(keyOf(field), undefined);
    fill(field);
  });
}

export function saveDrafts() {
  for (const field of fields(part)) {
    const state = drafts.get(keyOf(field))?.state;
    if (state === "unsent" || (state === "typing" && control(field) !== document.activeElement)) save(field);
  }
}

function fill(field) {
  const draft = drafts.get(keyOf(field));
  const text = draft?.text ?? saved(field);
  if (control(field).value !== text) control(field).value = text;
  field.querySelector(".growing")?.setAttribute("data-text", text);
  field.querySelector("[data-save]").hidden = !draft;
}

function note(field, text) {
  field.querySelector("[role=status]").textContent = text;
}

async function save(field) {
  const key = keyOf(field);
  const draft = drafts.get(key);
  if (!draft || sending.has(key)) return;
  const { text } = draft;
  // After a refusal, saving again is a choice to replace whatever the laptop has.
  const was = draft.state === "refused" ? saved(field) : draft.was;
  sending.add(key);
  const problem = await post("write", JSON.stringify({ field: field.dataset.field, text, was }));
  sending.delete(key);
  const latest = drafts.get(key);
  if (problem === "") {
    field.dataset.saved = JSON.stringify(text);
    drafts.set(key, latest && latest.text !== text ? { ...latest, was: text } : undefined);
  } else if (latest) {
    drafts.set(key, { ...latest, state: problem ? "refused" : "unsent" });
  }
  note(field, problem === "" ? (drafts.get(key) ? "" : "Saved") : (problem ?? UNSENT));
  fill(field);
}

part.addEventListener("input", ({ target }) => {
  const field = target.closest(".field");
  const { was = saved(field), state } = drafts.get(keyOf(field)) ?? {};
  drafts.set(keyOf(field), { text: target.value, was, state: state === "refused" ? state : "typing" });
  note(field, "");
  fill(field);
});

part.addEventListener("change", ({ target }) => {
  const field = target.closest(".field");
  if (drafts.get(keyOf(field))?.state !== "refused") save(field);
});

part.addEventListener("click", ({ target }) => {
  if (target.matches("[data-save]")) save(target.closest(".field"));
});

part.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.rows === 1 && !event.isComposing) {
    event.preventDefault();
    event.target.blur();
  }
});
