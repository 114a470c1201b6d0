import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import {
  api,
  asRead,
  DISTURBED,
  facesRolled,
  finish,
  fixDice,
  houseRules,
  IN_THE_SWAMP,
  makeCamp,
  nextDraw,
  night,
  start,
  tableEntries,
  withForest,
} from "../../support/steps/index.ts";
import type { Seat } from "../../support/seat.ts";

const SWAMP = tableEntries("wakes", "swamp");

/** Plays a night whose table's die shows the first result of a kind, and gives the result that was met. */
async function meet(seat: Seat, kind: string, who = seat.character!) {
  fixDice(DISTURBED);
  nextDraw("wakes", kind);
  const choose = (choices: string[]) => (choices.includes("carryOn") ? "carryOn" : choices[0]);
  await finish(api(seat).rest(who, { way: "campsite", terrain: "swamp", dialog: false, choose }));
  return SWAMP.find(({ text }) => night(seat).text.includes(asRead(text)))!;
}

describe("a built-in result", () => {
  it("has checks to click, and plain words in the stored message", async () => {
    const table = await start(DISTURBED);
    const { text } = nextDraw("wakes", "widow-maker", "forest");
    await makeCamp(table.player1);
    expect(text).toContain("a DC 12 Dexterity saving throw or take 2d6 Bludgeoning damage");
    expect(table.world.data.ChatMessage.map(({ content }) => content).join()).toContain(text);

    const link = night(table.player2).element.querySelector<HTMLElement>("enriched-content a")!;
    expect(link.tabIndex).toBe(0);
    link.click();
    await table.settle();
    await table.player2.answer("Normal");
    expect(table.player2.game.messages.contents.at(-1)!.rolls).toHaveLength(1);
  });

  it.each(["de", "es", "fr", "pt-BR"])(
    "that was drawn in English is read in %s, there and in history",
    async (lang) => {
      const table = await start(DISTURBED);
      const { id } = nextDraw("wakes");
      await makeCamp(table.player1, IN_THE_SWAMP);
      await night(table.player1).click("Go back to sleep");
      const { name, text } = parse(readFileSync(`tables/${lang}/swamp.yaml`, "utf8"))[id];

      table.options.lang = lang;
      await table.gm.reload();
      expect(table.gm.page.text).toContain(name);
      const { history } = await finish(api(table.gm).ledger(table.gm.actor(RANGER)));
      expect(history[0].story).toContain(`${name}: ${asRead(text)}`);
    },
  );

  it("is drawn from a built-in table that is dropped on another terrain, with what it gives", async () => {
    const wakes = "Compendium.make-camp.tables.RollTable.wakeshills000000";
    const { player1 } = await start({ ...DISTURBED, settings: houseRules(withForest({ wakes })) });
    const { id, text, gives } = nextDraw(
      "wakes",
      tableEntries("wakes", "hills").find((each) => each.gives)!.id,
      "hills",
    );
    const heard: unknown[] = [];
    player1.tab.client.hooks.on("make-camp.disturbance", (_, disturbance) => void heard.push(disturbance));
    await makeCamp(player1);
    expect(heard).toMatchObject([{ text, gives, dangerous: false }]);
    expect(JSON.stringify(player1.actor(RANGER).flags)).toContain(`hills/${id}`);
  });
});

describe("no result comes twice until it has to", () => {
  it.each(["dangerous", "harmless"])("when the die keeps showing the same %s one", async (kind) => {
    const { player1 } = await start({ gm: false, players: false });
    await player1.connect();
    const met = [];
    for (let nights = 0; nights < 9; nights++) met.push(await meet(player1, kind));
    const pool = SWAMP.filter((entry) => (entry.kind === "dangerous") === (kind === "dangerous"));
    expect(new Set(met.slice(0, 8))).toEqual(new Set(pool));
    expect(pool).toContain(met[8]);
    expect(met[8]).not.toBe(met[7]);
  });

  it("for a companion who goes on alone", async () => {
    const { player1, player2 } = await start();
    const together = await meet(player1, "odd", player1.actor(PARTY));
    expect(await meet(player2, "odd", player2.actor(CLERIC))).not.toBe(together);
  });

  it("and one that the GM drew again has not been met", async () => {
    const { gm, player1 } = await start(DISTURBED);
    const discarded = nextDraw("wakes", "odd");
    await makeCamp(gm, { ...IN_THE_SWAMP, who: RANGER });
    nextDraw("wakes", "helpful");
    await night(gm).click("Draw again");
    await night(gm).click("Reveal");
    await night(gm).click("Go back to sleep");
    expect((await meet(player1, "odd")).id).toBe(discarded.id);
  });

  it("but another character can meet it, with one die", async () => {
    const { player1, player2 } = await start();
    expect(await meet(player2, "odd")).toBe(await meet(player1, "odd"));
    expect(facesRolled().filter((faces) => faces !== 20 && faces !== 100)).toEqual([24, 24]);
  });
});
