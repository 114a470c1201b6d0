import { describe, expect, it } from "vitest";
import type { Source } from "../../sandbox/common/data.ts";
import { unlinkedToken } from "../../sandbox/seed/documents.ts";
import type { Seat } from "../support/seat.ts";
import { api } from "../support/steps/index.ts";
import { createTable } from "../support/table.ts";

function tokenActor(seat: Seat) {
  const actor = seat.game.scenes.current?.tokens.contents[0]?.actor;
  if (!actor?.isToken) throw new Error("The scene has no unlinked token.");
  return actor;
}

describe.each([13, 14] as const)("an unlinked token on Foundry %i", (foundry) => {
  const start = () =>
    createTable({
      foundry,
      gm: false,
      world({ Actor, Scene }) {
        (Scene[0] as Source).tokens = [unlinkedToken(Actor[0] as Source, 0, 0)];
      },
    });

  it("spends its character's short rests", async () => {
    const table = await start();
    const { player1 } = table;
    for (let rests = 0; rests < 3; rests++) await table.finish(tokenActor(player1).shortRest({ dialog: false }));
    expect(await table.finish(api(player1).ledger(player1.character))).toMatchObject({ shortRests: 2 });
    expect(player1.game.messages.filter(({ type }) => type === "rest")).toHaveLength(2);
    expect(tokenActor(player1).flags).not.toHaveProperty("make-camp.journal");
  });

  it("gets the long rest, which its base actor does not", async () => {
    const table = await start();
    const { player1 } = table;
    const result = await table.finish(api(player1).rest(tokenActor(player1), { way: "free" }));
    expect(result.outcome).toBe("long");
    expect([tokenActor(player1), player1.character].map(({ system }) => system.attributes.hp.value)).toEqual([28, 9]);
  });
});
