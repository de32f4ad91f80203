// Holds the faces tapped so far. They count only once the whole roll is sent.

import { post } from "./connection.js";
import { remembered } from "./remembered.js";

const tapped = remembered("roll");
const pad = () => document.getElementById("dice");

export function faces() {
  const roll = tapped.get("latest");
  return roll && roll.key === pad()?.dataset.key ? roll.faces : [];
}

export function add(face) {
  if (faces().length < pad().querySelectorAll(".die").length) keep([...faces(), face]);
}

export function erase() {
  keep(faces().slice(0, -1));
}

// `button` belongs to the pad that was sent, which the next one may already have replaced.
export function forget(button) {
  if (tapped.get("latest")?.key === button.closest("#dice").dataset.key) tapped.set("latest", undefined);
}

function keep(shown) {
  // The laptop is told when the pad starts to fill, and when it is empty again.
  if (!faces().length !== !shown.length) {
    const { question } = pad().closest("[data-question]").dataset;
    post("answer", JSON.stringify({ question, choice: "rolling", faces: shown }));
  }
  tapped.set("latest", { key: pad().dataset.key, faces: shown });
  show();
  const left = pad().querySelectorAll(".die").length - shown.length;
  pad().querySelector("[aria-live]").textContent = `${shown.join(", ")}. ${left} to go.`;
}

export function show() {
  if (!pad()) return;
  const find = (selector) => pad().querySelector(selector);
  const [shown, dice] = [faces(), pad().querySelectorAll(".die")];
  dice.forEach((die, place) => {
    die.textContent = shown[place] ?? "";
    die.classList.toggle("hit", Boolean(find(`[data-face="${shown[place]}"][data-hit]`)));
  });
  // No slip may roll over real dice.
  find("[data-choice=app]").disabled = shown.length > 0;
  find("[data-choice=faces]").disabled = shown.length < dice.length;
}
