import { describe, expect, it } from "vitest";
import { CREATURE_PACK } from "../../sandbox/seed/creatures.ts";
import { idOf, scene } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import { bareTable, listenTo } from "./bare-table.ts";

const WOLF = `Compendium.dnd5e.actors24.Actor.${idOf("Wolf")}`;

/** Two wolves and the ranger, in a combat that has not begun. */
async function ambush(options) {
  const table = await bareTable({ packs: [CREATURE_PACK], ...options });
  const { Actor, Combat, TokenDocument, game } = table.gm.globals;
  const map = game.scenes.current;
  const wolf = await table.finish(Actor.implementation.fetchExisting(WOLF));
  const drafts = await Promise.all([0, 100].map((x) => wolf.getTokenDocument({ x })));
  const wolves = await table.finish(
    map.createEmbeddedDocuments(
      "Token",
      drafts.map((draft) => draft.toObject()),
    ),
  );
  const combat = await table.finish(Combat.implementation.create({ scene: map.id, active: true }));
  const join = () =>
    table.finish(TokenDocument.implementation.createCombatants([...wolves, map.tokens.getName(RANGER)], { combat }));
  await join();
  return { table, wolf, wolves, combat, join };
}

describe.each([13, 14] as const)("a fight on Foundry %i", (foundry) => {
  it("has a creature's statistics in the compendium, even for a player, who cannot import it", async () => {
    const { globals } = (await bareTable({ foundry, d20: [10], packs: [CREATURE_PACK] })).player1;
    const wolf = await globals.fromUuid(WOLF);
    expect(wolf.system).toMatchObject({
      attributes: { ac: { value: 12 }, hp: { max: 11 } },
      skills: { ste: { total: 4 } },
    });
    expect((await wolf.getInitiativeRoll().evaluate()).total).toBe(12);
    await expect(globals.Actor.implementation.fetchExisting(WOLF)).rejects.toThrow(/create/i);
  });

  it("imports a creature once, and gives each of its tokens an actor of its own", async () => {
    const { table, wolf, wolves, combat, join } = await ambush({ foundry });
    expect(await table.gm.globals.Actor.implementation.fetchExisting(WOLF)).toBe(wolf);
    await table.finish(wolves[0].actor.update({ "system.attributes.hp.value": 1 }));
    expect([...wolves.map(({ actor }) => actor), wolf].map(({ system }) => system.attributes.hp.value)).toEqual([
      1, 11, 11,
    ]);
    expect([await join(), combat.combatants.size]).toEqual([[], 3]);
  });

  it.each([
    ["modern", 3],
    ["legacy", 18],
  ])("under the %s rules gives the surprised an initiative of %i from 18 and 3", async (rules, initiative) => {
    const { table, combat } = await ambush({ foundry, d20: [18, 3], settings: { "dnd5e.rulesVersion": rules } });
    await table.finish(table.gm.actor(RANGER).toggleStatusEffect("surprised", { active: true }));
    await table.finish(table.player1.game.combats.active.rollAll());
    expect(combat.combatants.map((each) => each.initiative)).toEqual([null, null, initiative]);
  });

  it("is created by a GM alone, and ends by being deleted", async () => {
    const { table, combat } = await ambush({ foundry });
    const heard = listenTo(table.player1, ["combatStart", "updateCombat", "deleteCombat"]);
    await expect(table.finish(table.player1.globals.Combat.create({}))).rejects.toThrow("may not");
    expect((await table.finish(combat.startCombat())).started).toBe(true);
    void combat.endCombat();
    await table.gm.answer("Yes");
    expect(heard).toEqual(["updateCombat", "deleteCombat"]);
  });
});

it("puts a scene's map inside a padding of whole squares", async () => {
  const table = await bareTable({ world: ({ Scene }) => Scene.push(scene("Marsh")) });
  const { dimensions, grid } = table.gm.game.scenes.getName("Marsh");
  expect([dimensions.sceneX, dimensions.sceneY, dimensions.width, dimensions.distancePixels]).toEqual([
    1000, 800, 6000, 20,
  ]);
  expect([dimensions.sceneRect.contains(500, 500), dimensions.sceneRect.contains(1000, 800)]).toEqual([false, true]);
  expect(grid.getTopLeftPoint({ x: 1250, y: 899 })).toEqual({ x: 1200, y: 800 });
});
