import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import { crocodiles, HEARD, meetDanger } from "../../support/steps/fights.ts";
import * as steps from "../../support/steps/index.ts";
import { finish, night } from "../../support/steps/index.ts";

const start = (options = {}) => steps.start({ packs: crocodiles(), ...options });
const history = async (seat) => JSON.stringify((await steps.ledgerOf(RANGER, seat)).history);
const awardOn = (seat) => night(seat).element.querySelector("[data-award-command]")?.dataset.awardCommand.trim();
const foeTokens = ({ game }) => game.scenes.current.tokens.filter(({ name }) => name.startsWith("Crocodile"));

async function recap(seat) {
  await (await steps.openCamp(seat)).click("Recap");
  return seat.window("Recap").text;
}

describe("a combat that ends", () => {
  async function fought() {
    const table = await start();
    await steps.startQuest(table.player1, "The Sunken Bell");
    await meetDanger(table.player1, HEARD);
    await night(table.gm).click("Start the fight");
    return { ...table, gm: table.gm, player1: table.player1, combat: table.gm.game.combats.active };
  }

  it("with every foe at 0 hit points, marked as defeated or removed is won, with an award link for a GM", async () => {
    const { gm, player1, combat } = await fought();
    const [wounded, marked, removed] = combat.combatants.contents.slice(2);
    await finish(combat.startCombat());
    await finish(wounded.actor.update({ "system.attributes.hp.value": 0 }));
    await finish(marked.update({ defeated: true }));
    await finish(removed.token.delete());
    await finish(combat.delete());
    await gm.answer("Yes");
    expect(foeTokens(gm)).toEqual([]);
    await night(player1).click("Go back to sleep");

    expect(night(player1).text).toContain("The fight is won 300 XP");
    expect([awardOn(gm), awardOn(player1)]).toEqual(["300xp", undefined]);
    expect(await history(player1)).toContain("The fight is won: 300 XP");
    expect(await recap(player1)).toMatch(/1 fight.*Defeated 3 × Crocodile\. Earned 300 XP/);
  });

  it("with a foe still standing gives the XP of the others", async () => {
    const { player1, combat } = await fought();
    await finish(combat.combatants.contents[2].update({ defeated: true }));
    await finish(combat.delete());
    expect(night(player1).text).toContain("The fight is over 100 XP");
  });

  it("before its first round was avoided, is no fight in the recap, and keeps its tokens on a No", async () => {
    const { gm, player1, combat } = await fought();
    await finish(combat.delete());
    await gm.answer("No");
    expect(foeTokens(gm)).toHaveLength(3);
    await night(player1).click("Go back to sleep");
    expect(await history(player1)).toContain("The fight was avoided");
    expect(await recap(player1)).not.toContain("1 fight");
  });
});

it.each([
  ["13", "The fight is won 100 XP"],
  ["5", "The fight is over"],
  ["", "The fight was avoided"],
])("after “%s” damage in the tracker, the card says: %s", async (damage, ending) => {
  const { player1 } = await start({ gm: false });
  await meetDanger(player1);
  await night(player1).fill("Damage to Crocodile", damage);
  await player1.reload();
  await night(player1).click("Go back to sleep");
  expect(night(player1).text).toContain(ending);
});

it("a danger that the GM replaced is not counted", async () => {
  const { gm } = await start(steps.DISTURBED);
  steps.nextDraw("wakes", "dangerous");
  await steps.makeCamp(gm, { who: RANGER, ...steps.IN_THE_SWAMP });
  steps.nextDraw("wakes", "harmless");
  await night(gm).click("Draw again");
  await night(gm).click("Reveal");
  await night(gm).click("Go back to sleep");
  expect(night(gm).text + (await history(gm))).not.toMatch(/fight|Crocodile/);
});
