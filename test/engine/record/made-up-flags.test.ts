import { describe, expect, it } from "vitest";
import { type Data, isPlainObject } from "../../../sandbox/common/data.ts";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { CLERIC, RANGER, START_TIME } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  chooseInCamp,
  finish,
  gold,
  HOUR,
  isRested,
  makeCamp,
  night,
  openLedger,
  pass,
  QUIET,
  shortRests,
  start,
  stored,
  wildShape,
  WITH_HOME,
} from "../../support/steps/index.ts";

const CLERIC_UUID = `Actor.${idOf(CLERIC)}`;
const ALONG = { members: [{ id: idOf(CLERIC), rests: 0, starts: 0 }] };

/** A player edits their own record: every object in it that has the key gets the changes. */
async function makeUp({ character }: Seat, key: string, changes: Data): Promise<void> {
  const before = JSON.stringify(character.flags["make-camp"]);
  const after = JSON.parse(before, (_, value) =>
    isPlainObject(value) && key in value ? { ...value, ...changes } : value,
  );
  expect(JSON.stringify(after)).not.toBe(before);
  await finish(character.update({ "flags.make-camp": after }));
}

describe("made-up flags on a player's message", () => {
  it.each<unknown>([
    { character: idOf(CLERIC) },
    { character: idOf(CLERIC), action: "rest", way: "free", approved: true },
    { character: { id: 1 } },
    { kind: "oracle", question: 7, likelihood: "constructor" },
    { kind: "draw", table: "wakes", terrain: "__proto__", drawn: { title: "x", text: "y" } },
    "text",
  ])("%j make no client write, and offer no button", async (flags) => {
    const { gm, player1, player2, world } = await start({ approval: "default" });
    await chooseInCamp(player2, "Free long rest");
    const writes = world.writes.length;
    await finish(player1.globals.ChatMessage.create({ content: "Hello", flags: { "make-camp": flags } }));
    await gm.reload();
    expect(world.writes).toHaveLength(writes + 1);
    for (const seat of [gm, player2]) expect(seat.card().choices).toEqual([]);
  });

  it("give buttons in its text no power", async () => {
    const { gm, player1, player2 } = await start({ approval: "default" });
    await chooseInCamp(player2, "Free long rest");
    const content = gm.card().within(".message-content").element.innerHTML;
    const flags = gm.game.messages.contents[0]!.flags;
    await finish(player1.globals.ChatMessage.create({ content, flags }));
    await gm.card().click("Approve");
    expect(isRested(CLERIC)).toBe(false);
  });
});

describe("made-up flags on a player's actor leave another's character alone", () => {
  it.each<[string, Data]>([
    ["a companion", ALONG],
    ["the token that rests", { token: CLERIC_UUID }],
    ["the leader", { leader: idOf(CLERIC) }],
  ])("when a request that the GM approves names them as %s", async (_, changes) => {
    const { gm, player1 } = await start({ approval: "default", settings: WITH_HOME });
    const before = stored(CLERIC);
    await chooseInCamp(player1, "Stay at the inn");
    await makeUp(player1, "approval", changes);
    await gm.card().click("Approve");
    expect([isRested(RANGER), stored(CLERIC)]).toEqual([true, before]);
  });

  it("when a finished night claims them, and their owner and the GM only look", async () => {
    const { gm, player1, player2, world } = await start({ settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn");
    const writes = world.writes.length;
    await makeUp(player1, "approval", ALONG);
    await player2.reload();
    await openLedger(gm);
    await pass(HOUR * 1000);
    expect(world.writes).toHaveLength(writes + 1);
  });

  it("when the rest that the GM undoes is said to be theirs", async () => {
    const { gm, player1 } = await start();
    await chooseInCamp(player1, "Free long rest");
    const changes = [{ path: "system.currency.gp", before: 0, after: 12 }];
    await makeUp(player1, "changes", { actor: CLERIC_UUID, changes });
    await gm.card("Free long rest").click("Undo");
    if (gm.dialogs.length > 0) await gm.answer("Yes");
    expect(gold(CLERIC)).toBe(12);
  });

  it("when the actor claims to be their wild shape, and either of them rests", async () => {
    const { gm, player1, player2 } = await start();
    await finish(
      player1.character.update({
        "flags.dnd5e": { isPolymorphed: true, originalActor: idOf(CLERIC), transformOptions: {} },
      }),
    );
    await finish(gm.actor(RANGER).shortRest({ dialog: false }));
    expect(shortRests(CLERIC)).toBe(0);
    await chooseInCamp(player2, "Free long rest");
    expect([isRested(CLERIC), isRested(RANGER)]).toEqual([true, false]);
  });

  it("when the actor claims to be their wild shape, and the GM says yes to everything", async () => {
    const { gm, player1 } = await start({ approval: "default", settings: WITH_HOME });
    const before = stored(CLERIC);
    await chooseInCamp(player1, "Stay at the inn");
    await finish(
      player1.character.update({
        "flags.dnd5e": { isPolymorphed: true, originalActor: idOf(CLERIC), transformOptions: {} },
      }),
    );
    await gm.card().click("Approve");
    if (gm.dialogs.length > 0) await gm.answer("Yes");
    expect(stored(CLERIC)).toEqual(before);
    expect(gm.game.actors.has(idOf(RANGER))).toBe(true);
  });

  it("when a wild shape lists them among its earlier forms, which dnd5e deletes for a GM", async () => {
    const { gm, player1 } = await start({ approval: "default" });
    const { name } = await wildShape(gm, RANGER);
    await finish(player1.actor(name).setFlag("dnd5e", "previousActorIds", [idOf(RANGER), idOf(CLERIC)]));
    await chooseInCamp(player1, "Free long rest");
    await gm.card().click("Approve");
    if (gm.dialogs.length > 0) await gm.answer("Yes");
    expect(gm.game.actors.has(idOf(CLERIC))).toBe(true);
  });
});

describe("made-up flags on a player's actor leave the world alone", () => {
  it("so a stored time moves the clock no further than one night, and only at the GM's click", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1);
    await night(gm).click("Advance the clock");
    await makeUp(player1, "begins", { begins: 1e9 });
    await gm.reload();
    expect(gm.game.time.worldTime).toBe(START_TIME + 10 * HOUR);
    await night(gm).click("Advance the clock");
    expect(gm.game.time.worldTime).toBeLessThanOrEqual(START_TIME + 34 * HOUR);
  });

  it("so an undo cannot change who owns the actor", async () => {
    const { gm, player1 } = await start();
    await chooseInCamp(player1, "Free long rest");
    const { ownership } = stored(RANGER);
    await makeUp(player1, "changes", { changes: [{ path: "ownership.default", before: 3, after: 0 }] });
    if (gm.page.buttons.includes("Undo")) await gm.click("Undo");
    if (gm.dialogs.length > 0) await gm.answer("Yes");
    expect(stored(RANGER).ownership).toEqual(ownership);
  });
});
