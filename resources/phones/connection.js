// Keeps the event stream open through sleep, lost Wi-Fi and restarts of the app, and sends messages.

const RETRY_MS = 500;
// The laptop sends a heartbeat every 5 seconds.
const SILENCE_MS = 12000;
const PATIENCE_MS = 8000;
const LOST = "Not connected. Trying again…";
const CHANGED = "The code has changed. Scan it again.";

const status = document.getElementById("connection");

export function say(problem) {
  document.getElementById("problem").textContent = problem;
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
    stream = new EventSource("events");
    reopenIn(SILENCE_MS);
    stream.onmessage = ({ data }) => {
      reopenIn(SILENCE_MS);
      report("");
      if (first) say("");
      draw(JSON.parse(data));
      if (first) returned();
      first = false;
    };
    stream.onerror = async () => {
      // A stream that the laptop refused is closed, and one that never reached it is not.
      const refused = stream.readyState === EventSource.CLOSED;
      stream.close();
      reopenIn(refused ? 6 * RETRY_MS : RETRY_MS);
      const page = refused && (await fetch(".").catch(() => null));
      report(page?.status === 404 ? CHANGED : LOST);
    };
  }

  // iOS ends a sleeping page's stream without an error.
  document.addEventListener("visibilitychange", () => document.hidden || reopen());
  addEventListener("pageshow", ({ persisted }) => persisted && reopen());
  addEventListener("online", reopen);
  reopen();
}

// Returns "" if the laptop took the message, its reason if it did not, and null if it was not reached.
export async function post(path, body, patience = PATIENCE_MS) {
  try {
    const response = await fetch(path, { method: "POST", body, signal: AbortSignal.timeout(patience) });
    if (response.status !== 404) return await response.text();
    report(CHANGED);
    return null;
  } catch {
    return null;
  }
}

// Says whether the laptop took the message, and shows why if it did not.
export async function send(kind, message) {
  const problem = await post(kind, JSON.stringify(message));
  say(problem ?? "That did not reach the laptop. Try again.");
  return problem === "";
}
