// Draws the parts that the laptop sends, and sends back taps. It knows no rule of either game.

import { follow, post, say, send } from "./connection.js";
import * as dice from "./dice.js";
import * as profile from "./profile.js";
import * as tabs from "./tabs.js";

// A finger already on its way down must not answer a question that has only just appeared.
const SETTLE_MS = 300;
const UPLOAD_MS = 120000;
const { body } = document;
const byId = (id) => document.getElementById(id);
// Words that play overtook come back with their question, as they may after an undo.
let unsent = {};

function draw(parts) {
  const { mode, stamp, profile: fields, ...others } = parts;
  for (const [name, html] of Object.entries(others)) replace(byId(name), html);
  if (fields !== undefined) profile.show(fields);
  if (stamp !== undefined) tabs.storyChanged();
  if (mode !== undefined) setMode(mode);
  dice.show();
  tabs.markQuestion();
}

function replace(part, html) {
  const asked = () => part.querySelector("[data-question]")?.dataset.question;
  const before = { asked: asked(), heading: part.querySelector("h2[tabindex]")?.textContent };
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const field = part.querySelector("input:not([type])");
  part.innerHTML = html;
  if (field && asked() === before.asked) byId(field.id)?.replaceWith(field);
  const heading = part.querySelector("h2[tabindex]");
  if (heading && heading.textContent === unsent.heading && byId("remark")) byId("remark").value ||= unsent.text;
  if (focused) (byId(focused.id) ?? heading)?.focus({ preventScroll: true });
  // A heading that takes the focus is read out anyway.
  if (heading?.textContent !== before.heading) announce((!focused && heading?.textContent) || "");
  if (asked() && asked() !== before.asked) {
    const fresh = part.querySelector("[data-question]");
    fresh.classList.add("settling");
    setTimeout(() => fresh.classList.remove("settling"), SETTLE_MS);
    if (heading && body.dataset.tab === "sheet") {
      scrollTo(0, 0);
      fresh.scrollIntoView({ block: "nearest" });
    }
  }
}

function announce(text) {
  byId("announcer").textContent = text;
}

function setMode(mode) {
  const before = body.dataset.mode;
  body.dataset.mode = mode;
  if (mode === "setup") tabs.open("profile");
  else if (mode !== "paused" && before !== "paused" && before !== mode) tabs.open("sheet");
  if (mode === "paused" && before !== mode) announce("Paused");
  if (mode !== "paused" && before === "paused") announce("Play goes on");
}

async function pause() {
  if ((await post("pause", "{}")) !== "") say("Play has not paused. Say so aloud.");
}

async function answer(button) {
  const { question } = button.closest("[data-question]").dataset;
  const { choice } = button.dataset;
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  const faces = choice === "faces" ? dice.faces() : [];
  const remark = byId("remark")?.value;
  const sent = await send("answer", { question, choice, faces, remark });
  button.ariaBusy = null;
  if (sent && remark && choice !== "back") unsent = {};
  if (sent && choice === "faces") dice.forget(button);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { dataset } = button;
  say("");
  if (button.id === "pause") pause();
  else if (dataset.choice) answer(button);
  else if (dataset.face) dice.add(Number(dataset.face));
  else if ("erase" in dataset) dice.erase();
  else if (dataset.send) send(dataset.send, dataset.who ? { who: dataset.who } : {});
  else if (dataset.tab) tabs.open(dataset.tab);
  else if (dataset.help) tabs.openHelp(dataset.help);
});

byId("question").addEventListener("input", ({ currentTarget, target }) => {
  unsent = { heading: currentTarget.querySelector("h2").textContent, text: target.value };
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  if (await send(form.id, Object.fromEntries(new FormData(form)))) form.reset();
});

byId("portrait").addEventListener("change", async ({ target }) => {
  const [photo] = target.files;
  if (!photo) return;
  const { megabytes } = target.dataset;
  target.value = "";
  if (photo.size > megabytes * 2 ** 20) return say(`That photo is over the limit of ${megabytes} MB.`);
  say("Sending the photo…");
  say((await post("portrait", photo, UPLOAD_MS)) ?? "The photo did not reach the laptop. Try again.");
});

setMode(body.dataset.mode);
tabs.open(body.dataset.tab);
profile.show(byId("profile").innerHTML);
dice.show();
follow(draw, profile.saveDrafts);
