import { t, type Words } from "./i18n";

/** The rules, or the state of the table, do not allow something. Its message is for the user. */
export class Refusal extends Error {
  /** The user has been shown the message already. */
  isReported = false;
}

export function refuse(name: string, words?: Words): never {
  throw new Refusal(t(`Refusal.${name}`, words));
}

/** Notifications are HTML. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

export function report(error: unknown): void {
  if (error instanceof Refusal) {
    if (!error.isReported) notify("warn", error.message);
    return;
  }
  console.warn(error);
  notify("error", t("Notice.Failed", { reason: error instanceof Error ? error.message : String(error) }));
}

/** Starts work from an event handler, which has nobody to hand a failure to but the user. */
export function attempt(work: () => unknown): void {
  new Promise((resolve) => {
    resolve(work());
  }).catch(report);
}

/** For a failure that costs the user nothing. */
export function warn(error: unknown): void {
  if (!(error instanceof Refusal)) console.warn(error);
}
