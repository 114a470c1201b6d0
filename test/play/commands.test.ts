import { describe, expect, it } from "vitest";
import { facesRolled, makeCamp, nextDraw, QUIET, rollAs, sitDown, VERSIONS } from "./steps.ts";

describe.each(VERSIONS)("on Foundry %i", (foundry) => {
  describe.each([
    ["camp", "wakes"],
    ["table wilderness", "wilderness"],
  ] as const)("!%s", (command, from) => {
    it("draws for the terrain typed, with ! or /, in any case", async () => {
      const table = await sitDown({ foundry });
      const lines = {
        swamp: `!${command} swamp`,
        iceSteppe: `/${command} Ice Steppe`,
        hills: `!${command.toUpperCase()}  hills.`,
      };
      for (const [terrain, line] of Object.entries(lines)) {
        const { text } = nextDraw(table, from, "odd", terrain);
        await table.player1.say(line);
        expect(table.player2.card().text).toContain(text);
      }
    });

    it("defaults to the character's last terrain", async () => {
      const table = await sitDown({ foundry, ...QUIET });
      await makeCamp(table.player1, "desert");
      const { text } = nextDraw(table, from, "helpful", "desert");
      await table.player1.say(`!${command}`);
      expect(table.player1.card().text).toContain(text);
    });

    it("refuses an unknown terrain by name, and rolls nothing", async () => {
      const table = await sitDown({ foundry });
      await table.player1.say(`!${command} <u>moon</u>`);
      expect(table.player1.notifications).toEqual([expect.stringContaining("<u>moon</u>")]);
      expect([...facesRolled(table), ...table.world.writes]).toEqual([]);
    });

    it("respects a blind roll", async () => {
      const table = await sitDown({ foundry });
      const { text } = nextDraw(table, from);
      await rollAs(table, "blind");
      await table.player1.say(`!${command} swamp`);
      expect(table.seats.map((seat) => seat.page.text.includes(text))).toEqual([true, false, false]);
    });

    it("works for a GM with no character", async () => {
      const table = await sitDown({ foundry });
      const { text } = nextDraw(table, from, "dangerous");
      await table.gm.say(`!${command} swamp`);
      expect(table.gm.card().text).toContain(text);
    });
  });

  it('"!table wilderness encounter" works as the house rules write it', async () => {
    const { player1 } = await sitDown({ foundry });
    await player1.say("!table wilderness encounter.");
    expect(player1.card().text).toContain("Wilderness encounter");
  });

  it("/travel opens Travel, or asks a GM for a character", async () => {
    const { gm, player1 } = await sitDown({ foundry });
    await player1.say("/travel");
    expect(player1.windows).toContain("Travel: Wren");
    await gm.say("!travel");
    expect(gm.notifications).toEqual([expect.stringContaining("character")]);
  });

  it("!travel with a speed gives just its distances", async () => {
    const table = await sitDown({ foundry });
    await table.player1.say("!travel 35 ft");
    expect(table.player1.card().text).toMatch(/28 miles a day.*14 miles/);
    expect(table.player1.windows).not.toContain("Travel: Wren");
    expect(facesRolled(table)).toEqual([]);
  });

  it("!travel refuses what is no speed", async () => {
    const { player1 } = await sitDown({ foundry });
    for (const words of ["fast", "-30"]) await player1.say(`!travel ${words}`);
    expect(player1.notifications).toEqual(Array(2).fill(expect.stringContaining("not a speed")));
    expect(player1.cards).toEqual([]);
  });

  it("other chat passes untouched", async () => {
    const { player1, player2 } = await sitDown({ foundry });
    for (const line of ["!table loot", "!campfire song", "!traveller", "Shall I type !camp now?", "camp"]) {
      await player1.say(line);
      expect(player2.card().text.endsWith(line), line).toBe(true);
    }
    expect(player1.notifications).toEqual([]);
  });

  it("other modules' commands reach them", async () => {
    const { player1 } = await sitDown({ foundry });
    const heard: string[] = [];
    player1.globals.Hooks.on("chatMessage", (_log: unknown, line: string) => heard.push(line) < 0);
    for (const line of ["/campaign", "/table loot", "/camp swamp"]) await player1.say(line);
    expect(heard).toEqual([expect.stringContaining("/campaign"), expect.stringContaining("/table loot")]);
  });
});
