import type { Data } from "../common/data.ts";
import { expectOnly } from "../common/strict.ts";
import { escapeHTML } from "../common/text.ts";
import type { Localization } from "./i18n.ts";

export interface Notification {
  type: "info" | "warning" | "error";
  /** Foundry shows a message as HTML, so an unescaped name becomes markup. */
  html: string;
  /** It stays until it is clicked. */
  permanent?: boolean | undefined;
}

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
}

/** `ui.notifications`. [types: client/applications/ui/notifications] */
export class Notifications {
  readonly shown: Notification[] = [];
  onShow: ((notification: Notification) => void) | undefined;
  readonly #i18n: Localization;

  constructor(i18n: Localization) {
    this.#i18n = i18n;
  }

  info(message: string, options?: NotifyOptions): void {
    this.#notify("info", message, options);
  }

  warn(message: string, options?: NotifyOptions): void {
    this.#notify("warning", message, options);
  }

  error(message: string, options?: NotifyOptions): void {
    this.#notify("error", message, options);
  }

  #notify(type: Notification["type"], message: string, options: NotifyOptions = {}): void {
    expectOnly("the options of a notification", options, ["localize", "format", "permanent", "console"]);
    let html = options.localize ? this.#i18n.localize(message) : message;
    if (options.format) {
      const escaped = Object.entries(options.format).map(([key, value]) => [key, escapeHTML(String(value))] as const);
      html = this.#i18n.format(message, Object.fromEntries(escaped));
    }
    this.shown.push({ type, html });
    this.onShow?.({ type, html, permanent: options.permanent });
  }
}
