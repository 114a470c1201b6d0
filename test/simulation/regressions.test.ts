import { expect, test } from "vitest";
import type { Setup } from "./cast.ts";
import type { Move } from "./moves.ts";
import { replay } from "./verdict.ts";

// The shortest history of each fault that has been fixed. Every invariant is checked on each.

/** dnd5e 5.3 makes several writes for a rest, so more can go wrong. */
const OLD: Partial<Setup> = { foundry: 13 };
const WITHOUT_DIALOG = { dialog: false };

const ASKS: Move[] = [["camp", "player1", "Wren", "inn"], ["deliver"]];
/** The first write of Wren's rest at the inn is held up on its way. */
const HELD_UP: Move[] = [["stall", "player1", "up"], ...ASKS];
/** That write has landed, and the page is reloaded before it hears so. */
const CUT_OFF: Move[] = [["stall", "player1", "down"], ...ASKS, ["reload", "player1"], ["deliver"]];

test("hit dice that a rest spends by itself count the rest, even if a reload follows", async () => {
  const { wren, record } = await replay({}, [
    ["sheetRest", "player1", "Wren", "short", { dialog: false, autoHD: true }],
    ["deliver", 2],
    ["reload", "player1"],
  ]);
  expect(wren?.hitPoints).toBeGreaterThan(9);
  expect(record?.standing.shortRests).toBe(1);
});

test("a hit die counts the rest although the dialog is closed while it rolls", async () => {
  const { record } = await replay({}, [
    ["sheetRest", "player1", "Wren", "short"],
    ["answer", "player1", "Roll Hit Die"],
    ["dismiss", "player1"],
  ]);
  expect(record?.standing.shortRests).toBe(1);
});

test("a second rest from the same tab does not hide the hit dice of the first", async () => {
  const { wren, record } = await replay({}, [
    ["sheetRest", "player1", "Wren", "short", { dialog: false, autoHD: true }],
    ["sheetRest", "player1", "Wren", "short", WITHOUT_DIALOG],
  ]);
  expect(wren?.hitDice).toBe(0);
  expect(record?.standing.shortRests).toBe(1);
});

test("pressing Rest before a hit die has been stored completes that rest, and leaves none to take again", async () => {
  const { record } = await replay({}, [
    ["sheetRest", "player1", "Wren", "short"],
    ["answer", "player1", "Roll Hit Die"],
    ["deliver", 1],
    ["answer", "player1", "Rest"],
  ]);
  expect(record?.episodes).toMatchObject([{ rest: { stage: "done" } }]);
  expect(record?.standing.shortRests).toBe(1);
});

test("a GM's short rest leaves a paid rest that was cut off to be finished", async () => {
  const { wren } = await replay(OLD, [...CUT_OFF, ["sheetRest", "gm", "Wren", "short", WITHOUT_DIALOG]]);
  expect(wren?.hitDice).toBe(3);
});

test("a player finishes a long rest that was cut off before spending hit dice", async () => {
  const { wren, record } = await replay(OLD, [
    ...CUT_OFF,
    ["sheetRest", "player1", "Wren", "short"],
    ["answer", "player1", "Roll Hit Die"],
  ]);
  expect(wren?.hitDice).toBe(3);
  expect(record?.standing.shortRests).toBe(0);
});

test("a rest that is cut off gives back what was spent while its dialog was open", async () => {
  const { wren } = await replay(OLD, [
    ["sheetRest", "gm", "Wren", "long"],
    ["sheetRest", "player1", "Wren", "short"],
    ["answer", "player1", "Roll Hit Die"],
    ["deliver"],
    ["reject", "gm", 1],
    ["answer", "gm", "Rest"],
    ["deliver"],
  ]);
  expect(wren?.hitDice).toBe(3);
});

test("a payment that lands just after a withdrawal, and cannot be put back, leaves the rest to be finished", async () => {
  const { wren } = await replay(OLD, [
    ...HELD_UP,
    ["click", "tab2", "Wren", "end"],
    ["deliver"],
    ["release", "player1"],
    ["deliver", 1],
    ["reload", "player1"],
  ]);
  expect(wren?.copper).toBe(300);
  expect(wren?.hitDice).toBe(3);
});

test("withdrawing just after the payment has landed leaves the rest to be finished", async () => {
  const { wren } = await replay(OLD, [
    ...HELD_UP,
    ["hold", "tab2", "up"],
    ["click", "tab2", "Wren", "end"],
    ["release", "player1"],
    ["deliver", 1],
    ["reload", "player1"],
    ["release", "tab2"],
  ]);
  expect(wren?.copper).toBe(300);
  expect(wren?.hitDice).toBe(3);
});

test("a wild shape's short rest counts although the server fails its record once", async () => {
  const { record } = await replay({}, [
    ["transform", "gm", "Wren"],
    ["deliver"],
    ["reject", "player1"],
    ["sheetRest", "player1", "Wren", "short", WITHOUT_DIALOG],
    ["deliver"],
  ]);
  expect(record?.standing.shortRests).toBe(1);
});

test("a rest that was cut off can only be finished, and gives back uses beside those spent since", async () => {
  const { wren } = await replay(OLD, [
    ["camp", "player1", "Wren", "free"],
    ["deliver"],
    ["play", "player1", "Wren", { spends: true }],
    ...CUT_OFF,
    ["play", "player1", "Wren", { spends: true }],
    ["click", "player1", "Wren", "end"],
  ]);
  expect(wren).toMatchObject({ sr: 2, lr: 2, day: 2 });
});

test("of two hit dice that cross for the last die, one heals", async () => {
  const rolls = (seat: "player1" | "tab2"): Move[] => [["answer", seat, "Roll Hit Die"]];
  const { wren } = await replay({}, [
    ["dice", 10, 1, 2, 3],
    ["sheetRest", "player1", "Wren", "short"],
    ["sheetRest", "tab2", "Wren", "short"],
    ...rolls("player1"),
    ["deliver"],
    ["stall", "tab2", "up"],
    ...rolls("tab2"),
    ["deliver"],
    ...rolls("player1"),
    ["deliver"],
  ]);
  expect(wren).toMatchObject({ hitDice: 0, hitPoints: 9 + 3 + 5 });
});

test("a long rest counts exhaustion from its write, and not from when its dialog opened", async () => {
  const { wren } = await replay({}, [["sheetRest", "gm", "Wren", "long"], ...ASKS, ["answer", "gm", "Rest"]]);
  expect(wren?.exhaustion).toBe(0);
});

test("undoing a rest whose write was late keeps the play that came before that write", async () => {
  const { wren } = await replay(OLD, [
    ...HELD_UP,
    ["play", "tab2", "Wren", { damage: 4, gold: 100 }],
    ["release", "player1"],
    ["deliver"],
    ["click", "gm", "Wren", "undo"],
    ["answer", "gm", "Yes"],
  ]);
  expect(wren).toMatchObject({ hitPoints: 5, copper: 10_500 });
});

test("coins that a late payment overwrites, with its sender gone, are shown to the GM", async () => {
  const { record } = await replay({}, [
    ...HELD_UP,
    ["play", "tab2", "Wren", { gold: 100 }],
    ["release", "player1"],
    ["hold", "player1", "down"],
    ["deliver"],
    ["reload", "player1"],
  ]);
  const changes = [{ path: "system.currency.gp", before: 105, after: 3 }];
  expect(record?.episodes[0]?.conflicts).toMatchObject([{ type: "overwrite", changes }]);
});

test("coins that the sender of a late payment puts back leave no conflict", async () => {
  const { wren, record } = await replay({}, [...HELD_UP, ["play", "tab2", "Wren", { gold: 100 }]]);
  expect(wren?.copper).toBe(10_300);
  expect(record?.episodes[0]?.conflicts).toBeUndefined();
});

test("finishing a short rest that was cut off does not spend its hit die again", async () => {
  const { wren } = await replay(OLD, [
    ["sheetRest", "player1", "Wren", "short"],
    ["answer", "player1", "Roll Hit Die"],
    ["deliver"],
    ["stall", "player1", "down"],
    ["answer", "player1", "Rest"],
    ["deliver"],
    ["reload", "player1"],
  ]);
  expect(wren).toMatchObject({ hitDice: 1, sr: 3 });
});

test("a leg rolled again and filed by a tab that missed its dice is shown to the GM", async () => {
  const { record } = await replay({}, [
    ["dice", 100, 90, 91, 92, 93],
    ["miss", "gm", 2],
    ["travel", "player1", "Wren", { heading: "away", miles: 1 }],
    ["deliver"],
    ["click", "gm", "Wren", "setOut"],
    ["deliver"],
    ["resetCount", "gm", "Wren"],
  ]);
  expect(record?.episodes[0]?.conflicts).toEqual([{ type: "outOfOrder" }]);
});

test("two tabs that spend hit dice by themselves at once heal for no more dice than there are", async () => {
  const spending = { dialog: false, autoHD: true };
  const { wren } = await replay({}, [
    ["dice", 10, 1, 1, 1, 1, 1, 1],
    ["sheetRest", "player1", "Wren", "short", spending],
    ["sheetRest", "tab2", "Wren", "short", spending],
  ]);
  expect(wren?.hitPoints).toBe(9 + 3 * (2 - Number(wren?.hitDice)));
});

test("two hit dice that land after their rest is over are both put back", async () => {
  const { wren } = await replay({}, [
    ["sheetRest", "player1", "Wren", "short"],
    ["answer", "player1", "Roll Hit Die"],
    ["answer", "player1", "Roll Hit Die"],
    ["answer", "player1", "Rest"],
  ]);
  expect(wren).toMatchObject({ hitPoints: 9, hitDice: 2 });
});

test("a long rest that takes a cut-off one's place also takes off that one's exhaustion", async () => {
  const { wren } = await replay({ twoTabs: "gm" }, [...CUT_OFF, ["sheetRest", "gm", "Wren", "long", WITHOUT_DIALOG]]);
  expect(wren?.exhaustion).toBe(0);
});

test("a companion eats on a night whose leader has been deleted", async () => {
  const { chronicle } = await replay({ provisions: true }, [
    ["dice", 20, 12],
    ["dice", 100, 100, 100],
    ["camp", "player2", "Brannoc", "campsite", { party: true }, { terrain: "desert" }],
    ["deliver"],
    ["answer", "player2", "Normal"],
    ["deliver"],
    ["deleteActor", "gm", "Brannoc"],
  ]);
  const rest = chronicle.claims.findLast(({ type }) => type === "rest");
  expect(rest?.episode.steps).toMatchObject([{ type: "meal", eater: "Wren000000000000" }]);
});

test("an undo that is cut off before exhaustion has followed can be made again", async () => {
  const undoes: Move[] = [["click", "gm", "Wren", "undo"], ["answer", "gm", "Yes"], ["deliver"]];
  const { wren } = await replay(OLD, [
    ...ASKS,
    ["stall", "gm", "down"],
    ...undoes,
    ["reload", "gm"],
    ["deliver"],
    ...undoes,
  ]);
  expect(wren).toMatchObject({ exhaustion: 2, hitPoints: 9, copper: 500 });
});

test("undoing a short rest leaves the hit dice of one that was taken while its dialog was open", async () => {
  const { wren } = await replay({}, [
    ["sheetRest", "gm", "Wren", "short"],
    ["sheetRest", "player1", "Wren", "short", { dialog: false, autoHD: true }],
    ["deliver"],
    ["answer", "gm", "Rest"],
    ["deliver"],
    ["click", "gm", "Wren", "undo"],
    ["answer", "gm", "Yes"],
  ]);
  expect(wren?.hitDice).toBe(0);
});

test("a tab that missed an ending does not clear away the next request as a second click", async () => {
  const { record } = await replay({ policy: "always" }, [
    ...ASKS,
    ["miss", "gm"],
    ["click", "player1", "Wren", "end"],
    ["deliver"],
    ...ASKS,
    ["resetCount", "gm", "Wren"],
  ]);
  expect(record?.episodes.filter(({ request }) => request.kind === "inn")).toHaveLength(2);
});

test("a short rest that a long one overtakes does not take back the uses that both refill", async () => {
  const { wren } = await replay(OLD, [
    ["sheetRest", "player1", "Wren", "short", WITHOUT_DIALOG],
    ["sheetRest", "gm", "Wren", "long", WITHOUT_DIALOG],
  ]);
  expect(wren?.sr).toBe(3);
});

test.each([
  ["player1", "gm"],
  ["gm", "player1"],
] as const)("a rest whose dialog %s has open is not spent on a wild shape that %s ends", async (resting, reverting) => {
  const { simulation, record } = await replay({}, [
    ["transform", "gm", "Wren"],
    ["deliver"],
    ["sheetRest", resting, "Wren", "short"],
    ["revert", reverting, "Wren"],
    ["deliver"],
    ["answer", resting, "Rest"],
    ["deliver"],
  ]);
  expect([record?.episodes, record?.standing.shortRests]).toEqual([[], 0]);
  expect(simulation.seats[resting].notifications).toContain(
    "Wren has left that form, so no rest was taken. Rest from their own sheet.",
  );
});
