// Each case is played twice, with and without Make Camp, and the sheets must end the same.
import { describe, expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import type { Actor5e } from "../../../sandbox/dnd5e/actor.ts";
import type { RestResult } from "../../../sandbox/dnd5e/rest.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  api,
  edit,
  finish,
  gold,
  HEALED,
  hitDice,
  hitPoints,
  ledgerOf,
  pass,
  sheetOf,
  shortRest,
  start,
  stored,
  undo,
  VERSIONS,
  WITH_HOME,
  WOUNDED,
} from "../../support/steps/index.ts";
import type { Table } from "../../support/table.ts";

const HIT_POINTS = "system.attributes.hp.value";

type Play = (table: Table, longRest: (seat: Seat) => Promise<unknown>) => Promise<unknown>;

describe.each(VERSIONS)("on Foundry %i", (foundry) => {
  /** Leaves the table with the module as the current one. A player's long rest there is the free rest. */
  async function sideBySide(play: Play) {
    const fromSheet = (seat: Seat) => seat.actor(RANGER).longRest({ dialog: false });
    await play(await start({ foundry, entry: "test/sandbox/empty-module.ts" }), fromSheet);
    const alone = sheetOf(RANGER);
    const table = await start({ foundry });
    await play(table, (seat) =>
      seat === table.gm ? fromSheet(seat) : api(seat).rest(seat.character, { way: "free" }),
    );
    expect(sheetOf(RANGER)).toEqual(alone);
    expect([table.gm.notifications, table.player1.notifications]).toEqual([[], []]);
    return table;
  }

  it("another module limits the healing to 15 and also writes a slot", async () => {
    const { gm } = await sideBySide(async ({ player1 }, longRest) => {
      player1.globals.Hooks.on("dnd5e.preRestCompleted", (actor: Actor5e, result: RestResult) => {
        player1.globals.foundry.utils.mergeObject(result.updateData, { [HIT_POINTS]: 15 });
        void actor.update({ "system.spells.spell1.value": 1 });
      });
      await finish(longRest(player1));
    });
    expect(hitPoints(RANGER)).toBe(15);
    await undo(gm);
    expect(hitPoints(RANGER)).toBe(WOUNDED);
  });

  it.each<[string, number, (actor: Actor5e, updates: Record<"actor" | "class", Data>) => unknown]>([
    ["heals 3 by a write of its own", 15, (actor) => actor.update({ [HIT_POINTS]: WOUNDED + 3 })],
    ["adds 3 to the healing", 18, (_actor, updates) => (updates.actor[HIT_POINTS] = 18)],
    ["makes the die free", 15, (_actor, updates) => delete updates.class["system.hd.spent"]],
  ])("another module %s when a hit die is rolled", async (_what, healed, change) => {
    const { gm } = await sideBySide(async ({ player1, dice }) => {
      player1.globals.Hooks.on(
        "dnd5e.rollHitDie",
        (_rolls: unknown, { subject, updates }) => void change(subject, updates),
      );
      dice.fix(10, [4]);
      await shortRest(player1, 1);
    });
    expect(hitPoints(RANGER)).toBe(healed);
    await undo(gm);
    expect([hitPoints(RANGER), hitDice(RANGER)]).toEqual([WOUNDED, 2]);
  });

  function restartOnce({ globals }: Seat, hook: string) {
    globals.Hooks.once(hook, (actor: Actor5e) => {
      globals.setTimeout(() => void actor.longRest({ dialog: false }), 1000);
      return false;
    });
  }

  describe.each(["dnd5e.longRest", "dnd5e.preRestCompleted"])(
    "another module cancels at %s and starts again",
    (hook) => {
      it.each(["gm", "player1"] as const)("for the rest of %s", async (user) => {
        await sideBySide(async (table, longRest) => {
          restartOnce(table[user], hook);
          void longRest(table[user]);
          await table.settle();
          await pass(10_000);
        });
        expect([hitPoints(RANGER), (await ledgerOf(RANGER)).history.length]).toEqual([HEALED, 1]);
      });

      it("and the inn is paid once", async () => {
        const table = await start({ foundry, settings: WITH_HOME });
        const { player1 } = table;
        restartOnce(player1, hook);
        void api(player1).rest(player1.character, { way: "inn" });
        await table.settle();
        await pass(10_000);
        expect([hitPoints(RANGER), gold(RANGER)]).toEqual([HEALED, 3]);
      });
    },
  );

  it("the player empties the box of temporary hit points and rests", async () => {
    await sideBySide(async ({ player1 }, longRest) => {
      await edit(RANGER, { "system.attributes.hp.temp": 5 });
      await player1.reload();
      await finish(player1.character.update({ "system.attributes.hp.temp": null }));
      await finish(longRest(player1));
    });
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("a long rest leaves no flags on the items", async () => {
    await sideBySide(({ player1 }, longRest) => finish(longRest(player1)));
    expect(JSON.stringify(stored(RANGER).items)).not.toContain("make-camp");
  });
});
