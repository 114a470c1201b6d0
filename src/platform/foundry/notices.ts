import { t, type Words } from "./i18n";

/** An expected error: the rules or the current state do not allow something. Its message is shown to the user. */
export class Refusal extends Error {
  /** The user has been shown the message already. */
  isReported = false;
}

export function refuse(name: string, words?: Words): never {
  throw new Refusal(t(`Refusal.${name}`, words));
}

/** Escapes the text, since Foundry renders a notification as HTML. */
export function notify(level: "info" | "warn" | "error", text: string, options?: { permanent: true }): void {
  ui.notifications[level](foundry.utils.escapeHTML(text), options);
}

export function report(error: unknown): void {
  if (error instanceof Refusal) {
    if (!error.isReported) notify("warn", error.message);
    return;
  }
  console.warn(error);
  notify("error", t("Notice.Failed", { reason: error instanceof Error ? error.message : String(error) }));
}

/** Runs work from an event handler, which has no caller to throw to. A failure is shown to the user. */
export function attempt(work: () => unknown): void {
  new Promise((resolve) => {
    resolve(work());
  }).catch(report);
}

/** Logs a harmless failure to the console, without telling the user. */
export function warn(error: unknown): void {
  if (!(error instanceof Refusal)) console.warn(error);
}
