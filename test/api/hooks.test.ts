import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import { api, chooseInCamp, DISTURBED, finish, listen, POOR, QUIET, start, WITH_HOME } from "../support/steps/index.ts";

const rest = (seat: Seat, options = {}, who = RANGER) => api(seat).rest(seat.actor(who), { dialog: false, ...options });
const preferring = (wanted: string[]) => (choices: string[]) => wanted.find((choice) => choices.includes(choice));

describe("the hooks", () => {
  it("announce a request, a disturbance and a finished night, once each, where the user acted", async () => {
    const { player1 } = await start(DISTURBED);
    const heard = ["preRequest", "disturbance", "nightFinished"].map((hook) => listen(`make-camp.${hook}`));
    const { night: id } = await finish(rest(player1, { choose: preferring(["carryOn"]) }));
    const once = (details: object) => [{ user: "Player 1", name: RANGER, details }];
    expect(heard).toMatchObject([
      once({ way: "campsite", terrain: "forest" }),
      once({ night: id, table: "wakes", title: expect.any(String), text: expect.any(String) }),
      once({ night: id, way: "campsite", outcome: "long" }),
    ]);
  });

  it("announce a party's night once for each character", async () => {
    const { gm } = await start(QUIET);
    const finished = listen("make-camp.nightFinished");
    await finish(rest(gm, {}, PARTY));
    expect(finished.map(({ name }) => name)).toEqual([RANGER, CLERIC]);
  });

  it("announce a night that is given up or denied", async () => {
    const { gm, player1 } = await start({ ...POOR, approval: "default" });
    const finished = listen("make-camp.nightFinished");
    await finish(rest(gm, { terrain: "mountain", choose: () => "end" }));
    await chooseInCamp(player1, "Free long rest");
    await gm.click("Deny");
    expect(finished).toMatchObject([{ details: { outcome: "gaveUp" } }, { details: { outcome: "denied" } }]);
  });

  it.each(["campsite", "free", "inn", "short"])("can cancel a %s request, at no cost", async (way) => {
    const { player1, world } = await start({ settings: WITH_HOME });
    player1.globals.Hooks.on("make-camp.preRequest", () => false);
    expect(await finish(rest(player1, { way }))).toEqual({ outcome: "withdrawn" });
    expect(world.writes).toEqual([]);
  });
});
