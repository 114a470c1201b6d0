import { describe, expect, it } from "vitest";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import { crocodiles, HEARD, meetDanger, UNHEARD } from "../../support/steps/fights.ts";
import * as steps from "../../support/steps/index.ts";
import { edit, fixDice, isRested, night, rolled, stored, VERSIONS } from "../../support/steps/index.ts";

const start = (options = {}) => steps.start({ gm: false, packs: crocodiles(), ...options });
const hitPoints = (seat) => [...night(seat).element.querySelectorAll(".mc-counter b")].map((left) => left.textContent);

describe.each(VERSIONS)("the tracker on Foundry %i", (foundry) => {
  it("has the foe's numbers, keeps hit points and initiative through a reload, and starts the next fight afresh", async () => {
    const { player1 } = await start({ foundry });
    await meetDanger(player1);
    expect(night(player1).text).toMatch(/AC 12 Speed 30 ft Stat block Crocodile 13 \/ 13/);
    expect(night(player1).button("Stat block").dataset.uuid).toContain(idOf("Crocodile"));

    fixDice({ d20: [4, 17] });
    await night(player1).click("Roll initiative");
    await night(player1).fill("Damage to Crocodile", "-5");
    await player1.reload();
    expect(hitPoints(player1)).toEqual(["8"]);
    expect(night(player1).text).toContain("Initiative: Crocodile 17, Wren 4");
    expect(night(player1).buttons).not.toContain("Roll initiative");

    await night(player1).fill("Damage to Crocodile", "-20");
    expect(night(player1).text).toContain("No foe is left standing");
    await night(player1).click("Go back to sleep");
    expect([isRested(RANGER), hitPoints(player1)]).toEqual([true, []]);

    await meetDanger(player1);
    await night(player1).fill("Damage to Crocodile", "-1");
    expect(hitPoints(player1)).toEqual(["12"]);
    expect(Object.keys(stored(RANGER).flags["make-camp"].aside.slate)).toHaveLength(1);
  });
});

describe("the tracker", () => {
  it("takes damage as people type it, in a box that is empty again each time, and refuses what is no number", async () => {
    const { player1 } = await start();
    await meetDanger(player1);
    const entries = [
      ["-5", 8],
      ["-3", 5],
      ["+2", 7],
      [" − 1 ", 6],
      ["1 + 2", 3],
      ["+99", 13],
      ["３", 10],
      ["1.5", 10],
      ["1 2", 10],
      ["10-3", 10],
    ];
    for (const [typed, left] of entries) {
      await night(player1).fill("Damage to Crocodile", typed);
      expect([hitPoints(player1), night(player1).field("Damage to Crocodile").value]).toEqual([[String(left)], ""]);
    }
    expect(player1.notifications).toEqual(
      ["1.5", "1 2", "10-3"].map((typed) => expect.stringContaining(`“${typed}” is not`)),
    );
  });

  it("takes two blows that are typed before the first has been stored", async () => {
    const { player1 } = await start();
    await meetDanger(player1);
    await Promise.all([
      night(player1).fill("Damage to Crocodile", "-3"),
      night(player1).fill("Damage to Crocodile", "-3"),
    ]);
    expect(hitPoints(player1)).toEqual(["7"]);
  });

  it("counts each foe apart, even when both writes are on their way, and shows a companion the same", async () => {
    const table = await start();
    await meetDanger(table.player1, HEARD);
    const card = night(table.player1);
    await Promise.all([card.fill("Damage to Crocodile 1", "-3"), card.fill("Damage to Crocodile 3", "13")]);
    expect(hitPoints(table.player2)).toEqual(["10", "13", "0"]);
    expect(() => night(table.player2).field("Damage to Crocodile 1")).toThrow("Nothing is labelled");
  });

  it.each([
    ["modern", [18, 3, 12, 15, 9], "Brannoc 12, Crocodile 9, Wren 3 Surprised campers had disadvantage"],
    ["legacy", [18, 3, 9], "Wren 18, Crocodile 9, Brannoc 3 Surprised campers lose their first turn"],
  ])("rolls a surprised party's initiative by the %s rules, once for two clicks", async (rules, d20, order) => {
    const table = await start({ settings: { "dnd5e.rulesVersion": rules } });
    await meetDanger(table.player1, UNHEARD);
    fixDice({ d20 });
    night(table.player1).button("Roll initiative").click();
    await night(table.player1).click("Roll initiative");
    expect(night(table.player2).text).toContain(order);
    expect(rolled(20).slice(2)).toEqual(d20);
  });

  it("comes when the GM leaves, stays if begun when they return, and gives way to their combat", async () => {
    const { gm, player1, player2 } = await start({ gm: true });
    await meetDanger(player1);
    expect(night(player1).text).not.toContain("AC 12");
    await gm.disconnect();
    await night(player1).fill("Damage to Crocodile", "-5");
    await gm.connect();
    expect([player1, gm, player2].map(hitPoints)).toEqual([["8"], ["8"], []]);
    await night(gm).click("Start the fight");
    expect(hitPoints(player1)).toEqual([]);
  });

  it.each([
    ["missing", (pack) => pack.documents.pop(), "Crocodile cannot be found"],
    ["hidden", (pack) => (pack.ownership = { PLAYER: "NONE" }), "You may not see the stat block of Crocodile"],
  ])("says that a creature is %s, and the night goes on", async (_case, change, message) => {
    const packs = crocodiles();
    const { player1 } = await start({ packs });
    await meetDanger(player1);
    change(packs[0]);
    await player1.reload();
    expect(night(player1).text).toContain(message);
    expect(night(player1).text).not.toContain("AC 12");
    await night(player1).click("Go back to sleep");
    expect(isRested(RANGER)).toBe(true);
  });

  it("shows nothing of a foe that the GM has yet to reveal, nor does the GM start on it", async () => {
    const { gm, player1 } = await start({ gm: true });
    fixDice(steps.DISTURBED);
    steps.nextDraw("wakes", "dangerous");
    await steps.makeCamp(gm, { who: RANGER, ...steps.IN_THE_SWAMP });
    expect(night(gm).buttons).toContain("Reveal");
    expect(night(gm).buttons).not.toContain("Start the fight");
    await gm.disconnect();
    expect(night(player1).text).not.toMatch(/Crocodile|AC 12|initiative/);
    await night(player1).click("Go ahead");
    expect(hitPoints(player1)).toEqual(["13"]);
  });

  it("is blank, and can be written again, after nonsense has been stored in it", async () => {
    const { player1 } = await start();
    await meetDanger(player1);
    await night(player1).fill("Damage to Crocodile", "-5");
    const [fight] = Object.keys(stored(RANGER).flags["make-camp"].aside.slate);
    await edit(RANGER, { [`flags.make-camp.aside.slate.${fight}`]: { left: { 0: "<b>" }, initiative: "first" } });
    expect(hitPoints(player1)).toEqual(["13"]);
    await night(player1).fill("Damage to Crocodile", "-1");
    expect(hitPoints(player1)).toEqual(["12"]);
  });
});
