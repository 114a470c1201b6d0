import { describe, expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { item, trance } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import { needsImitation } from "../../support/installed.ts";
import type { Seat } from "../../support/seat.ts";
import { addProwler, DANGER, HARMLESS, PROWLER, prowledForest } from "../../support/steps/dangers.ts";
import {
  actorIn,
  currentTable,
  edit,
  facesRolled,
  fixDice,
  give,
  isRested,
  makeCamp,
  night,
  NO,
  openCamp,
  PASS,
  QUIET,
  rolled,
  start,
  YES,
} from "../../support/steps/index.ts";

// Wren's passive Perception is 13 and Brannoc's 12.

function sitDown(change?: (world: WorldData) => void, rules?: Data) {
  const world = (data: WorldData) => {
    addProwler(data);
    change?.(data);
  };
  return start({ settings: prowledForest(rules), world });
}

async function woken(seat: Seat, { watch = 1, sneak = 10, weather = NO, result = DANGER, who = PARTY, fields = {} }) {
  fixDice({ d20: [PASS, sneak], d100: [weather, YES] });
  currentTable().dice.fix(2, [result]);
  currentTable().dice.fix(4, [watch]);
  await makeCamp(seat, { who, fields });
  return night(seat).text;
}

const order = async (seat: Seat) => /Watches\s*(\w+( · \w+){3})/.exec((await openCamp(seat, PARTY)).text)?.[1];

async function assign(seat: Seat, watch: number, name: string) {
  const camp = await openCamp(seat, PARTY);
  if (!camp.element.querySelector("[data-panel=watches][open]")) await camp.click("Watches");
  await camp.fill(`Watch ${watch}`, name === "Nobody" ? "nobody" : seat.actor(name).id);
}

describe("a danger in a party's night", () => {
  it.each([
    [{ watch: 1, sneak: 9 }, "Watch 1: Wren is awake. The camp is not surprised", "Stealth 13 (d20 9, +4)", 13],
    [{ watch: 2, sneak: 9 }, "Watch 2: Brannoc is awake. The camp is surprised", "(Brannoc 12)", 12],
    [{ watch: 3, sneak: 4 }, "Watch 3: nobody is awake. The camp is not surprised", "(Wren 13, asleep −5)", 8],
    [{ watch: 4, sneak: 1, weather: YES }, "The camp is surprised", "(Wren 13, rain or snow −5, asleep −5)", 3],
  ])("with %j says who was awake, and shows the working", async (dice, verdict, working, perception) => {
    const { player1, player2 } = await sitDown();
    await woken(player1, dice);
    for (const words of [verdict, working, `passive Perception ${perception} `])
      expect(night(player2).text).toContain(words);
    await night(player1).click("Go back to sleep");
    expect(isRested(RANGER)).toBe(true);
  });

  it("surprises nobody inside a shelter spell", async () => {
    const { gm } = await sitDown((world) => void (actorIn(world, CLERIC).items = []));
    await woken(gm, { watch: 4, sneak: 20, fields: { "Shelter spell cast": true } });
    await night(gm).click("Reveal");
    expect(night(gm).text).toMatch(/not surprised.*Inside a shelter spell/);
  });

  it("finds nobody awake in the watch of someone who is down", async () => {
    const { player1 } = await sitDown();
    await edit(CLERIC, { "system.attributes.hp.value": 0 });
    expect(await woken(player1, { watch: 2 })).toContain("Watch 2: nobody is awake");
  });

  it("says so when the watcher has no Perception, and goes on", async () => {
    needsImitation("a sheet that dnd5e's schema would complete");
    const { player1 } = await sitDown((world) => delete (actorIn(world, CLERIC).system as { skills: Data }).skills.prc);
    expect(await woken(player1, { watch: 2 })).toContain("Brannoc has no Perception on the sheet, so it counts as 10.");
    expect(night(player1).buttons).toContain("Go back to sleep");
  });

  it("says so when the foe has no stat block, and goes on", async () => {
    const { player1 } = await sitDown((world) => void (actorIn(world, PROWLER).type = "vehicle"));
    expect(await woken(player1, {})).toMatch(/Stealth 10 \(d20 10, \+0\).*no stat block to read/);
    expect(night(player1).buttons).toContain("Go back to sleep");
  });

  it("takes the penalties from the house rules", async () => {
    const { player1 } = await sitDown(undefined, { watchRainPenalty: 2, watchSleepPenalty: 0 });
    expect(await woken(player1, { watch: 4, weather: YES })).toMatch(/nobody is awake.*Perception 11 /);
  });
});

describe("no watch is rolled", () => {
  it("on a quiet night", async () => {
    const { player1 } = await start(QUIET);
    await makeCamp(player1, { who: PARTY });
    expect([facesRolled(), isRested(RANGER)]).toEqual([[20, 100, 100], true]);
  });

  it("for what is harmless", async () => {
    await woken((await sitDown()).player1, { result: HARMLESS });
    expect(rolled(4)).toEqual([]);
  });
});

it.each([
  ["party", 1, false],
  ["party", 2, true],
  ["always", 1, true],
  ["never", 2, false],
])("with watches set to %s, whether %i keep watch is %s", async (watches, campers, kept) => {
  const { player1 } = await sitDown(undefined, { watches });
  const who = campers > 1 ? PARTY : RANGER;
  expect((await openCamp(player1, who)).text.includes("Watches")).toBe(kept);
  expect((await woken(player1, { who })).includes("Watch 1")).toBe(kept);
});

describe("the order of the watches", () => {
  it("goes by passive Perception, and gives two to one who trances", async () => {
    const { player1 } = await sitDown((world) => give(world, CLERIC, trance()));
    expect(await order(player1)).toBe("Wren · Brannoc · Brannoc · Nobody");
  });

  it("gives two to one whose sheet says that they need no sleep", async () => {
    const trait = item("Constructed Resilience", "feat", { identifier: "constructed-resilience" });
    const { player1 } = await sitDown((world) => give(world, RANGER, trait));
    expect(await order(player1)).toBe("Wren · Wren · Brannoc · Nobody");
  });

  it("can be changed by a player who does not own the group, for everyone and for good", async () => {
    const { player1, player2 } = await sitDown((world) => void (actorIn(world, PARTY).ownership = { default: 2 }));
    const open = await openCamp(player1, PARTY);
    await assign(player2, 4, RANGER);
    expect(open.text).toContain("Nobody · Brannoc · Nobody · Wren");
    await player1.reload();
    expect(await woken(player1, { watch: 4 })).toContain("Watch 4: Wren is awake");
  });

  it("is that of whoever changed it last, until it is reset", async () => {
    const { gm, player1, player2 } = await sitDown();
    await assign(player2, 1, CLERIC);
    await assign(player1, 3, RANGER);
    expect(await order(gm)).toBe("Brannoc · Nobody · Wren · Nobody");
    await (await openCamp(player2, PARTY)).click("Order by Perception");
    expect(await order(player1)).toBe("Wren · Brannoc · Nobody · Nobody");
  });
});
