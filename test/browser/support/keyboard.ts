import type { Locator } from "playwright-core";
import { expect } from "vitest";
import type { Table } from "./table.ts";

const MOST_TABS = 80;

/** Tabs to a control, sees that the focus shows there, and presses a key. */
export async function press(table: Table, control: Locator, key = "Enter"): Promise<void> {
  const { keyboard } = table.page;
  await control.waitFor();
  await table.settle();
  for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus(control)); tabs++) await keyboard.press("Tab");
  // A message that is drawn anew at this moment takes the focus along to its new copy.
  await expect.poll(() => hasFocus(control), { message: `Tab reaches ${String(control)}` }).toBe(true);
  expect(await control.evaluate((element) => getComputedStyle(element).outlineStyle)).not.toBe("none");
  await keyboard.press(key);
}

export async function expectFocusOn(table: Table, control: Locator): Promise<void> {
  await control.waitFor();
  await table.settle();
  const focused = () =>
    control.evaluate((element) => element.matches(":focus") || document.activeElement?.outerHTML.slice(0, 200));
  await expect.poll(focused, { timeout: 5000 }).toBe(true);
}

function hasFocus(control: Locator): Promise<boolean> {
  return control.evaluate((element) => element.matches(":focus"));
}
