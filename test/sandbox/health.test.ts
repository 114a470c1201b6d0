import { describe, expect, it } from "vitest";
import { RANGER } from "../../sandbox/seed/world.ts";
import { bareTable, listenTo } from "./bare-table.ts";

const HP = "system.attributes.hp.value";
const EXHAUSTION = "system.attributes.exhaustion";

async function ranger(options) {
  const table = await bareTable(options);
  const actor = table.player1.character;
  return {
    table,
    actor,
    edit: (changes, writeOptions) => table.finish(actor.update(changes, writeOptions)),
    toggle: (status, toggleOptions) => table.finish(actor.toggleStatusEffect(status, toggleOptions)),
    rest: () => table.finish(actor.longRest({ dialog: false })),
    levels: () => ({ stored: actor._source.system.attributes.exhaustion, real: actor.system.attributes.exhaustion }),
  };
}

describe.each([13, 14] as const)("hit points on Foundry %i", (foundry) => {
  it("count as damage on every client, with a save for concentration, unless the update is a rest's", async () => {
    const { table, edit, toggle } = await ranger({ foundry });
    await edit({ "system.attributes.hp": { value: 50, max: 50 } });
    await toggle("concentrating");
    const heard = listenTo(table.gm, ["dnd5e.damageActor", "dnd5e.healActor"]);
    await edit({ [HP]: 45 }, { isRest: true });
    expect([heard, table.gm.game.messages.size]).toEqual([[], 0]);
    await edit({ [HP]: 7 });
    await edit({ [HP]: 6 }, { dnd5e: { concentrationCheck: false } });
    await edit({ [HP]: 8 });
    expect(heard).toEqual(["dnd5e.damageActor", "dnd5e.damageActor", "dnd5e.healActor"]);
    expect(table.gm.game.messages.map(({ content }) => content)).toEqual([expect.stringContaining("DC 19")]);
  });

  it("clear death saves on rising from 0, outside the rest's own data", async () => {
    const { actor, edit, rest } = await ranger({ foundry });
    await edit({ [HP]: 0, "system.attributes.death": { success: 1, failure: 2 } });
    expect(actor.system.attributes.death).toMatchObject({ success: 1, failure: 2 });
    expect((await rest()).updateData.system.attributes.death).toBeUndefined();
    expect(actor.system.attributes.death).toMatchObject({ success: 0, failure: 0 });
  });

  it("mark the bloodied, where the world has that on", async () => {
    const { actor, edit, rest } = await ranger({ foundry, settings: { "dnd5e.bloodied": "player" } });
    await edit({ [HP]: 14 });
    expect([...actor.statuses]).toEqual(["bloodied"]);
    await rest();
    expect([...actor.statuses]).toEqual([]);
  });
});

describe.each([13, 14] as const)("exhaustion on Foundry %i", (foundry) => {
  it("follows the stored number in a second write", async () => {
    const { table, actor, levels } = await ranger({ foundry });
    await table.step(() => void actor.update({ [EXHAUSTION]: 3 }));
    await table.player1.stepUp();
    await table.player1.stepDown();
    expect(levels()).toEqual({ stored: 3, real: 0 });
    await table.settle();
    expect(levels()).toEqual({ stored: 3, real: 3 });
  });

  it("stores 1 when the effect is put on, and 0 when it is taken off", async () => {
    const { table, toggle, levels } = await ranger({ foundry });
    const effect = await toggle("exhaustion");
    expect(levels()).toEqual({ stored: 1, real: 1 });
    await table.finish(effect.delete());
    expect(levels()).toEqual({ stored: 0, real: 0 });
  });

  it("kills at the sixth level with hit points left, and a rest takes that back", async () => {
    const { actor, edit, rest } = await ranger({ foundry });
    await edit({ [EXHAUSTION]: 6 });
    expect([actor.statuses.has("dead"), actor.system.attributes.hp.value]).toEqual([true, 9]);
    await rest();
    expect([...actor.statuses]).toEqual(["exhaustion"]);
  });

  it.each(["malnutrition", "dehydration"])("stays through a rest that began with %s", async (status) => {
    const { table, actor, edit, toggle, levels } = await ranger({ foundry });
    await edit({ [EXHAUSTION]: 2 });
    await toggle(status, { active: true });
    const rest = actor.longRest();
    expect(await toggle(status)).toBe(false);
    await table.player1.answer("Rest");
    expect((await rest).clone.statuses.has(status)).toBe(true);
    expect(levels().real).toBe(2);
  });
});

describe("dnd5e 6's exhaustion", () => {
  it("leaves the stored number behind when it is raised from the token, and a rest goes by the effect", async () => {
    const { edit, toggle, rest, levels } = await ranger({ foundry: 14 });
    await edit({ [EXHAUSTION]: 1 });
    await toggle("exhaustion", { levels: 2 });
    expect(levels()).toEqual({ stored: 1, real: 3 });
    await rest();
    expect(levels()).toEqual({ stored: 2, real: 2 });
  });

  it("does not move for an update to the number that is stored already, unless it is sent whole", async () => {
    const { edit, toggle, levels } = await ranger({ foundry: 14 });
    await edit({ [EXHAUSTION]: 2 });
    await toggle("exhaustion");
    await edit({ [EXHAUSTION]: 2 });
    expect(levels().real).toBe(3);
    await edit({ [EXHAUSTION]: 2 }, { diff: false });
    expect(levels().real).toBe(2);
  });
});

it("gives the effect to an actor that a test has stored with a level", async () => {
  const table = await bareTable({ world: ({ Actor }) => void (Actor[0].system.attributes.exhaustion = 2) });
  expect(table.gm.actor(RANGER).system.attributes).toMatchObject({ exhaustion: 2, movement: { speed: 20 } });
});

it("under the rules of 2014, exhaustion hinders checks from the first level and halves hit points from the fourth", async () => {
  const { table, actor, edit } = await ranger({ settings: { "dnd5e.rulesVersion": "legacy" } });
  await edit({ [EXHAUSTION]: 4 });
  const [roll] = await table.finish(actor.rollSkill({ skill: "sur" }, { configure: false }));
  expect([roll.hasDisadvantage, actor.system.attributes.hp.max]).toEqual([true, 14]);
});
