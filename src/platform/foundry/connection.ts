import { t } from "./i18n";
import { attempt, Refusal, refuse } from "./notices";

// After a short drop Foundry reconnects without reloading the page. The server does not repeat what the tab missed, and
// a write that was on its way is never answered.

/** "unchecked" lasts from a drop until the tab has compared its data with the server's. */
let state: "current" | "unchecked" | "outdated" = "current";
let unansweredWrites = 0;
const waiting = new Set<(refusal: Refusal) => void>();

/** `hasMissedWrites` is asked after each reconnect, and at no other time. */
export function watchConnection(hasMissedWrites: () => Promise<boolean>): void {
  game.socket.on("disconnect", () => {
    if (state === "current") state = "unchecked";
  });
  game.socket.on("connect", () => {
    if (state !== "unchecked") return;
    attempt(async () => {
      if (unansweredWrites > 0 || (await hasMissedWrites().catch(() => true))) askForReload();
      else state = "current";
    });
  });
}

function askForReload(): void {
  state = "outdated";
  const message = t("Refusal.Reload");
  ui.notifications.warn(message, { permanent: true });
  for (const reject of waiting) reject(Object.assign(new Refusal(message), { isReported: true }));
}

/** Refuses while the socket is down, and after a reconnect that missed something. */
export function requireConnection(): void {
  if (state !== "current") refuse(state === "outdated" ? "Reload" : "Disconnected");
}

/** Waits for work that may be waiting for the server, and rejects if a reconnect shows that no answer will come. */
export function unlessAnswerIsLost<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    void work.then(resolve, reject).finally(() => waiting.delete(reject));
  });
}

/** Makes one of the module's own writes. */
export async function sendWrite<Result>(write: () => Promise<Result>): Promise<Result> {
  requireConnection();
  return trackWrites(write);
}

/** Runs work that writes, so that a drop in the middle of it leads to the notice, and not to a button that hangs. */
export async function trackWrites<Result>(write: () => Promise<Result>): Promise<Result> {
  unansweredWrites++;
  try {
    return await unlessAnswerIsLost(write());
  } finally {
    unansweredWrites--;
  }
}
