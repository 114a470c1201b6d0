import { expect, it } from "vitest";
import type { Data, Source } from "../../../sandbox/common/data.ts";
import { idOf, scene, token } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import * as steps from "../../support/steps/index.ts";
import { finish, fixDice, houseRules, ledgerOf, moveToken, NO, openCamp, region } from "../../support/steps/index.ts";
import { milesOf } from "./steps.ts";

const SIX_MILE_SQUARES = { type: 1, size: 100, distance: 6, units: "mi" };

/** The party's token stands in the last square of Saltmarsh. Swamp follows, and Reedby begins 66 miles out. */
function onTheMap(grid: Data = {}, rules: Data = {}) {
  return steps.start({
    settings: houseRules({ homeSettlement: "Saltmarsh", ...rules }),
    world({ Scene }) {
      Object.assign(Scene[0] as Source, {
        grid: { ...SIX_MILE_SQUARES, ...grid },
        tokens: [token(PARTY, 900, 520)],
        regions: [
          region(0, { settlement: "Saltmarsh" }),
          region(1000, { terrain: "swamp" }),
          region(2000, { settlement: "Reedby", terrain: "hills" }),
        ],
      });
      Scene.push(
        scene("Elsewhere", { grid: SIX_MILE_SQUARES, tokens: [{ ...token(PARTY, 0, 0), _id: idOf("other") }] }),
      );
    },
  });
}

async function setOut(view: { click(label: string): Promise<void> }): Promise<void> {
  fixDice({ d100: [NO] });
  await view.click("Set out");
}

/** Leaves the night's card as the last. */
async function sleep(gm: Seat): Promise<void> {
  await finish(steps.api(gm).rest(gm.actor(PARTY), { way: "safe" }));
}

it.each([
  ["squares", {}, "18 miles"],
  ["hexes", { type: 2 }, "18 miles"],
  ["no grid", { type: 0 }, "19.2 miles"],
  ["kilometres", { distance: 10, units: "km" }, "18 miles"],
])("on %s, a move writes nothing, and Camp leads with its leg and not the old inn", async (_grid, grid, distance) => {
  const { gm, world } = await onTheMap(grid);
  const camp = await openCamp(gm, PARTY);
  expect(camp.buttons).toContain("Stay at the inn");
  const writes = world.writes.length;
  await moveToken(gm, PARTY, 1220);
  expect(world.writes).toHaveLength(writes + 1);
  expect(camp.text).toContain(`${distance} out · Swamp`);
  expect(camp.buttons).not.toContain("Stay at the inn");
  await setOut(camp);
  expect([await milesOf(RANGER), await milesOf(CLERIC)]).toEqual([parseFloat(distance), parseFloat(distance)]);
  expect(gm.card().buttons).not.toContain("Set out");
});

it("a long move is played a day at a time, at each terrain's speed, and arrives only at its end", async () => {
  const terrains = steps.DEFAULT_RULESET.terrains.map((each) => ({
    ...each,
    speedFactor: each.id === "swamp" ? 2 : 1,
  }));
  const { gm, player2 } = await onTheMap({}, { terrains });
  await moveToken(gm, PARTY, 2000);
  await setOut(await openCamp(gm, PARTY));
  // 3 miles of the town's square take an hour, which leaves 7 hours at 6 miles.
  expect(await ledgerOf(RANGER)).toMatchObject({ settlement: "Saltmarsh", miles: 45 });
  expect(gm.card().buttons).not.toContain("Set out");
  expect((await openCamp(gm, PARTY)).field("Terrain").value).toBe("swamp");
  await sleep(gm);
  await player2.reload();
  expect(player2.card("Set out").text).toContain("21 miles to Reedby · Hills");
  await setOut(player2.card("Set out"));
  expect(await ledgerOf(RANGER)).toMatchObject({ settlement: "Reedby", miles: 0 });
});

it("the distance from the settlement is measured on the map, and an undo offers the move again", async () => {
  const { gm } = await onTheMap();
  await moveToken(gm, PARTY, 1100);
  await setOut(await openCamp(gm, PARTY));
  await finish(gm.game.scenes.viewed!.tokens.contents[0]!.update({ x: 1000, y: 620 }));
  expect(gm.card().text).toContain("6 miles back");
  await finish(gm.game.scenes.viewed!.tokens.contents[0]!.update({ x: 1100, y: 720 }));
  await setOut(gm.card());
  expect(await milesOf(CLERIC)).toBe(12);
  await gm.card().click("Undo");
  await gm.answer("Yes");
  expect((await openCamp(gm, PARTY)).text).toContain("12 miles out");
});

it("only a GM can say that a move was not travel, and the next counts from there", async () => {
  const { gm, player1 } = await onTheMap();
  await moveToken(gm, PARTY, 1500);
  expect((await openCamp(player1, PARTY)).buttons).not.toContain("Not travel");
  await (await openCamp(gm, PARTY)).click("Not travel");
  expect([await milesOf(RANGER), gm.card().text]).toEqual([0, expect.stringContaining("was not travel")]);
  await moveToken(gm, PARTY, 1600);
  expect(gm.card().text).toContain("6 miles out");
});

it("a move within the settlement, a change of scene and a first placement are no journeys", async () => {
  const { gm } = await onTheMap();
  const camp = await openCamp(gm, PARTY);
  await moveToken(gm, PARTY, 500);
  expect(camp.buttons).not.toContain("Set out");
  const elsewhere = gm.game.scenes.get(idOf("Elsewhere"))!;
  await finish(elsewhere.activate());
  expect(camp.buttons).not.toContain("Set out");
  await finish(elsewhere.deleteEmbeddedDocuments("Token", [idOf("other")]));
  await finish(elsewhere.createEmbeddedDocuments("Token", [token(PARTY, 900, 0)], { keepId: true }));
  expect(camp.buttons).not.toContain("Set out");
  await moveToken(gm, PARTY, 1000);
  expect(camp.buttons).toContain("Set out");
});

it("a move on a battle map is no journey", async () => {
  const { gm } = await onTheMap({ distance: 5, units: "ft" });
  await moveToken(gm, PARTY, 1900);
  expect((await openCamp(gm, PARTY)).buttons).not.toContain("Set out");
});

it("a macro that gives no heading and no distance follows the token", async () => {
  const { gm } = await onTheMap();
  await moveToken(gm, PARTY, 1300);
  fixDice({ d100: [NO] });
  await finish(steps.api(gm).travel(gm.actor(PARTY)));
  expect(await milesOf(RANGER)).toBe(24);
});

it("a settlement that the map names cannot be given another name in Travel", async () => {
  const { gm, player1 } = await onTheMap({ distance: 1 });
  await moveToken(gm, PARTY, 2000);
  await setOut(await openCamp(gm, PARTY));
  expect((await ledgerOf(RANGER)).settlement).toBe("Reedby");
  await player1.say("!travel");
  await steps.unfold(player1.window("Travel"));
  expect(player1.window("Travel").buttons).not.toContain("Rename");
});
