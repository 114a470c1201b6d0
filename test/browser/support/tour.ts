import type { Locator } from "playwright-core";
import type { Stage, Tour } from "./states.ts";
import type { Table } from "./table.ts";

export const THEMES = ["light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** What the module has drawn, within a window or a message. */
export const OURS = ".make-camp, .make-camp-sheet, .make-camp-place, .make-camp-role";

/** Plays a tour, and stops in each state once it is drawn and at rest. */
export function follow(tour: Tour, table: Table, visit: Stage["show"], named = (name: string) => name): Promise<void> {
  return tour.play(table, {
    named,
    async show(state, element) {
      await element.waitFor();
      await table.settle();
      await table.page.mouse.move(0, 0);
      await element.evaluate(() => document.fonts.ready.then(() => undefined));
      await visit(state, element);
    },
  });
}

/** Themes the frame around an element, and its chat log. */
export function setTheme(element: Locator, theme: Theme): Promise<void> {
  return element.evaluate((_, theme) => {
    for (const themed of document.querySelectorAll("body, .chat-log")) {
      themed.classList.remove("theme-light", "theme-dark");
      themed.classList.add(`theme-${theme}`);
    }
  }, theme);
}
