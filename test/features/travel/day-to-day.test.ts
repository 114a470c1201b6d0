import { describe, expect, it } from "vitest";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { token } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import * as steps from "../../support/steps/index.ts";
import { fixDice, ledgerOf, night, NO, openCamp, openTravel } from "../../support/steps/index.ts";
import { start, travel, WITH_HOME } from "../../support/steps/index.ts";
import type { Seat } from "../../support/seat.ts";
import { discover, go, joinParty, milesOf, TOGETHER } from "./steps.ts";

describe("a quiet day of travel and camp", () => {
  /** Presses whatever stands out on the newest card, or answers the dialog, until all have slept. */
  async function clicksForADay(seat: Seat, sleepers: string[]): Promise<number> {
    for (const name of sleepers) await steps.wound(name);
    fixDice({ d20: [steps.PASS], d100: [NO, NO, NO, NO] });
    let clicks = 0;
    for (; clicks < 10 && !sleepers.every(steps.isRested); clicks++) {
      const cards = seat.cards.filter(({ element }) => element.querySelector(".mc-card"));
      const card = cards.at(-1)!;
      if (seat.dialogs.length > 0) await seat.answer("Normal");
      else await card.click(steps.around(card.element.querySelector(".mc-primary")!).text);
    }
    return clicks;
  }

  it.each([
    ["alone", "player1", RANGER, [RANGER]],
    ["for a party that a GM runs", "gm", PARTY, [RANGER, CLERIC]],
  ] as const)("takes at most 4 clicks %s", async (_, user, who, sleepers) => {
    const seat = (await start({ settings: WITH_HOME }))[user];
    await go(seat, who, { distance: 24 });
    await clicksForADay(seat, [...sleepers]);
    expect(await clicksForADay(seat, [...sleepers])).toBeLessThanOrEqual(4);
    for (const name of sleepers) expect([await milesOf(name), steps.isRested(name)]).toEqual([48, true]);
  });

  it("is offered by the latest card only, to whoever leads", async () => {
    const { player1, player2 } = await start();
    await travel(player1, "Onward", 5);
    const first = player1.card();
    expect(first.choices).toEqual(["Camp here", "Another leg"]);
    expect(player2.card().choices).toEqual([]);
    await first.click("Another leg");
    fixDice({ d100: [NO, NO] });
    await player1.window("Travel").click("Set out");
    expect(first.choices).toEqual([]);
    expect(await milesOf(RANGER)).toBe(24);
  });

  it("ends at the inn, where the leg reaches one", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
    await discover(player1, "Reedby", 5);
    await player1.card().click("Stay at the inn");
    expect(steps.isRested(RANGER)).toBe(true);
  });
});

describe("Travel", () => {
  const pressEnter = async (field: HTMLElement) => {
    const { KeyboardEvent } = field.ownerDocument.defaultView as typeof window;
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
    await steps.currentTable().settle();
  };

  it("sets out on Enter, unless the leg is refused", async () => {
    const window = await openTravel((await start({ d100: [NO, NO] })).player1);
    await window.fill("Distance", 70);
    await pressEnter(window.field("Distance"));
    expect(await milesOf(RANGER)).toBe(0);
    await window.fill("Distance", 7);
    await pressEnter(window.field("Distance"));
    expect(await milesOf(RANGER)).toBe(7);
  });

  it("draws the settlement, the limit, where they are and where the leg ends, to scale", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
    await travel(player1, "Away", 6);
    const window = await openTravel(player1);
    await window.fill("Distance", 6);
    expect(steps.spoken(window)).toContain("6 miles from Saltmarsh, Inn range: 12 miles, and this leg ends 12 miles");
    const end = window.within(".mc-leg circle").element.getAttribute("cx");
    expect(window.within('[data-key="limit"] .mc-fill').element.getAttribute("transform")).toContain(`(${end} `);
  });

  it("corrects a name for the whole party, and the inn stays closed under it", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME });
    await joinParty(player1);
    await discover(player1, "Redby", 5);
    await travel(player1, "Away", 13);
    await travel(player1, "Back", 13);
    const window = await openTravel(player1);
    await window.fill("New name", "SALTMARSH");
    await window.click("Rename");
    expect(player1.notifications).toEqual(["Another settlement is called Saltmarsh."]);
    await window.fill("New name", " Reedby ");
    await pressEnter(window.field("New name"));
    expect((await ledgerOf(CLERIC)).settlements).toEqual(["Saltmarsh", "Reedby"]);
    const theirs = await openTravel(player2);
    expect(theirs.text).toContain("The inn at Reedby is closed");
    expect(theirs.field("Heading").textContent).toContain("Saltmarsh · 5 miles");
  });

  it("gives a speed in metres in a metric world, as !travel does", async () => {
    const { player1 } = await start({ settings: { "dnd5e.metricLengthUnits": true } });
    await player1.say("!travel 9 m");
    expect(player1.card().text).toContain("At 9 m");
    expect(steps.storedText(player1.card())).toContain("At 9 m");
    expect((await openTravel(player1)).text).toContain("At 9 m");
  });
});

describe("a move to another campsite", () => {
  it("that is forced warns in Camp, and names whose inn it may close", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME });
    await travel(player2, "Away", 11);
    fixDice({ d20: [steps.FAIL], d100: [NO] });
    await steps.makeCamp(player1, steps.IN_THE_SWAMP);
    await night(player1).click("Give up");
    const camp = await openCamp(player1);
    expect(camp.text).not.toContain("may take you too far");
    await camp.fill("With the party", true);
    expect(camp.text).toContain(`${CLERIC}: This may take you too far from Saltmarsh`);
  });

  it("counts the miles that a companion has already moved tonight", async () => {
    const table = await start({ settings: WITH_HOME });
    const { player1, player2 } = table;
    await travel(player2, "Away", 9);
    fixDice({ d20: [steps.FAIL, steps.FAIL], d100: [NO, NO] });
    table.dice.fix(2, [2]);
    await steps.makeCamp(player1, { ...steps.IN_THE_SWAMP, ...TOGETHER });
    expect(night(player1).text).not.toContain("may take you too far");
    await steps.rollFor(player1, "Travel on");
    expect(night(player1).text).toContain(`${CLERIC}: This may take you too far from Saltmarsh`);
  });
});

describe("where the party is", () => {
  const hexCrawl = (world: WorldData) => {
    const flags = { "make-camp": { terrain: "swamp" } };
    const regions = [steps.region(2000, { settlement: "Reedby" })];
    Object.assign(world.Scene[0]!, { flags, regions, weather: "rain", tokens: [token(PARTY, 500, 500)] });
  };

  it("follows the group's token, for members who have none", async () => {
    const { player1 } = await start({ world: hexCrawl });
    expect((await openCamp(player1)).text).toMatch(/Swamp.*Rain or snow/i);
  });

  it("is a settlement once that token is moved into one, whoever moves it", async () => {
    const { gm, player2 } = await start({ world: hexCrawl });
    await player2.disconnect();
    await steps.moveToken(gm, PARTY, 2500);
    for (const name of [RANGER, CLERIC]) expect((await ledgerOf(name)).settlement).toBe("Reedby");
    expect(gm.card().text).toContain("Arrived at Reedby");
    expect(steps.facesRolled()).toEqual([]);
  });

  it("is left to a map that names its settlements, with no roll to discover one", async () => {
    const { player1 } = await start({ world: hexCrawl });
    await travel(player1, "Onward", 10, [NO]);
    expect(steps.facesRolled()).toEqual([100]);
    expect(player1.card().text).toContain("Travelled");
  });

  it("is the mountains for a companion's !camp, after a party night there", async () => {
    const { player1, player2 } = await start({ d20: [20], d100: [NO, NO] });
    await steps.makeCamp(player1, { terrain: "mountain", ...TOGETHER });
    await player2.say("!camp");
    expect(player2.card().text).toContain("Mountain");
    expect(player2.card().text).not.toContain("A night outdoors");
  });
});
