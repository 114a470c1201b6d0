import { expect, test } from "vitest";
import type { Setup } from "./cast.ts";
import type { Move } from "./moves.ts";
import { replay } from "./verdict.ts";

// The shortest history of each fault that has been fixed. Every invariant is checked on each.

/** dnd5e 5.3 makes several writes for a rest, so more can go wrong. */
const OLD: Partial<Setup> = { foundry: 13 };
const WITHOUT_DIALOG = { dialog: false };

/** Wren's rest at the inn is claimed, and its first write is on its way. */
const AT_THE_INN: Move[] = [
  ["camp", "player1", "Wren", "inn"],
  ["deliver", 3],
];
const CUT_OFF: Move[] = [...AT_THE_INN, ["deliver", 1], ["reload", "player1"], ["deliver"]];

test("hit dice that a rest spends by itself count the rest, even if a reload follows", async () => {
  const { wren, ledger } = await replay({}, [
    ["sheetRest", "player1", "Wren", "short", { dialog: false, autoHD: true }],
    ["deliver", 2],
    ["reload", "player1"],
  ]);
  expect(wren.system.attributes.hp.value).toBeGreaterThan(9);
  expect(ledger.standing.shortRests).toBe(1);
});

test("a hit die counts the rest although the dialog is closed while it rolls", async () => {
  const { ledger } = await replay({}, [
    ["sheetRest", "player1", "Wren", "short"],
    ["answer", "player1", "Roll Hit Die"],
    ["dismiss", "player1"],
  ]);
  expect(ledger.standing.shortRests).toBe(1);
});

test("a second rest from the same tab does not hide the hit dice of the first", async () => {
  await replay({}, [
    ["sheetRest", "player1", "Wren", "short", { dialog: false, autoHD: true }],
    ["sheetRest", "player1", "Wren", "short", WITHOUT_DIALOG],
  ]);
});

test("pressing Rest before a hit die has been stored completes that rest, and leaves none to take again", async () => {
  const { ledger } = await replay({}, [
    ["sheetRest", "player1", "Wren", "short"],
    ["answer", "player1", "Roll Hit Die"],
    ["deliver", 1],
    ["answer", "player1", "Rest"],
  ]);
  expect(ledger.nights).toMatchObject([{ rest: { stage: "done" } }]);
  expect(ledger.standing.shortRests).toBe(1);
});

test("a GM's short rest leaves a paid rest that was cut off to be finished", async () => {
  const { wren } = await replay(OLD, [...CUT_OFF, ["sheetRest", "gm", "Wren", "short", WITHOUT_DIALOG]]);
  expect(wren.system.attributes.hd.value).toBe(3);
});

test("a player finishes a long rest that was cut off before spending hit dice", async () => {
  const { wren, ledger } = await replay(OLD, [
    ...CUT_OFF,
    ["sheetRest", "player1", "Wren", "short"],
    ["answer", "player1", "Roll Hit Die"],
  ]);
  expect(wren.system.attributes.hd.value).toBe(3);
  expect(ledger.standing.shortRests).toBe(0);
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
  expect(wren.system.attributes.hd.value).toBe(3);
});

test("withdrawing just before the payment lands leaves the rest to be finished", async () => {
  const { wren } = await replay(OLD, [
    ...AT_THE_INN,
    ["hold", "player1", "up"],
    ["click", "tab2", "Wren", "end"],
    ["deliver"],
    ["release", "player1"],
    ["deliver", 1],
    ["reload", "player1"],
  ]);
  expect(wren.system.currency.gp).toBe(3);
  expect(wren.system.attributes.hd.value).toBe(3);
});

test("withdrawing just after the payment has landed leaves the rest to be finished", async () => {
  const { wren } = await replay(OLD, [
    ...AT_THE_INN,
    ["hold", "tab2", "up"],
    ["click", "tab2", "Wren", "end"],
    ["deliver", 1],
    ["reload", "player1"],
    ["release", "tab2"],
  ]);
  expect(wren.system.currency.gp).toBe(3);
  expect(wren.system.attributes.hd.value).toBe(3);
});

test("a wild shape's short rest counts although the server fails its record once", async () => {
  const { ledger } = await replay({}, [
    ["transform", "gm", "Wren"],
    ["deliver"],
    ["reject", "player1"],
    ["sheetRest", "player1", "Wren", "short", WITHOUT_DIALOG],
    ["deliver"],
  ]);
  expect(ledger.standing.shortRests).toBe(1);
});
