// What a GM does in the ledger.
import { RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../seat.ts";
import type { View } from "../view.ts";
import { currentTable } from "./session.ts";
import { openMenu, unfold } from "./views.ts";

/** Without a tab, it opens on what needs the GM or, if nothing does, on the characters. */
export async function openLedger(gm: Seat, tab?: "Needs you" | "Characters" | "History"): Promise<View> {
  const ledger = await openMenu(gm, "Open the ledger", "Camp ledger");
  if (tab) await ledger.click(tab);
  return ledger;
}

export async function grant(name: string, settlement: string): Promise<void> {
  const ledger = await openLedger(currentTable().gm, "Characters");
  await ledger.fill("Select everyone", false);
  await ledger.fill(name, true);
  await ledger.fill("Settlement", settlement);
  await ledger.click("Grant");
}

/** Undoes a character's last rest from the ledger. */
export async function undo(gm: Seat, name = RANGER): Promise<void> {
  const ledger = await openLedger(gm, "Characters");
  if (ledger.button(name).getAttribute("aria-expanded") !== "true") await ledger.click(name);
  await unfold(ledger);
  await ledger.click("Undo");
  if (gm.dialogs.length > 0) await gm.answer("Yes");
}
