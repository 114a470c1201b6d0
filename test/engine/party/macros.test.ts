// Whom a macro, or a player's own flags, may rest and move.
import { describe, expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  actorIn,
  api,
  currentTable,
  edit,
  finish,
  isRested,
  ledgerOf,
  NO,
  QUIET,
  start,
  stored,
} from "../../support/steps/index.ts";
import { setMembers } from "../../support/steps/party.ts";

it("a macro whose list starts with a character at 0 hit points rests the other", async () => {
  const { gm } = await start(QUIET);
  await edit(RANGER, { "system.attributes.hp.value": 0 });
  await finish(api(gm).rest([gm.actor(RANGER), gm.actor(CLERIC)], { dialog: false }));
  expect([isRested(RANGER), isRested(CLERIC)]).toEqual([false, true]);
});

describe("a stranger", () => {
  const withoutGroup = (world) => void ((actorIn(world, PARTY).system as Data).members = []);
  const both = (seat: Seat) => [seat.actor(RANGER), seat.actor(CLERIC)];

  it("is not moved by a player's macro, but is by a GM's", async () => {
    const { gm, player1 } = await start({ world: withoutGroup, d100: [NO, NO] });
    expect(await finish(api(player1).travel(both(player1), { distance: 20 }))).toMatchObject({ outcome: "refused" });
    await finish(api(gm).travel(both(gm), { distance: 20 }));
    expect((await ledgerOf(CLERIC)).miles).toBe(20);
  });

  it.each([
    ["outside the group", 2, []],
    ["in the group, with a serial of 1e16", 1e16, [RANGER, CLERIC]],
  ])("who is named in a player's own flags %s is not affected", async (_where, serial, members) => {
    const { player1, player2 } = await start();
    await setMembers(...members);
    const request = {
      kind: "free",
      approval: "needless",
      stages: [],
      members: [{ id: idOf(CLERIC) }],
      start: { miles: 50 },
    };
    const open = { type: "open", at: 0, user: currentTable().gm.userId, serial, request };
    const forged = { journal: { e1: { episode: "forged", events: [open] } }, companions: { [idOf(CLERIC)]: true } };
    await finish(player1.character.update({ "flags.make-camp": forged }));
    expect([(await ledgerOf(CLERIC)).miles, (stored(CLERIC).flags as Data)["make-camp"]]).toEqual([0, undefined]);
    expect(await finish(api(player2).rest(player2.character, { way: "free" }))).toMatchObject({ outcome: "long" });
  });
});
