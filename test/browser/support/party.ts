// Three days on the road for a party of four and a wolf. Brannoc's player is away for the second.
import type { Locator } from "playwright-core";
import type { Data, Source } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { character, idOf, npc } from "../../../sandbox/seed/documents.ts";
import { completeWorld } from "../../../sandbox/seed/complete.ts";
import { PARTY } from "../../../sandbox/seed/world.ts";
import { WITH_HOME } from "../../support/steps/rulesets.ts";
import type { Seat } from "./seat.ts";
import type { Tour } from "./states.ts";
import { CAMP, closeWindow, NIGHT, NO, openCamp, QUIET, rollFor } from "./steps.ts";

const WOLF = "Ash";

export function joinParty(world: WorldData, joining: Source[]): void {
  world.Actor.push(...joining);
  const { members } = world.Actor.find(({ name }) => name === PARTY)?.system as { members: Data[] };
  members.push(...joining.map(({ name }) => ({ actor: idOf(String(name)) })));
  Object.assign(world, completeWorld(world, 14));
}

function largerParty(world: WorldData): void {
  joinParty(world, [
    character(14, { name: "Pip", owners: ["player1"] }),
    character(14, { name: "Odo", owners: [] }),
    npc({ name: WOLF, owners: ["player1"] }),
  ]);
}

export async function openPartyCamp(seat: Seat): Promise<Locator> {
  const sheet = seat.page.locator(".application.group");
  await seat.page.getByRole("button", { name: `Open ${PARTY}` }).click();
  await seat.click("Camp", sheet);
  await seat.window(CAMP).waitFor();
  await sheet.getByRole("button", { name: "Close Window" }).dispatchEvent("click");
  return seat.window(CAMP);
}

export const JOURNEY: Tour = {
  name: "a party's journey",
  options: { world: largerParty, settings: { ...WITH_HOME, "make-camp.approval": "never" } },
  async play(table, { show, named }) {
    const { gm, player1, player2 } = table;
    const walk = async (heading: string, miles?: number) => {
      await table.fix({ d100: miles ? [NO, NO] : [NO] });
      await player1.fill("Heading", heading);
      if (miles) await player1.fill("Distance in miles", miles);
      await player1.click("Set out", player1.window("Travel: {name}"));
    };
    const camp = async () => {
      await table.fix(QUIET);
      await rollFor(player1, "Camp here");
    };

    const window = await openPartyCamp(gm);
    await gm.fill("Quest name", named("The Sunken Bell"), window);
    await gm.click("Start quest", window);
    await show("journey-window", window);
    await closeWindow(gm, window);

    await player1.click("Travel", await openCamp(player1));
    await walk("away", 10);
    await show("journey-leg", player2.card("Travel"));
    await camp();
    await gm.click("Rest everyone");
    await show("journey-summary", player1.card(NIGHT));

    await player2.whileAway(async () => {
      await player1.click("Plan the next leg");
      await walk(`to:${named("Saltmarsh")}`);
      await player1.click("Stay at the inn");
      await player1.click("Plan the next leg");
      await walk("away", 8);
      await camp();
      await show("journey-absent", gm.card(NIGHT));
    });
    const own = await openCamp(player2);
    await show("journey-catch-up", own);
    await own.locator(".mc-catch-up > details > summary").click();
    await show("journey-catch-up-unfolded", own);
    await player2.click("Catch up for {coins}", own);
    await closeWindow(player2, own);
    await gm.click("Rest everyone");
    await show("journey-caught-up", player2.card("A night at the inn"));
  },
};
