import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER, START_TIME } from "../../../sandbox/seed/world.ts";
import {
  api,
  askToCamp,
  chooseInCamp,
  finish,
  gold,
  HOUR,
  houseRules,
  isRested,
  ledgerOf,
  MINUTE,
  moveToken,
  openCamp,
  openLedger,
  pass,
  region,
  shortRest,
  shortRests,
  start,
  sufferingOf,
  undo,
  VERSIONS,
  WITH_HOME,
} from "../../support/steps/index.ts";

const SAFE = "Rest somewhere safe";
const TITLE = "A rest somewhere safe";
const safeScene = ({ Scene }) => void (Scene[0].flags = { "make-camp": { safe: true } });

describe("a place that the map marks as safe", () => {
  it.each(VERSIONS)("is marked in the scene's settings on Foundry %i, and comes first in Camp", async (foundry) => {
    const { gm, player1 } = await start({ foundry });
    const camp = await openCamp(player1);
    const ways = () => camp.buttons.filter((label) => [SAFE, "Find a campsite"].includes(label));
    expect(ways()).toEqual(["Find a campsite", SAFE]);
    await gm.click("Configure the scene");
    await gm.fill("Safe place", true);
    await gm.click("Save Changes");
    expect(gm.game.scenes.current.flags["make-camp"].safe).toBe(true);
    expect(ways()).toEqual([SAFE, "Find a campsite"]);
  });

  it("gives a long rest with no GM, for nothing, with meals, and leaves the free rest alone", async () => {
    const settings = houseRules({ food: true, water: true });
    const { gm, player1 } = await start({ gm: false, approval: "default", world: safeScene, settings });
    await shortRest(player1);
    await chooseInCamp(player1, SAFE);
    await gm.connect();
    expect([isRested(RANGER), shortRests(RANGER), gold(RANGER), sufferingOf(RANGER)]).toEqual([true, 0, 5, [0]]);
    const { freeRest, history } = await ledgerOf(RANGER);
    expect([freeRest, history[0]]).toMatchObject([true, { way: "safe", outcome: "long", paid: 0 }]);
    expect(player1.card(TITLE).element.querySelector(".mc-land").getAttribute("src")).toMatch(/land\/safe\.svg$/);
    expect((await openLedger(gm, "History")).text).toContain(`Wren · ${TITLE}`);
  });

  it("is approved like any long rest while a GM is online", async () => {
    const { player1 } = await start({ approval: "default", world: safeScene });
    await chooseInCamp(player1, SAFE);
    expect(isRested(RANGER)).toBe(false);
    await pass(10 * MINUTE);
    await player1.click("Go ahead without a GM");
    expect(isRested(RANGER)).toBe(true);
  });

  it("can be a region, which counts only while the token is in it", async () => {
    const { player1 } = await start({ world: ({ Scene }) => void (Scene[0].regions = [region(2000, { safe: true })]) });
    const camp = await openCamp(player1);
    expect(camp.text).not.toContain("This place is safe");
    await moveToken(player1, RANGER, 2000);
    expect(camp.text).toContain("This place is safe");
  });
});

describe("anywhere else", () => {
  it("waits for a GM however long that takes, and tells them where", async () => {
    const { gm, player1 } = await start({ gm: false, approval: "default" });
    const camp = await openCamp(player1);
    await camp.fill("Where?", "  My <b>aunt's</b>  attic ");
    await camp.click(SAFE);
    await pass(60 * MINUTE);
    expect([isRested(RANGER), player1.card(TITLE).choices]).toEqual([false, ["Withdraw"]]);
    await gm.connect();
    expect(gm.card(TITLE).text).toContain("My <b>aunt's</b> attic");
    await gm.card(TITLE).click("Approve");
    expect(isRested(RANGER)).toBe(true);
  });

  it("goes ahead where approval is Never", async () => {
    const { player1 } = await start({ approval: "never" });
    expect(await finish(api(player1).rest(player1.character, { way: "safe" }))).toMatchObject({ outcome: "long" });
  });
});

describe("Let them rest here", () => {
  it.each(["campsite", "inn", "free", "safe"])("turns a waiting rest into a safe one: %s", async (way) => {
    const { gm, player1 } = await start({ approval: "default", settings: WITH_HOME });
    const result = api(player1).rest(player1.character, { way });
    await pass(0);
    expect(player1.card().buttons).not.toContain("Let them rest here");
    await gm.card().click("Let them rest here");
    expect(await finish(result)).toMatchObject({ outcome: "long" });
    await shortRest(player1);
    await gm.reload();
    const { freeRest, history } = await ledgerOf(RANGER);
    expect([isRested(RANGER), gold(RANGER), freeRest]).toEqual([true, 5, true]);
    expect(history.slice(1)).toMatchObject([{ way: "safe", outcome: "long", approver: "Gamemaster" }]);
    expect(gm.card(TITLE).text).not.toContain("Forest");
  });

  it("rests a party for several days where the wilds give only a short rest", async () => {
    const { gm, player1 } = await start({ approval: "default", settings: houseRules({ bestOutdoors: "short" }) });
    await askToCamp(player1, { who: PARTY });
    await gm.card().fill("Days of rest", 3);
    await gm.card().click("Let them rest here");
    expect([isRested(RANGER), isRested(CLERIC)]).toEqual([true, true]);
    await gm.card(TITLE).click("Advance the clock");
    expect(gm.game.time.worldTime - START_TIME).toBe(72 * HOUR);
  });

  it("does nothing once the player has withdrawn", async () => {
    const table = await start({ approval: "default" });
    const { gm, player1 } = table;
    await askToCamp(player1);
    await table.step(() => player1.card().button("Withdraw").click());
    await player1.stepUp();
    await gm.card().click("Let them rest here");
    expect([isRested(RANGER), gm.card().text]).toEqual([false, expect.stringMatching(/A night outdoors.*Withdrawn/)]);
  });

  it("is not offered for the end of a quest", async () => {
    const { gm, player1 } = await start({ approval: "default" });
    await finish(api(player1).startQuest(player1.character));
    await chooseInCamp(player1, "End quest");
    expect(gm.card().choices).toEqual(["Approve", "Deny"]);
  });
});

describe("a GM's own", () => {
  it("rests the party in one click", async () => {
    const { gm } = await start({ approval: "always" });
    await chooseInCamp(gm, SAFE, PARTY);
    expect([isRested(RANGER), isRested(CLERIC)]).toEqual([true, true]);
  });

  it("can last several days, which give one long rest, and can be undone", async () => {
    const { gm } = await start();
    await finish(api(gm).rest(gm.actor(RANGER), { way: "safe", days: 7 }));
    expect([isRested(RANGER), (await ledgerOf(RANGER)).history.length]).toEqual([true, 1]);
    expect(gm.card(TITLE).text).toContain("7 days");
    await gm.card(TITLE).click("Advance the clock");
    expect(gm.game.time.worldTime - START_TIME).toBe(7 * 24 * HOUR);
    await undo(gm);
    expect(isRested(RANGER)).toBe(false);
  });
});

it("refuses days that are no whole number, that a player asks for, or that go with another way", async () => {
  const { gm, player1, world } = await start();
  const reason = async (seat, options) => (await finish(api(seat).rest(seat.actor(RANGER), options))).reason;
  for (const days of [0, 1.5, 366]) expect(await reason(gm, { way: "safe", days })).toMatch(/days, from 1 to 365/);
  expect(await reason(player1, { way: "safe", days: 2 })).toBe("Only a GM can make a rest last several days.");
  expect(await reason(gm, { way: "free", days: 2 })).toContain("“days”");
  expect(world.writes).toEqual([]);
});
