import { describe, expect, it } from "vitest";
import type { Data, Generation } from "../../sandbox/common/data.ts";
import { createTable } from "../support/table.ts";

/** What the module expects of the ranger's check, beside dnd5e's own roll of it on a 10 and on 2s for any d4. */
async function survival(foundry: Generation, changes: Data) {
  const table = await createTable({ foundry, headless: true, entry: "src/platform/dnd5e/survival.ts", d20: [10, 10] });
  table.dice.fix(4, [2]);
  const { character, exports } = table.player1;
  await table.finish(character.update(changes));
  const rolls = await table.finish(character.rollSkill({ skill: "sur" }, { configure: false }, { create: false }));
  const survivalOf = exports.survivalOf as (actor: unknown) => Data;
  return { ...survivalOf(character), rolled: rolls?.[0]?.total };
}

describe.each([13, 14] as const)("the odds of a Survival check on Foundry %i", (foundry) => {
  const everyCheck = foundry === 13 ? "system.bonuses.abilities.check" : "system.rolls.ability.check.bonus";
  const thisSkill = foundry === 13 ? "system.skills.sur.bonuses.check" : "system.skills.sur.roll.bonus";

  it("count exhaustion once", async () => {
    expect(await survival(foundry, { "system.attributes.exhaustion": 2 })).toMatchObject({ bonus: 1, rolled: 11 });
  });

  it("count a die at its average, and a flat bonus once", async () => {
    const check = await survival(foundry, { [everyCheck]: "1d4", [thisSkill]: "2" });
    expect(check).toMatchObject({ bonus: 9, exact: false, rolled: 19 });
  });

  it("follow the skill's advantage and least roll", async () => {
    const check = await survival(foundry, { "system.skills.sur.roll": { mode: 1, min: 12 } });
    expect(check).toMatchObject({ roll: "advantage", minimum: 12, exact: true, rolled: 17 });
  });
});

it("follows what dnd5e 6 applies to every skill", async () => {
  const check = await survival(14, { "system.rolls.ability.skill": { mode: -1, max: 8 } });
  expect(check).toMatchObject({ roll: "disadvantage", maximum: 8, rolled: 13 });
});
