import { describe, expect, it } from "vitest";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { CREATURE_PACK } from "../../../sandbox/seed/creatures.ts";
import { describedVehicle, group, idOf, npc, vehicle } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import * as steps from "../../support/steps/index.ts";
import { edit, ledgerOf, night, NO, openCamp, openTravel } from "../../support/steps/index.ts";
import { start, travel, WITH_HOME, YES } from "../../support/steps/index.ts";
import { discover, go, joinParty, milesOf } from "./steps.ts";

describe("a party's leg", () => {
  it("has one set of dice, and takes no click from a companion who is away", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME });
    await player2.disconnect();
    await joinParty(player1);
    await travel(player1, "Away", 20);
    expect(steps.facesRolled()).toEqual([100, 100]);
    expect([await milesOf(RANGER), await milesOf(CLERIC)]).toEqual([20, 20]);
    await player2.connect();
    expect(player2.card().choices).toEqual(["Camp here", "Another leg"]);
    expect((await openTravel(player2)).text).toContain("The inn at Saltmarsh is closed");
  });

  it("makes a discovery that all of them know, and the way there", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME });
    await joinParty(player1);
    await discover(player1, "Reedby", 9);
    expect(await ledgerOf(CLERIC)).toMatchObject({ settlement: "Reedby", miles: 0 });
    expect((await openTravel(player2)).field("Heading").textContent).toContain("Arrive at Saltmarsh · 9 miles");
  });

  it("meets foes sized for all who are there", async () => {
    const documents = CREATURE_PACK.documents.filter(({ name }) => name === "Crocodile");
    const { gm } = await start({ packs: [{ ...CREATURE_PACK, documents }] });
    const foesOf = async (who: string) => {
      steps.nextDraw("wilderness", "dangerous");
      await go(gm, who, { distance: 5, terrain: "swamp", choose: () => "carryOn" }, [YES, NO]);
      return Number(/(\d+) × Crocodile/.exec(gm.card().text)?.[1]);
    };
    const alone = await foesOf(RANGER);
    expect(await foesOf(PARTY)).toBeGreaterThan(alone);
  });

  it("warns of the inn that it would close for all of them", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME });
    await travel(player2, "Away", 10);
    await joinParty(player1);
    await player1.window("Travel").fill("Distance", 5);
    expect(player1.window("Travel").text).toMatch(new RegExp(`${RANGER} and ${CLERIC}: .*closes its inn`));
  });

  it("starts from one place, for members who had gone different ways", async () => {
    const { gm } = await start({ settings: WITH_HOME });
    await go(gm, RANGER, { distance: 2 });
    await go(gm, CLERIC, { distance: 10 });
    await go(gm, PARTY, { heading: "Saltmarsh", distance: 2, leader: gm.actor(RANGER) });
    expect([await milesOf(RANGER), await milesOf(CLERIC)]).toEqual([8, 8]);
  });

  it("carries someone at 0 hit points, who cannot travel alone", async () => {
    const { gm } = await start();
    await edit(CLERIC, { "system.attributes.hp.value": 0 });
    expect((await go(gm, CLERIC, { distance: 5 }, [])).reason).toContain("no state to travel alone");
    expect(await go(gm, PARTY, { distance: 5 })).toMatchObject({ companions: { [idOf(CLERIC)]: "done" } });
  });
});

describe("the way between settlements", () => {
  it("is not 0.01 miles from 72 miles out, and takes legs", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
    await discover(player1, "Reedby", 10);
    for (let day = 0; day < 3; day++) await travel(player1, "Away", 24);
    const window = await openTravel(player1);
    await window.fill("Heading", "Arrive at Saltmarsh");
    await window.fill("Distance", 0.01);
    expect(window.text).toContain("Saltmarsh is 62 miles away");
    expect(window.buttons).not.toContain("Set out");

    for (const settlement of ["Reedby", "Reedby", "Saltmarsh"]) {
      await go(player1, RANGER, { heading: "saltmarsh" });
      expect((await ledgerOf(RANGER)).settlement).toBe(settlement);
    }
    expect(player1.card().text).toContain("14 miles to Saltmarsh");
  });

  it("goes by the roads that join them", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
    await discover(player1, "Reedby", 20);
    await discover(player1, "Fenwick", 3);
    expect((await openTravel(player1)).field("Heading").textContent).toContain("Arrive at Saltmarsh · 23 miles");
  });

  it("is not cut short by giving a discovery a known name", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
    await discover(player1, "saltmarsh", 20);
    expect(player1.notifications).toEqual(["Saltmarsh is 20 miles from here. Give this settlement another name."]);
    expect(await milesOf(RANGER)).toBe(20);
  });
});

describe("a leg of less than a mile", () => {
  it("does not lift the forced travel after a failed night", async () => {
    const { player1 } = await start({ d20: [steps.FAIL], d100: [NO] });
    await steps.makeCamp(player1, steps.IN_THE_SWAMP);
    await night(player1).click("Give up");
    expect(await go(player1, RANGER, { distance: 0.001 }, [])).toEqual({
      outcome: "refused",
      reason: "A leg is at least 1 mile.",
    });
    expect((await openCamp(player1)).text).toMatch(/travel(ling)? on/i);
  });

  it("can end at the settlement that was left", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
    await go(player1, RANGER, { distance: 2.5 });
    await go(player1, RANGER, { heading: "back", distance: 2 });
    await go(player1, RANGER, { heading: "back" });
    expect(await milesOf(RANGER)).toBe(0);
  });
});

describe("means and pace", () => {
  const withFleet = (world: WorldData) => {
    world.Actor.push(vehicle("Gull", "water", 2), npc({ name: "Bess", size: 2, speeds: { walk: "60" } }));
    world.Actor.push(npc({ name: "Wolf" }), group("Crew", [RANGER, "Gull", "Bess", "Wolf"], [], { vehicle: "Gull" }));
  };

  const withDescribedVehicle = (type: "land" | "water" | "air", text: string) => (world: WorldData) => {
    world.Actor.push(describedVehicle("Gull", type, text), group("Crew", [RANGER, "Gull"], []));
  };

  it.each([
    ["Slow", "18 miles a day; an inn stays open within 12 miles"],
    ["Fast", "30 miles a day; an inn stays open within 12 miles"],
  ])("a pace of %s changes the day and not the limit", async (pace, range) => {
    const window = await openTravel((await start()).player1);
    await window.fill("Pace", pace);
    expect(window.text).toContain(range);
  });

  it("flying is for a party in which everyone flies", async () => {
    const { player1 } = await start({ foundry: 13 });
    await edit(RANGER, { "system.attributes.movement.fly": "50" });
    const window = await openTravel(player1);
    await window.fill("Travelling by", "Flying");
    expect(window.text).toContain("At 50 ft: 40 miles a day");
    await window.fill("With the party", true);
    expect(window.text).toContain("24 miles a day");
    expect(window.text).not.toContain("Travelling by");
  });

  it.each(steps.VERSIONS)("the group's ship and horse carry them on Foundry %i", async (foundry) => {
    const { player1 } = await start({ foundry, settings: WITH_HOME, world: withFleet });
    const window = await openTravel(player1);
    expect(window.field("Travelling by").textContent).not.toContain("Wolf");
    await window.fill("Pace", "Fast");
    await window.fill("Travelling by", "Bess");
    expect(window.text).toContain("At 60 ft: 64 miles a day; an inn stays open within 24 miles");
    await window.fill("Travelling by", "Gull");
    expect(window.text).toContain("Gull: 48 miles a day");
    await travel(player1, "Away", 20);
    expect(player1.card().text).toContain("20 miles out · Forest · Gull");
    expect((await openCamp(player1)).buttons).toContain("Stay at the inn");
  });

  it.each([
    ["water", "<p><strong>Speed:</strong> 1 1/2 mph</p><p>Crew: 1</p>", "Gull: 36 miles a day", "sailboat"],
    ["air", "<p>Speed: 8 mph</p>", "Gull: 192 miles a day", "wind"],
    ["water", "<p>Tempo: 2,5 km/h</p>", "Gull: 36 miles a day", "sailboat"],
  ] as const)("a vehicle for %s that says %s has that speed", async (type, text, range, icon) => {
    const window = await openTravel((await start({ world: withDescribedVehicle(type, text) })).player1);
    await window.fill("Travelling by", "Gull");
    expect(window.text).toContain(range);
    expect(window.element.querySelector(`.fa-${icon}`)).not.toBeNull();
  });

  it("a vehicle without a speed asks for one", async () => {
    const window = await openTravel((await start({ world: withDescribedVehicle("land", "A cart.") })).player1);
    expect(window.text).toContain("To travel by Gull, enter a travel speed on its sheet.");
    expect(window.text).not.toContain("Travelling by");
  });

  it("are remembered, with the terrain", async () => {
    const { player1 } = await start({ world: withFleet });
    await go(player1, RANGER, { distance: 7, by: "bess", pace: "slow", terrain: "hills" });
    const window = await openTravel(player1);
    const values = ["Distance", "Travelling by", "Pace", "Terrain"].map((label) => window.field(label).value);
    expect(values).toEqual(["25", idOf("Bess"), "slow", "hills"]);
  });
});

describe("danger on the road", () => {
  it("stops the leg until Continue", async () => {
    const { player1 } = await start();
    steps.nextDraw("wilderness", "dangerous", "forest");
    await travel(player1, "Onward", 5, [YES, NO]);
    expect(player1.card().text).not.toMatch(/Travelled|settlement in sight/);
    await player1.card().click("Continue");
    expect(player1.card().text).toMatch(/No settlement in sight.*Travelled/);
  });

  it("is put to a macro's choose", async () => {
    const { player1 } = await start();
    steps.nextDraw("wilderness", "dangerous", "forest");
    const asked: string[][] = [];
    const choose = (choices: string[]) => asked.push(choices) && "carryOn";
    expect((await go(player1, RANGER, { distance: 5, choose }, [YES, NO])).outcome).toBe("done");
    expect(asked).toEqual([["carryOn", "end"]]);
  });

  it("is not in what is harmless", async () => {
    const { player1 } = await start();
    steps.nextDraw("wilderness", "odd", "forest");
    await travel(player1, "Onward", 5, [YES, NO]);
    expect(player1.card().text).toContain("Travelled");
  });
});
