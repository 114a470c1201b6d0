import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import { api, finish, ledgerOf, shortRest, start, WITH_HOME } from "../support/steps/index.ts";

const rest = (seat: Seat, options = {}, who = RANGER) => api(seat).rest(seat.actor(who), { dialog: false, ...options });

describe("the rest of the API", () => {
  it("opens Camp for a group, and not for another player's character", async () => {
    const { player1 } = await start();
    await finish(api(player1).open(player1.actor(PARTY)));
    expect(player1.windows).toContain(`Camp: ${PARTY}`);
    await expect(finish(api(player1).open(player1.actor(CLERIC)))).rejects.toThrow("do not own");
  });

  it("asks the oracle in public", async () => {
    const { player1, player2 } = await start({ d100: [35] });
    const answer = await finish(api(player1).ask("Is it raining? unlikely"));
    expect(answer).toEqual({ question: "Is it raining?", likelihood: "unlikely", chance: 35, die: 35, yes: true });
    expect(player2.card().text).toContain("Is it raining?");
    await expect(finish(api(player1).ask(""))).rejects.toThrow("Ask a question");
  });

  it("reads a ledger, for an owner only", async () => {
    const { player1, player2, clock } = await start({ settings: WITH_HOME });
    const { night: id } = await finish(rest(player1, { way: "inn" }));
    await shortRest(player1);
    expect(await ledgerOf(RANGER, player1)).toEqual({
      shortRests: 1,
      shortRestsLeft: 1,
      freeRest: true,
      quest: null,
      settlement: "Saltmarsh",
      miles: 0,
      settlements: ["Saltmarsh"],
      openNights: [],
      history: [
        expect.objectContaining({ way: "sheet", outcome: "short" }),
        { night: id, at: clock.now, way: "inn", outcome: "long", paid: 200, approver: null, undone: false, story: [] },
      ],
    });
    await expect(ledgerOf(RANGER, player2)).rejects.toThrow("do not own");
  });

  it("starts a quest at once, and ends it with a GM's approval", async () => {
    const { gm, player1, player2 } = await start({ approval: "default" });
    expect(await finish(api(player2).startQuest(player2.actor(RANGER)))).toMatchObject({ outcome: "refused" });
    expect(await finish(api(player1).endQuest(player1.character))).toMatchObject({ outcome: "refused" });
    expect(await finish(api(player1).startQuest(player1.character, "Bell"))).toEqual({ outcome: "done" });
    const ending = api(player1).endQuest(player1.character);
    await expect(finish(ending)).rejects.toThrow("still waiting");
    await gm.click("Approve");
    expect(await finish(ending)).toMatchObject({ outcome: "done" });
    expect((await ledgerOf(RANGER)).quest).toBeNull();
  });

  it("has the rules under their fixed names", async () => {
    const { player1 } = await start();
    expect(Object.keys(api(player1).rules)).toEqual(
      expect.arrayContaining(
        "DEFAULT_RULESET forecast interruptionLikelihood parseQuestion parseRuleset pay".split(" "),
      ),
    );
  });
});
