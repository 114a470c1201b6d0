import { describe, expect, it, onTestFinished } from "vitest";
import { character, item } from "../../sandbox/seed/documents.ts";
import { CLERIC, RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import type { View } from "../support/view.ts";
import {
  api,
  chooseInCamp,
  DISTURBED,
  finish,
  fixDice,
  grant,
  isRested,
  ledgerOf,
  makeCamp,
  MINUTE,
  nextDraw,
  night,
  openLedger,
  pass,
  pickUp,
  QUIET,
  row,
  shortRests,
  start,
  stored,
  whileAway,
} from "../support/steps/index.ts";

const ALONE = { gm: false, approval: "default" } as const;
const DAY = 24 * 60 * MINUTE;

function camp(seat: Seat, options = {}, who = [seat.character]) {
  fixDice(QUIET);
  return finish(api(seat).rest(who, { dialog: false, ...options }));
}

async function logIn(gm: Seat): Promise<View> {
  await gm.connect();
  return openLedger(gm);
}

const crowd = (count: number) => (world) => {
  for (let index = 1; index <= count; index++)
    world.Actor.push({
      ...character(14, { name: `Hero ${index}`, owners: ["player2"] }),
      _id: `hero${index}`.padEnd(16, "x"),
    });
};
const names = ({ element }: View) =>
  [...element.querySelectorAll('th[scope="row"]')].map((cell) => cell.textContent.trim());

describe("the backlog", () => {
  it("folds a character's quiet nights into one line, below what is unusual", async () => {
    const { gm, player1, player2 } = await start(ALONE);
    for (let nights = 0; nights < 3; nights++) await camp(player1);
    fixDice(DISTURBED);
    nextDraw("wakes", "dangerous", "forest");
    await makeCamp(player2);
    await night(player2).click("Go back to sleep");
    const ledger = await logIn(gm);
    expect(ledger.text).toMatch(
      /Worth a look Brannoc · A night outdoors.*A danger, but no fight.*Nothing unusual Wren Player 1 3 nights outdoors/,
    );

    await ledger.click("Mark as reviewed: Wren");
    expect(ledger.text).not.toContain("Nothing unusual");
    await ledger.click("Mark as reviewed: Brannoc");
    expect(ledger.text).toContain("Nothing needs you");
  });

  it("says that a shelter spell was only claimed", async () => {
    const { gm, player1 } = await start(ALONE);
    await pickUp(RANGER, item("Tiny Hut", "spell", { identifier: "tiny-hut" }));
    await camp(player1, { spell: true });
    expect(row(await logIn(gm), RANGER).text).toContain("Player says a shelter spell was cast");
  });

  it("says that a terrain is easier than the last, and not that one is harder", async () => {
    const { gm, player1 } = await start(ALONE);
    for (const terrain of ["forest", "swamp", "hills"]) await camp(player1, { terrain });
    expect((await logIn(gm)).text).toMatch(/Hills · Wild Easier terrain than the last \(Swamp\).*2 nights outdoors/);
  });

  it("counts nights underground apart from those outdoors", async () => {
    const { gm, player1 } = await start(ALONE);
    for (const terrain of ["forest", "subterranean"]) await camp(player1, { terrain });
    expect((await logIn(gm)).text).toContain("1 night outdoors and 1 night underground");
  });

  it("does not call a terrain easier when the GM's map changed it", async () => {
    const { gm, player1 } = await start({ approval: "default" });
    for (const terrain of ["mountain", "forest"]) {
      await finish(gm.game.scenes.current.update({ "flags.make-camp.terrain": terrain }));
      await gm.disconnect();
      await camp(player1);
      await gm.connect();
    }
    expect(gm.notifications).toEqual([]);
    expect((await openLedger(gm)).text).toMatch(
      /unreviewed Mark all as reviewed Nothing unusual Wren.*2 nights outdoors/,
    );
  });

  it("counts free rests within a day, and not those a day apart", async () => {
    const { gm, player1 } = await start(ALONE);
    for (const wait of [0, DAY, MINUTE, MINUTE]) {
      await pass(wait);
      await finish(api(player1).startQuest(player1.character, "Errand"));
      await finish(api(player1).endQuest(player1.character));
      await finish(api(player1).rest(player1.character, { way: "free" }));
    }
    expect((await logIn(gm)).text.match(/\d free rests in a day/g)).toEqual([
      "2 free rests in a day",
      "3 free rests in a day",
    ]);
  });

  it("does not ask about an override for a party either, with which everyone rests", async () => {
    const { gm } = await start();
    const party = [gm.actor(RANGER), gm.actor(CLERIC)];
    await finish(api(gm).startQuest(party, "Errand"));
    await finish(api(gm).rest(party, { way: "free", override: true }));
    expect([isRested(RANGER), isRested(CLERIC)]).toEqual([true, true]);
    expect((await openLedger(gm, "Needs you")).text).toContain("Nothing needs you");
  });

  it("does not ask a GM to review their own override, which the history shows", async () => {
    const { gm } = await start();
    await finish(api(gm).rest(gm.actor(RANGER), { way: "free", override: true }));
    await gm.reload();
    expect(gm.notifications).toEqual([]);
    expect((await openLedger(gm, "Needs you")).text).toContain("Nothing needs you");
    expect(row(await openLedger(gm, "History"), RANGER).text).toContain("GM override");
  });

  it.each([
    [2 * DAY, true],
    [MINUTE, false],
  ])("after %i ms calls a catch-up late: %s", async (wait, late) => {
    const { gm, player1, player2 } = await start(ALONE);
    await whileAway(player2, () => camp(player1, {}, [player1.character, player1.actor(CLERIC)]));
    await pass(wait);
    await finish(api(player2).catchUp(player2.character));
    expect((await logIn(gm)).text.includes("Caught up late")).toBe(late);
  });

  it("says how many entries went at the history's bound", async () => {
    const { gm, player1 } = await start(ALONE);
    await camp(player1);
    await finish(player1.character.update({ "flags.make-camp.dropped": { forgotten: 0, lost: 12 } }));
    expect((await logIn(gm)).text).toContain("Wren: The history was full, so 12 old entries were removed.");
  });

  it("is not announced or counted for an honest quest", async () => {
    const { gm, player1 } = await start(ALONE);
    await finish(api(player1).startQuest(player1.character, "Errand"));
    for (let nights = 0; nights < 3; nights++) await camp(player1);
    await finish(api(player1).endQuest(player1.character));
    const ledger = await logIn(gm);
    expect([gm.notifications, ledger.button("Needs you").textContent]).toEqual([[], "Needs you"]);
    expect(ledger.text).toContain("Nothing unusual Wren");
  });

  it("says how many entries the search hides", async () => {
    const { gm, player1 } = await start(ALONE);
    for (let nights = 0; nights < 4; nights++) await camp(player1);
    const ledger = await logIn(gm);
    for (const typed of [CLERIC, "nobody"]) {
      await ledger.fill("Search", typed);
      expect(ledger.text).toContain("4 hidden by the search");
      expect(ledger.text).not.toContain("Nothing needs you");
    }
  });

  it("is announced once to a GM who logs in, with a button that leads there", async () => {
    const { gm, player1, player2 } = await start(ALONE);
    for (const seat of [player1, player2]) for (const terrain of ["swamp", "forest"]) await camp(seat, { terrain });
    await gm.connect();
    expect(gm.notifications).toEqual(["2 entries in the camp ledger need you. Open the ledger"]);
    await gm.click("Open the ledger");
    await gm.window("Camp ledger").click("Mark all as reviewed");
    await gm.reload();
    await player1.reload();
    expect([gm.notifications, player1.notifications]).toEqual([[], []]);
  });
});

describe("a GM who is away", () => {
  it("keeps nobody waiting, and is reminded on logging in", async () => {
    const { gm, player1, player2 } = await start({ approval: "default" });
    await chooseInCamp(player1, "Free long rest");
    await (await openLedger(gm)).fill("I am away", true);
    expect(player1.card("Free long rest").buttons).toContain("Go ahead without a GM");
    await chooseInCamp(player2, "Free long rest");
    expect(isRested(CLERIC)).toBe(true);
    await gm.reload();
    expect(gm.notifications).toEqual([expect.stringMatching(/^1 entry.*marked as away/)]);
  });

  it("is waited for again once they are back", async () => {
    const { gm, player1 } = await start({ approval: "default" });
    const ledger = await openLedger(gm);
    for (const away of [true, false]) await ledger.fill("I am away", away);
    await chooseInCamp(player1, "Free long rest");
    expect(isRested(RANGER)).toBe(false);
  });
});

describe("a denial", () => {
  it("can carry a reason, which the player reads as text", async () => {
    const { gm, player1 } = await start({ approval: "default" });
    await chooseInCamp(player1, "Free long rest");
    await gm.card().fill("Reason", "  The <b>orcs</b> [[1d6]]  are near ");
    await gm.card().click("Deny");
    expect(player1.card().text).toContain("Gamemaster says The <b>orcs</b> [[1d6]] are near");
  });

  it("with too long a reason is refused, and the request still waits", async () => {
    const { gm, player1 } = await start({ approval: "default" });
    await chooseInCamp(player1, "Free long rest");
    await gm.card().fill("Reason", "No. ".repeat(100));
    await gm.card().click("Deny");
    expect([gm.notifications, gm.card().buttons.includes("Approve")]).toEqual([
      ["A reason can have at most 300 characters."],
      true,
    ]);
  });
});

it("the history has one row for a party's night, also when only a companion is searched for", async () => {
  const { gm } = await start();
  await camp(gm, {}, [gm.actor(RANGER), gm.actor(CLERIC)]);
  const ledger = await openLedger(gm, "History");
  const rows = () => ledger.text.match(/(\w+ and )?\w+ · A night/g);
  expect([isRested(CLERIC), rows()]).toEqual([true, ["Wren and Brannoc · A night"]]);
  await ledger.fill("Search", CLERIC);
  expect(rows()).toEqual(["Brannoc · A night"]);
});

describe("a correction", () => {
  it.each(["a pause", "leaving the field"])("by the arrow keys is made once, after %s", async (ending) => {
    const { gm, world } = await start();
    const ledger = await openLedger(gm);
    const field = ledger.field("Wren: Short rests taken");
    const { KeyboardEvent } = field.ownerDocument.defaultView;
    for (const count of [1, 2, 3, 2]) {
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true }));
      await ledger.fill("Wren: Short rests taken", count);
    }
    expect(world.writes).toEqual([]);
    if (ending === "a pause") await pass(2000);
    else await ledger.fill("Search", "");
    expect([shortRests(RANGER), world.writes.length]).toEqual([2, 1]);
  });

  it("leaves a line in the history, with who made it", async () => {
    const { gm } = await start();
    await (await openLedger(gm)).fill("Wren: Short rests taken", 1);
    expect((await openLedger(gm, "History")).text).toContain(
      "Wren · Correction Short rests: 1 Corrected by Gamemaster",
    );
  });

  it.each([
    ["Yes", 22],
    ["No", 0],
  ])("past the limit is questioned: %s", async (answer, count) => {
    const { gm } = await start();
    const ledger = await openLedger(gm);
    await ledger.fill("Wren: Short rests taken", 22);
    await gm.answer(answer);
    expect([shortRests(RANGER), ledger.field("Wren: Short rests taken").value]).toEqual([count, String(count)]);
  });
});

describe("the characters", () => {
  async function twoOnAQuest() {
    const table = await start({ world: crowd(2) });
    const { gm } = table;
    for (const name of [RANGER, "Hero 2"]) await finish(api(gm).startQuest(gm.actor(name), "Château Noir"));
    await grant(CLERIC, "Oakhollow");
    return { ...table, ledger: await openLedger(gm) };
  }

  it("are searched by name, player, quest and settlement, whatever the case and accents", async () => {
    const { ledger } = await twoOnAQuest();
    const found = {};
    for (const typed of ["WRE", "player 1", " chateau  hero", "oakh", "nobody"]) {
      await ledger.fill("Search", typed);
      found[typed] = names(ledger);
    }
    expect(found).toEqual({
      WRE: [RANGER],
      "player 1": ["Hero 1", RANGER],
      " chateau  hero": ["Hero 2"],
      oakh: [CLERIC],
      nobody: [],
    });
    expect(ledger.text).toContain("No character matches");
  });

  it("are filtered, so that everyone on a quest can be selected and nobody else is touched", async () => {
    const { ledger } = await twoOnAQuest();
    await ledger.fill("By quest", "Château Noir");
    await ledger.fill("Select everyone", true);
    const bystander = stored(CLERIC);
    await ledger.fill("Settlement", "Burle");
    await ledger.click("Grant settlement");
    await ledger.fill("By quest", "All");
    await ledger.fill("By settlement", "Burle");
    expect([names(ledger), stored(CLERIC)]).toEqual([["Hero 2", RANGER], bystander]);
    await ledger.fill("By player", "Player 1");
    expect(names(ledger)).toEqual([RANGER]);
  });

  it("show their player and when they last played, and sort by it", async () => {
    const { gm, player1, player2 } = await start({ world: crowd(1) });
    await camp(player2);
    await pass(2 * DAY);
    await camp(player1);
    await pass(2 * DAY);
    await finish(gm.actor(CLERIC).longRest({ dialog: false }));
    const ledger = await openLedger(gm);
    expect(row(ledger, RANGER).text).toMatch(/Player 1 Jan 3, 2026/);
    await ledger.click("Last played");
    expect(names(ledger)).toEqual([RANGER, CLERIC, "Hero 1"]);
    await ledger.click("Last played");
    expect(names(ledger)).toEqual([CLERIC, RANGER, "Hero 1"]);
  });

  it("come fifty at a time, and bulk work reaches all of them, a few writes at once, with its progress", async () => {
    const table = await start({ world: crowd(58), headless: "players" });
    const { gm, world } = table;
    const ledger = await openLedger(gm);
    expect(names(ledger)).toHaveLength(50);
    await ledger.fill("Select everyone", true);
    await table.step(() => ledger.button("Start quest").click());
    await table.step();
    expect(gm.connection.up).toHaveLength(4);
    expect(ledger.text).toContain("0 of 60 characters");
    await table.settle();
    expect([world.writes.length, (await ledgerOf("Hero 58")).quest]).toEqual([60, expect.any(String)]);
    await ledger.click("Start quest");
    expect(gm.notifications.slice(3)).toEqual(["57 more characters could not be changed."]);
    await ledger.click("Show more");
    expect(names(ledger)).toHaveLength(60);
  });
});

it("marking all as reviewed is one write for each character", async () => {
  const { gm, player1, player2, world } = await start(ALONE);
  for (let nights = 0; nights < 6; nights++) for (const seat of [player1, player2]) await camp(seat);
  const ledger = await logIn(gm);
  world.writes.length = 0;
  await ledger.click("Mark all as reviewed");
  expect([world.writes.length, ledger.text.includes("Nothing needs you")]).toEqual([2, true]);
});

it("the export has the player, the quest and its day, and times with their offset", async () => {
  const zone = process.env.TZ;
  onTestFinished(() => void (zone ? (process.env.TZ = zone) : delete process.env.TZ));
  process.env.TZ = "America/St_Johns";
  const { gm, player1 } = await start();
  await finish(api(player1).startQuest(player1.character, "The Bell"));
  for (let nights = 0; nights < 2; nights++) await camp(player1);
  await (await openLedger(gm)).click("Export history");
  const csv = gm.downloads[0].data.replaceAll('"', "");
  expect(csv).toContain(
    "Character,Time,Way,Where,Rolls,Outcome,Cost,Decided by,Notes,Player,Quest,Day of the quest\r\n",
  );
  expect(csv).toContain("Wren,2026-01-01T15:30:00-03:30,A night outdoors");
  expect(csv.match(/Player 1,The Bell,\d/g)?.slice(0, 2)).toEqual(["Player 1,The Bell,2", "Player 1,The Bell,1"]);
});
