// Keeps the event stream open through sleep, lost Wi-Fi and restarts of the app, and sends messages.

const RETRY_MS = 500;
// The laptop sends a heartbeat every 5 seconds.
const SILENCE_MS = 12000;
const PATIENCE_MS = 8000;
const READING_MS = 7000;
const LOST = "Not connected. Trying again…";
const CHANGED = "The code has changed. Scan it again.";

const status = document.getElementById("connection");
let fading;

// Floats a message over the page, until the next tap or for as long as it takes to read.
export function say(text, lasting = false) {
  document.getElementById("message").textContent = text;
  clearTimeout(fading);
  if (text && !lasting) fading = setTimeout(say, READING_MS, "");
}

function report(text) {
  if (status.textContent !== text) status.textContent = text;
}

// Calls `draw` with each set of changed parts, and `returned` after the first set of each connection.
export function follow(draw, returned) {
  let stream;
  let timer;

  function reopenIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(reopen, delay);
  }

  function reopen() {
    let first = true;
    stream?.close();
    // A browser has six connections for all its tabs, and each scan of the code opens another.
    if (document.hidden) return clearTimeout(timer);
    const own = (stream = new EventSource("events"));
    reopenIn(SILENCE_MS);
    own.onmessage = ({ data }) => {
      reopenIn(SILENCE_MS);
      report("");
      draw(JSON.parse(data));
      if (first) returned();
      first = false;
    };
    own.onerror = async () => {
      // A stream that the laptop refused is closed, and one that never reached it is not.
      const refused = own.readyState === EventSource.CLOSED;
      own.close();
      reopenIn(refused ? 6 * RETRY_MS : RETRY_MS);
      const page = refused && (await fetch(".").catch(() => null));
      if (own === stream) report(page?.status === 404 ? CHANGED : LOST);
    };
  }

  // iOS ends a sleeping page's stream without an error.
  document.addEventListener("visibilitychange", reopen);
  addEventListener("pageshow", ({ persisted }) => persisted && reopen());
  addEventListener("online", reopen);
  reopen();
}

// Returns whether the laptop took the message, with its reply or its reason, or null if it was not reached.
export async function post(path, body, patience = PATIENCE_MS) {
  // iOS 15 has no AbortSignal.timeout.
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  try {
    const response = await fetch(path, { method: "POST", body, signal: waiting.signal });
    if (response.status !== 404) return { ok: response.ok, text: await response.text() };
    report(CHANGED);
    return null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// Says whether the laptop took the message, and shows why if it did not.
export async function send(kind, message) {
  const reply = await post(kind, JSON.stringify(message));
  if (!reply?.ok) say(reply?.text ?? "That did not reach the laptop. Try again.");
  return reply?.ok;
}
