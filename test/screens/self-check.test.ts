import { describe, expect, it } from "vitest";
import { CREATURE_PACK } from "../../sandbox/seed/creatures.ts";
import { ITEM_PACKS } from "../../sandbox/seed/item-packs.ts";
import { CLERIC, RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import { houseRules, openMenu, pass, start, VERSIONS } from "../support/steps/index.ts";

const TITLE = "Check this installation";

async function runCheck(gm: Seat): Promise<string> {
  const window = await openMenu(gm, TITLE, TITLE);
  await window.click("Run the check");
  for (let waits = 0; waits < 20 && !window.buttons.includes("Copy the report"); waits++) await pass(5000);
  await window.click("Copy the report");
  return gm.game.clipboard.copied.at(-1);
}

const failed = (report: string) => [...report.matchAll(/^Failed: .*?\[(\w+)]/gm)].map(([, id]) => id);

describe.each(VERSIONS)("the installation check on Foundry %i", (foundry) => {
  it("passes every line, names the versions and nobody, and leaves the world as it was", async () => {
    const { gm, world } = await start({ foundry, approval: "default" });
    const before = world.data;
    const report = await runCheck(gm);
    expect(report.split("\n")[0]).toMatch(new RegExp(`^Make Camp [\\d.]+ · Foundry ${foundry}\\.\\d+ · dnd5e \\d`));
    expect(
      report
        .split("\n")
        .slice(1)
        .filter((line) => !line.startsWith("Passed: ")),
    ).toEqual([]);
    expect(report.match(/\[\w+]/g)).toHaveLength(Object.keys(BREAKAGES).length);
    expect(report).not.toMatch(new RegExp(`${RANGER}|${CLERIC}|Gamemaster`));
    expect(world.data).toEqual(before);
    expect(gm.notifications).toEqual(["The report is on the clipboard."]);
  });
});

it("passes under house rules of every sort", async () => {
  const settings = {
    ...houseRules({ shortRests: 0, innPrice: 0.07, food: true, water: true }),
    "dnd5e.allowRests": false,
  };
  const { gm } = await start({ approval: "always", settings });
  expect(failed(await runCheck(gm))).toEqual([]);
});

it("says what it will do, and does nothing until asked", async () => {
  const { gm, world } = await start();
  expect((await openMenu(gm, TITLE, TITLE)).text).toContain("creates a temporary character");
  expect(world.writes).toEqual([]);
});

it("gives the scratch character too few coins to encumber it", async () => {
  const table = await start();
  const { gm, world } = table;
  const before = world.data.Actor.length;
  const window = await openMenu(gm, TITLE, TITLE);
  await table.step(() => window.button("Run the check").click());
  while (world.data.Actor.length === before) await table.step(() => world.step());
  expect(world.data.Actor.at(-1).system.currency.gp).toBe(3);
  await gm.reload();
});

it("clears up after a reload in its middle", async () => {
  const table = await start();
  const { gm, world } = table;
  const before = world.data;
  const window = await openMenu(gm, TITLE, TITLE);
  await table.step(() => window.button("Run the check").click());
  while (world.data.ChatMessage.length === 0) await table.step(() => world.step());
  expect(world.data.Actor).toHaveLength(before.Actor.length + 1);
  await gm.reload();
  expect(world.data).toEqual(before);
});

it("keeps a failure's own words, which may name the world's people, out of the report", async () => {
  const { gm, world } = await start({ headless: "players" });
  world.rejectNextWrite(({ operations }) => operations[0].type === "ChatMessage");
  expect(await runCheck(gm)).toMatch(/^Failed: .*\[messageId] Error$/m);
});

/** Changes what the server tells the GM's client. */
function retell({ connection }: Seat, change) {
  const notify = connection.notify.bind(connection);
  connection.notify = (notice) => notify(JSON.parse(JSON.stringify(notice), change));
}

const hook = (name: string, listener) => (gm: Seat) => void gm.globals.Hooks.on(name, listener);
const withoutPack = (id: string) => (gm: Seat) => void gm.game.packs.delete(id);

const BREAKAGES = {
  keyOrder: (gm) =>
    retell(gm, (key, value) => (key === "notes" ? Object.fromEntries(Object.entries(value).sort()) : value)),
  keyDeletion: hook("preUpdateActor", (actor) => !actor.flags.world?.notes.gone),
  messageId: (gm) => {
    const { create } = gm.globals.ChatMessage;
    gm.globals.ChatMessage.create = (data) => create(data);
  },
  itemsInUpdate: hook("preUpdateActor", (_actor, changes) => void delete changes.items),
  serverClock: (gm) => retell(gm, (key, value) => (key === "modifiedTime" ? value + 60_000 : value)),
  restHooks: hook("dnd5e.preShortRest", (_actor, config) => void delete config.ownKey),
  hitDice: hook("dnd5e.rollHitDieV2", (_rolls, { updates }) => void delete updates.actor.flags),
  longRest: hook("dnd5e.preRestCompleted", (_actor, result) => void (result.updateItems.length = 0)),
  payment: hook("preUpdateActor", (_actor, changes) => void delete changes.system?.currency),
  undo: hook("preUpdateActor", (_actor, _changes, options) => void delete options.isRest),
  odds: hook("dnd5e.preRollSkill", (config) => void (config.advantage = true)),
  watchAndHunger: hook("preCreateActiveEffect", (effect) => !effect.statuses.has("dehydration")),
  sheetButton: hook("renderCharacterActorSheet", (_sheet, element) => element.querySelector(".sheet-header").remove()),
  tables: withoutPack("make-camp.tables"),
  rollLinks: (gm) =>
    void (gm.globals.foundry.applications.ux.TextEditor.implementation.enrichHTML = async (text) => text),
  creatures: (gm) => [CREATURE_PACK.id, "dnd5e.monsters"].forEach((id) => withoutPack(id)(gm)),
  items: withoutPack(ITEM_PACKS[0].id),
};

it.each(Object.keys(BREAKAGES))("fails its %s line when that is broken, and still clears up", async (id) => {
  const { gm, world } = await start({ players: false });
  const before = world.data;
  BREAKAGES[id](gm);
  expect(failed(await runCheck(gm))).toContain(id);
  expect(world.data).toEqual(before);
});
