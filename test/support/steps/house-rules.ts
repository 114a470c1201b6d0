// What a GM does in the house-rules editor.
import type { Seat } from "../seat.ts";
import type { View } from "../view.ts";
import { currentTable } from "./session.ts";
import { openMenu } from "./views.ts";

export function openHouseRules(gm: Seat): Promise<View> {
  return openMenu(gm, "Edit the house rules", "House rules");
}

/** Looks through the tabs for the field, as a GM would. */
export async function setHouseRule(label: string, value: string | number | boolean): Promise<void> {
  const editor = await openHouseRules(currentTable().gm);
  for (const tab of ["Terrains", "Advanced"]) if (!editor.text.includes(label)) await editor.click(tab);
  await editor.fill(label, value);
  await editor.click("Save");
}
