import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import {
  DISTURBED,
  FAIL,
  IN_THE_SWAMP,
  makeCamp,
  night,
  NO,
  openCamp,
  PASS,
  QUIET,
  rollFor,
  start,
  WITH_HOME,
  YES,
} from "../support/steps/index.ts";
import { textOf, type View } from "../support/view.ts";

const textsOf = ({ element }: View, selector: string) => [...element.querySelectorAll(selector)].map(textOf);
const highlighted = (view: View) => textsOf(view, ".mc-primary");
const rows = (card: View) => textsOf(card, ".mc-card > .mc-party strong");

describe("each option", () => {
  it("shows its chance of a long rest, and the better one is highlighted", async () => {
    const { player1 } = await start({ d20: [FAIL], d100: [NO] });
    await makeCamp(player1, IN_THE_SWAMP);
    const shown = textsOf(night(player1), ".mc-chance:not([open]) > summary");
    expect(shown).toEqual(["Long rest 35%", expect.stringMatching(/^Long rest 8[01]%$/)]);
    expect(highlighted(night(player1))).toEqual(["Travel on"]);
  });

  it("is highlighted only while no other beats it", async () => {
    const { gm, player1 } = await start({ d20: [PASS], d100: [YES] });
    await makeCamp(player1, IN_THE_SWAMP);
    expect(highlighted(night(player1))).toEqual(["Build a bivouac"]);
    await night(player1).fill("Terrain", "forest");
    expect(highlighted(night(player1))).toEqual(["Travel on"]);
    expect(highlighted(night(gm))).toEqual([]);
  });
});

describe("Camp", () => {
  it("leads with the inn in town", async () => {
    const camp = await openCamp((await start({ settings: WITH_HOME })).player1);
    expect(camp.text).toMatch(/Stay at the inn.*Find a campsite/);
    expect(highlighted(camp)).toEqual(["Stay at the inn"]);
  });

  it("leads with the campsite in the wilds, and highlights it once no free rest is left", async () => {
    const camp = await openCamp((await start()).player1);
    expect(camp.text).toMatch(/Find a campsite.*Stay at the inn/);
    expect(highlighted(camp)).toEqual([]);
    await camp.click("Start quest");
    expect(highlighted(camp)).toEqual(["Find a campsite"]);
  });
});

it("shows each number with its die, and what it was rolled against", async () => {
  const { player1 } = await start(DISTURBED);
  await makeCamp(player1, IN_THE_SWAMP);
  const [search, weather] = textsOf(night(player1), ".mc-die");
  expect(search).toMatch(/^d20\+5 \d+ vs 12$/);
  expect(weather).toMatch(/^d100 \d+ vs 50$/);
});

it("gives a row of a party's card only to those who gained something", async () => {
  const { player1 } = await start({ d20: [PASS, PASS], d100: [NO, NO, NO, NO] });
  await (await openCamp(player1, PARTY)).click("Find a campsite");
  expect(rows(night(player1))).toEqual([]);
  await player1.answer("Normal");
  expect(rows(night(player1))).toEqual([RANGER, CLERIC]);
  await makeCamp(player1, { who: PARTY });
  expect(rows(night(player1))).toEqual([`${RANGER} and ${CLERIC}`]);
});

it("lets a GM hand the Survival roll to the leader's player", async () => {
  const { gm, player1 } = await start(QUIET);
  const camp = await openCamp(gm, PARTY);
  await camp.fill("The player rolls", true);
  await camp.click("Find a campsite");
  await expect(gm.answer("Normal")).rejects.toThrow();
  expect(night(gm).text).toContain(`Waiting for ${RANGER}`);
  expect(highlighted(night(player1))).toEqual(["Roll Survival"]);
  await rollFor(player1, "Roll Survival");
  expect(night(gm).text).toContain(`${RANGER} Long rest`);
});
