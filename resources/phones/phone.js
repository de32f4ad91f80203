// Draws the parts that the laptop sends, and sends back taps. It knows no rule of either game.

import { follow, post, say, send } from "./connection.js";
import * as dice from "./dice.js";
import * as fields from "./fields.js";
import * as tabs from "./tabs.js";
import { guarding, meant } from "./taps.js";
import { keepingPlace, update } from "./update.js";

const UPLOAD_MS = 120000;
const { body } = document;
const byId = (id) => document.getElementById(id);
const question = () => document.querySelector(".question");
const heading = () => document.querySelector("#lobby h2, .question h2");
const alerts = () => [...document.querySelectorAll("[data-alert]")];
// Words that play overtook come back with their question, as they may after an undo.
let unsent = {};
let unsentPhoto;
// What `say` is showing for a part of the page, until that part goes.
let echoed;

function draw({ mode, stamp, ...parts }) {
  const before = { question: question(), heading: heading()?.textContent, alerts: alerts().map((alert) => alert.textContent) };
  const focused = document.activeElement;
  guarding(() => {
    keepingPlace(() => {
      for (const [name, html] of Object.entries(parts)) update(byId(name), html);
      fields.show();
      dice.show();
    });
    if (mode && mode !== body.dataset.mode) setMode(mode);
    if (question() && question() !== before.question) ask();
  });
  if (stamp) tabs.storyChanged();
  // A heading that takes the focus is read out anyway.
  if (!focused.isConnected) heading()?.focus({ preventScroll: true });
  else if (heading()?.textContent !== before.heading) announce(heading()?.textContent ?? "");
  echo(alerts().find((alert) => !before.alerts.includes(alert.textContent)));
  tabs.markQuestion();
}

function ask() {
  if (heading().textContent === unsent.heading && byId("remark")) byId("remark").value = unsent.text;
  if (body.dataset.tab === "sheet") scrollTo(0, 0);
}

// Makes sure that the player sees what has happened to them, wherever they are looking.
function echo(alert) {
  if (echoed && echoed === byId("message").textContent && !alerts().some(({ textContent }) => textContent === echoed)) say("");
  if (!alert) return;
  const { top, bottom } = alert.getBoundingClientRect();
  if (top > 0 && bottom < document.querySelector("nav").offsetTop) announce(alert.textContent);
  else say((echoed = alert.textContent));
}

function announce(text) {
  byId("announcer").textContent = text;
}

function setMode(mode) {
  const before = body.dataset.mode;
  tabs.turn({ mode });
  if (mode === "paused") say("");
  if (mode === "paused" || before === "paused") announce(mode === "paused" ? "Paused" : "Play goes on");
  else if (!document.activeElement.matches("input, textarea")) tabs.open(mode === "setup" ? "profile" : "sheet");
}

async function pause() {
  if (!(await post("pause", "{}"))?.ok) say("Play has not paused. Say so aloud.", true);
}

async function answer(button) {
  const { question } = button.closest("[data-question]").dataset;
  const { choice } = button.dataset;
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  const faces = choice === "faces" ? dice.faces() : [];
  const remark = byId("remark")?.value;
  const sent = await send("answer", { question, choice, faces, remark });
  button.removeAttribute("aria-busy");
  if (sent && remark && choice !== "back") unsent = {};
  if (sent && choice === "faces") dice.forget(button);
}

async function sendPhoto() {
  const photo = unsentPhoto;
  unsentPhoto = null;
  say("Sending the photo…", true);
  const reply = await post("portrait", photo, UPLOAD_MS);
  if (!reply) unsentPhoto ??= photo;
  say(reply?.text ?? "The photo has not reached the laptop. It will be sent when the laptop is back.", !reply);
}

function returned() {
  fields.saveDrafts();
  if (unsentPhoto) sendPhoto();
}

document.addEventListener("click", (click) => {
  const button = click.target.closest("button, [data-means]");
  say("");
  if (!button) return;
  const { dataset } = button;
  if (!meant(button, click)) say("That had only just changed, so your tap was not used.");
  else if (button.id === "pause") pause();
  else if (dataset.choice) answer(button);
  else if (dataset.face) dice.add(Number(dataset.face));
  else if ("erase" in dataset) dice.erase();
  else if ("save" in dataset) fields.save(button.closest(".field"));
  else if (dataset.keep) fields.keep(button);
  else if (dataset.send) send(dataset.send, dataset.who ? { who: dataset.who } : {});
  else if (dataset.to) tabs.goTo(dataset.tab, dataset.to);
  else if (dataset.tab) tabs.open(dataset.tab);
  else if (dataset.means) say(dataset.means, true);
});

// Safari sends no click from plain text to the document, unless something nearer listens.
for (const part of document.querySelectorAll("main, #notices")) part.addEventListener("click", () => {});
document.addEventListener("keydown", ({ key, target }) => key === "Enter" && target.dataset.means && target.click());

byId("question").addEventListener("input", ({ target }) => {
  unsent = { heading: heading().textContent, text: target.value };
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  if (await send(form.id, Object.fromEntries(new FormData(form)))) form.reset();
});

byId("portrait").addEventListener("change", async ({ target }) => {
  if (target.id === "crop") return send("crop-portrait", { crop: Number(target.value) });
  const [photo] = target.files;
  if (!photo) return;
  const { megabytes } = target.dataset;
  const tooLarge = photo.size > megabytes * 2 ** 20;
  // Android's picker may change the file while it is being sent.
  unsentPhoto = tooLarge ? null : await photo.arrayBuffer().catch(() => null);
  target.value = "";
  if (unsentPhoto) sendPhoto();
  else say(tooLarge ? `That photo is over the limit of ${megabytes} MB.` : "That photo could not be read. Choose it again.");
});

tabs.open(body.dataset.mode === "setup" ? "profile" : "sheet");
fields.show();
dice.show();
follow(draw, returned);
