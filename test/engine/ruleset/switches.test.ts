import { describe, expect, it } from "vitest";
import { PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import {
  api,
  chooseInCamp,
  currentTable,
  DISTURBED,
  finish,
  gold,
  grant,
  houseRules,
  isRested,
  ledgerOf,
  makeCamp,
  moveToken,
  night,
  openCamp,
  openHouseRules,
  openLedger,
  region,
  rulesFile,
  setHouseRule,
  shortRest,
  shortRests,
  start,
  startQuest,
  travel,
  WITH_HOME,
} from "../../support/steps/index.ts";

const SHORT_RESTS_ONLY = { quests: false, travel: false, campsites: false, limitLongRests: false };

/** All that is written on the screens, their spoken labels and placeholders included. */
async function everythingShown(): Promise<string> {
  const { gm, player1 } = currentTable();
  const shown = [];
  const read = ({ element, text }) => {
    const named = [...element.querySelectorAll("[aria-label]")].map((each) => each.getAttribute("aria-label"));
    shown.push(text, ...named);
  };
  read(await openCamp(player1));
  read(await openCamp(player1, PARTY));
  read((await player1.openSheet()).within(".make-camp-sheet"));
  await player1.say("!heydm help");
  read(player1.card());
  const ledger = await openLedger(gm, "Characters");
  await ledger.click(RANGER);
  read(ledger);
  const editor = await openHouseRules(gm);
  await editor.click("Advanced");
  read(editor);
  return shown.join("\n");
}

describe("a part that is switched off", () => {
  it.each([
    ["quests", /quests?\b|free (long )?rest/i],
    ["travel", /\binns?\b|settlement|Saltmarsh|!travel|\bleg\b|Travel\b/],
    ["campsites", /campsite|survival|tent\b|bivouac|watch|!camp|forecast|poor night|population/i],
  ])("shows nowhere: %s", async (part, words) => {
    const { gm } = await start({ settings: WITH_HOME });
    expect(await everythingShown()).toMatch(words);
    await finish(
      gm.game.settings.set("make-camp", "ruleset", rulesFile({ homeSettlement: "Saltmarsh", [part]: false })),
    );
    expect(await everythingShown()).not.toMatch(words);
  });

  it("is refused by the API and the commands, with the reason", async () => {
    const { player1, world } = await start({ settings: houseRules(SHORT_RESTS_ONLY) });
    const { character } = player1;
    const calls = {
      "Find a campsite": () => api(player1).rest(character),
      "Stay at the inn": () => api(player1).rest(character, { way: "inn" }),
      "Free long rest": () => api(player1).rest(character, { way: "free" }),
      "Travel and inns": () => api(player1).travel(character),
    };
    const off = (part) => `“${part}” is switched off in this world's house rules.`;
    for (const [part, call] of Object.entries(calls)) {
      expect(await finish(call())).toEqual({ outcome: "refused", reason: off(part) });
    }
    for (const call of ["startQuest", "endQuest"]) {
      expect((await finish(api(player1)[call](character))).reason).toBe(off("Quests"));
    }
    for (const command of ["!travel", "!travel 30", "!camp", "!table wilderness"]) await player1.say(command);
    expect(player1.notifications).toEqual(["Travel and inns", "Travel and inns", "Campsites", "Campsites"].map(off));
    expect([world.writes, (await ledgerOf(RANGER)).freeRest]).toEqual([[], false]);
  });

  it("loses nothing when it is switched on again", async () => {
    const { player1 } = await start();
    await grant(RANGER, "Burle");
    await startQuest(player1, "The Bell");
    await travel(player1, "Away", 6);
    for (const part of ["Quests", "Travel and inns"]) await setHouseRule(part, false);
    await chooseInCamp(player1, "Rest somewhere safe");
    for (const part of ["Quests", "Travel and inns"]) await setHouseRule(part, true);
    expect(await ledgerOf(RANGER)).toMatchObject({ quest: "The Bell", settlement: "Burle", miles: 6 });
  });

  it("lets an open night be finished, and then offers nothing of it", async () => {
    const { gm, player1 } = await start(DISTURBED);
    await makeCamp(player1);
    await finish(gm.game.settings.set("make-camp", "ruleset", rulesFile(SHORT_RESTS_ONLY)));
    await night(player1).click("Go back to sleep");
    expect([isRested(RANGER), night(player1).choices]).toEqual([true, []]);
  });

  it("lets a waiting stay at the inn be approved and paid for", async () => {
    const { gm, player1 } = await start({ approval: "default", settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn");
    await setHouseRule("Travel and inns", false);
    await gm.card().click("Approve");
    expect([isRested(RANGER), gold(RANGER)]).toEqual([true, 3]);
  });

  it("offers no campsite after a leg", async () => {
    const { player1 } = await start({ settings: houseRules({ campsites: false }) });
    await travel(player1, "away", 6);
    expect(player1.card().choices).toEqual(["Another leg"]);
  });

  it("lets a token enter a settlement's region unnoticed", async () => {
    const world = ({ Scene }) => void (Scene[0].regions = [region(2000, { settlement: "Burle" })]);
    const { player1 } = await start({ world, settings: houseRules({ travel: false }) });
    await moveToken(player1, RANGER, 2000);
    expect([player1.notifications, (await ledgerOf(RANGER)).settlement]).toEqual([[], null]);
  });
});

describe("with only the limit on short rests", () => {
  const settings = houseRules(SHORT_RESTS_ONLY);

  it("Camp is the count and a short rest", async () => {
    const { player1 } = await start({ settings, approval: "default" });
    const camp = (await openCamp(player1)).within(".mc-camp");
    await camp.fill("With the party", false);
    expect(camp.buttons).toEqual(["Short rest"]);
    expect(camp.text).toMatch(/^Wren 2 short rests left With the party Short rest$/);
  });

  it("dnd5e's long rest needs no approval, resets the count and is only recorded", async () => {
    const { gm, player1 } = await start({ settings, approval: "always" });
    for (let rests = 0; rests < 2; rests++) await shortRest(player1);
    await (await player1.openSheet()).click("Short Rest");
    expect(player1.notifications).toEqual([expect.stringContaining("No short rests left")]);
    await (await player1.openSheet()).click("Long Rest");
    await player1.answer("Rest");
    expect([isRested(RANGER), shortRests(RANGER), player1.windows]).toEqual([true, 0, [RANGER]]);
    expect((await ledgerOf(RANGER)).history[0]).toMatchObject({ way: "sheet", outcome: "long" });
    await gm.reload();
    expect(gm.notifications).toEqual([]);
  });

  it("dnd5e's long rest of a group does not open Camp", async () => {
    const { player1 } = await start({ settings });
    void player1.actor(PARTY).longRest();
    await currentTable().settle();
    expect(player1.windows.join()).not.toContain("Camp");
  });
});
