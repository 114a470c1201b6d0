import type { Locator } from "playwright-core";
import { consumable, rations, waterskin } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Source } from "../../../sandbox/common/data.ts";
import { houseRules } from "../../support/steps/rulesets.ts";
import { NIGHT, NO, openCamp } from "./steps.ts";
import type { Table, TableOptions } from "./table.ts";

const PACKS: Record<string, Source[]> = {
  [RANGER]: [rations(3), ...waterskin(2024)],
  [CLERIC]: [rations(3), ...waterskin(2014)],
  [PARTY]: [rations(4), consumable("Water (Pint)", "water-pint", { quantity: 16 })],
};

/** Five days of food for two, and three of water. */
export const DESERT: TableOptions = {
  settings: { ...houseRules({ food: true, water: true }), "make-camp.approval": "never" },
  world({ Actor }) {
    for (const { name, items } of Actor) (items as Source[]).push(...(PACKS[String(name)] ?? []));
  },
};

/** Only the second night's search finds anything. Each morning gives what Camp said before the night, and its card. */
export async function crossTheDesert(
  table: Table,
  morning: (camp: string, card: Locator) => Promise<void>,
): Promise<void> {
  const { player1, player2 } = table;
  for (const [day, d20] of [10, 18, 10, 10, 10, 10].entries()) {
    await table.fix({ d20: [d20], d100: [NO, NO] });
    const camp = await openCamp(player1);
    await player1.fill("Terrain", "desert", camp);
    await player1.fill("With the party", true, camp);
    await camp.getByText("to feed all").waitFor({ state: "attached" });
    const said = await camp.innerText();
    await player1.click("Find a campsite", camp);
    await player1.click("Normal");
    // A night that harms is never taken without a click.
    if (day >= 4) await player2.click("Take the long rest", player2.card(NIGHT, "Take the long rest"));
    await player2.card(NIGHT).getByText("Wren and Brannoc").first().waitFor();
    await table.settle();
    await morning(said, player2.card(NIGHT));
  }
}
