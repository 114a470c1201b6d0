// What version 1.0 stored. The fixture is frozen: every later version must open it whole, so never edit it to pass.
import { describe, expect, it } from "vitest";
import { idOf } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import { HEALED, hitPoints, night, NO, openCamp, PASS, start, VERSIONS, YES } from "../support/steps/index.ts";
import stored from "./format-1.json";

const REGION = {
  _id: idOf("Reedham"),
  name: "Reedham",
  shapes: [{ type: "rectangle", x: 2000, y: 0, width: 1000, height: 1000 }],
  behaviors: [{ _id: idOf("place"), type: "make-camp.place", disabled: false, system: stored.region }],
};

async function reopen(foundry: 13 | 14) {
  const table = await start({
    foundry,
    settings: { "make-camp.ruleset": stored.ruleset },
    world(data) {
      for (const actor of data.Actor) {
        if (actor.name in stored.actors) actor.flags = { "make-camp": structuredClone(stored.actors[actor.name]) };
      }
      data.ChatMessage.push(...structuredClone(stored.messages));
      Object.assign(data.Scene[0], { flags: { "make-camp": stored.scene }, regions: [REGION] });
    },
  });
  return { table, ...table, api: table.gm.game.modules.get("make-camp").api };
}

describe.each(VERSIONS)("format 1 on Foundry %i", (foundry) => {
  it("keeps a character's standing and history", async () => {
    const { table, gm, api } = await reopen(foundry);
    const { history, ...standing } = await table.finish(api.ledger(gm.actor("Wren")));
    expect(standing).toMatchObject({
      shortRests: 1,
      quest: "The Sunken Bell",
      settlement: "Reedham",
      miles: 0,
      settlements: ["Saltmarsh", "Reedham"],
    });
    expect(history.map(({ way, outcome, paid }) => [way, outcome, paid])).toEqual([
      ["sheet", "short", 0],
      ["campsite", "long", 0],
      ["inn", "long", 100],
      ["travel", "done", 0],
      ["quest", "denied", 0],
      ["free", "long", 0],
      ["sheet", "short", 0],
    ]);
    const companion = await table.finish(api.ledger(gm.actor("Brannoc")));
    expect(companion.history).toMatchObject([{ way: "companion", outcome: "long", approver: "Gamemaster" }]);
  });

  it("draws every card from its data", async () => {
    const { player2 } = await reopen(foundry);
    const cards = player2.cards.map(({ text }) => text).join("\n");
    expect(cards).toMatch(/Survival 20 .* DC 12.*Sheltered in a tent.*Danger.* × .*Brannoc Long rest .*Clock advanced/);
    expect(cards).toContain("is the bell still there? The oracle Yes d100 42 against 75");
    expect(cards).toContain("What wakes you Swamp The lead frog");
    expect(cards).toContain("24 miles a day");
    expect(cards).toContain("Waiting for Wren");
  });

  it("plays a night in progress to its end", async () => {
    const { table, player1 } = await reopen(foundry);
    table.dice.fix(20, [PASS]);
    table.dice.fix(100, [NO, YES]);
    await night(player1).click("Rest anyway");
    await night(player1).click("Build a bivouac");
    await player1.answer("Normal");
    expect(night(player1).text).toContain("DC 17: Mountain 14, bivouac +3");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("keeps the ruleset, as a setting and as a file", async () => {
    const { table, api } = await reopen(foundry);
    expect(await table.finish(api.ruleset())).toMatchObject(JSON.parse(stored.ruleset));
    expect(api.rules.parseRuleset(stored.ruleset).ruleset).toMatchObject(JSON.parse(stored.ruleset));
  });

  it("keeps what a GM marked on a scene and a region", async () => {
    const { table, player2 } = await reopen(foundry);
    const camp = await openCamp(player2);
    const place = () => ["terrain", "population"].map((name) => camp.element.querySelector(`[name=${name}]`).value);
    expect(place()).toEqual(["hills", "settled"]);
    const token = player2.game.scenes.current.tokens.find(({ actorId }) => actorId === idOf("Brannoc"));
    await table.finish(token.update({ x: 2500 }));
    expect(place()).toEqual(["swamp", "crowded"]);
    expect(camp.text).toContain("Reedham, 1 gp");
  });
});
