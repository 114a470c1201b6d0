import { describe, expect, it } from "vitest";
import { character, group, idOf, npc, vehicle } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import { bareTable } from "./bare-table.ts";

/** A crew of the ranger, a wolf, a ship and a cart. */
async function crew(foundry, options) {
  const others = [npc({ name: "Wolf", owners: ["player1"] }), vehicle("Ship", "water", 2), vehicle("Cart", "land", 1)];
  const members = group("Crew", [RANGER, "Wolf", "Ship", "Cart"], ["player1"], options);
  const settings = { "dnd5e.primaryParty": { actor: idOf("Crew") } };
  const table = await bareTable({ foundry, settings, world: ({ Actor }) => Actor.push(...others, members) });
  return { table, gm: table.gm, party: table.gm.game.actors.party };
}

describe.each([13, 14] as const)("a party on Foundry %i", (foundry) => {
  it("rests its beasts, but not its vehicles", async () => {
    const { table, gm, party } = await crew(foundry);
    const wolf = gm.actor("Wolf");
    table.dice.fix(8, [4]);
    await table.finish(wolf.rollHitDie());
    expect(wolf.system.attributes).toMatchObject({ hp: { value: 8 }, hd: { value: 1, max: 2 } });
    await table.finish(party.longRest({ dialog: false, autoRest: true }));
    expect(wolf.system.attributes).toMatchObject({ hp: { value: 11 }, hd: { value: 2 } });
    expect(await gm.actor("Ship").longRest({ dialog: false })).toBeUndefined();
    expect(party.system.creatures.map(({ name }) => name)).toEqual([RANGER, "Wolf"]);
  });

  it("has no pace in miles until one is typed in", async () => {
    const { party } = await crew(foundry);
    expect(party.system.getTravelPace()).toMatchObject({
      pace: { value: "normal" },
      paces: { land: 0, water: 0, air: 0 },
    });
  });

  it("goes at its pace, or slowly with a slowed member", async () => {
    const { table, gm, party } = await crew(foundry, { travel: { pace: "fast", speeds: { land: "3", air: "5" } } });
    expect(party.system.getTravelPace().paces).toEqual({ land: 30, water: 0, air: 53 });
    await table.finish(gm.actor(RANGER).update({ "system.attributes.exhaustion": 3 }));
    expect(party.system.getTravelPace()).toMatchObject({ pace: { value: "slow", slowed: true }, paces: { land: 18 } });
  });

  it.each([
    ["Ship", false, { land: 12, water: 48, air: 0 }],
    ["Cart", true, { land: 30, water: 0, air: 0 }],
    ["Wolf", true, { land: 13, water: 0, air: 0 }],
  ])("with the %s as its vehicle can choose its pace: %s", async (name, available, paces) => {
    const { party } = await crew(foundry, { vehicle: name, travel: { pace: "fast", paces: { land: "10" } } });
    expect(party.system.getTravelPace()).toMatchObject({ pace: { available }, paces });
    expect(party.system.primaryVehicle?.name).toBe(name === "Wolf" ? undefined : name);
  });

  it("gives a character every skill, a passive score and each speed", async () => {
    const owl = character(foundry, { name: "Owl", owners: [], wisdom: 16, skills: { prc: 1 }, speeds: { fly: "50" } });
    const table = await bareTable({ foundry, world: ({ Actor }) => Actor.push(owl) });
    const actor = table.gm.actor("Owl");
    expect([Object.keys(actor.system.skills).length, actor.system.skills.prc.passive]).toEqual([18, 15]);
    await table.finish(actor.update({ "system.skills.prc.roll.mode": -1, "system.attributes.exhaustion": 1 }));
    const { movement } = actor.system.attributes;
    expect(foundry === 13 ? movement : movement.speeds).toMatchObject({ walk: 25, fly: 45, swim: 0 });
    expect(actor.system.skills.prc.passive).toBe(10);
  });
});
