import { describe, expect, it } from "vitest";
import { DEFAULT_RULESET } from "../../src/rules/index.ts";
import { facesRolled, makeCamp, nextDraw, QUIET, rollAs, start, VERSIONS } from "../support/steps/index.ts";

const TERRAINS = "Forest, Hills, Coastal, Desert, Grassland, Subterranean, Swamp, Mountain, Ice Steppe.";

describe("a typed command", () => {
  describe.each([
    ["camp", "wakes"],
    ["table wilderness", "wilderness"],
  ] as const)("!%s", (command, from) => {
    it.each(VERSIONS)("draws for the terrain typed, with ! or /, in any case, on Foundry %i", async (foundry) => {
      const table = await start({ foundry });
      const lines = {
        swamp: `!${command} swamp`,
        iceSteppe: `/${command} Ice Steppe`,
        hills: `!${command.toUpperCase()}  hills.`,
      };
      for (const [terrain, line] of Object.entries(lines)) {
        const { text } = nextDraw(from, "odd", terrain);
        await table.player1.say(line);
        expect(table.player2.card().text).toContain(text);
      }
    });

    it("defaults to the character's last terrain", async () => {
      const table = await start(QUIET);
      await makeCamp(table.player1, { terrain: "desert" });
      const { text } = nextDraw(from, "helpful", "desert");
      await table.player1.say(`!${command}`);
      expect(table.player1.card().text).toContain(text);
    });

    it("refuses an unknown terrain by name, and rolls nothing", async () => {
      const table = await start();
      await table.player1.say(`!${command} <u>moon</u>`);
      expect(table.player1.notifications).toEqual([expect.stringContaining("<u>moon</u>")]);
      expect([...facesRolled(), ...table.world.writes]).toEqual([]);
    });

    it("takes a terrain in the singular or the plural", async () => {
      const table = await start();
      for (const [typed, terrain] of Object.entries({
        mountains: "mountain",
        hill: "hills",
        "ice-steppes": "iceSteppe",
      })) {
        const { text } = nextDraw(from, "odd", terrain);
        await table.player1.say(`!${command} ${typed}`);
        expect(table.player2.card().text).toContain(text);
      }
    });

    it("lists the terrains for a near miss or for help, and rolls nothing", async () => {
      const table = await start();
      for (const typed of ["forrest", "coast", "in the swamp", "moon", "help", "?"])
        await table.player1.say(`!${command} ${typed}`);
      const starts = ["“Forest”?", "“Coastal”?", "“Swamp”?", "“moon”.", ".", "."];
      expect(table.player1.notifications).toEqual(
        starts.map((start) => expect.stringContaining(`${start} Choose from: ${TERRAINS}`)),
      );
      expect([...facesRolled(), ...table.world.writes]).toEqual([]);
    });

    it("uses the viewed scene's terrain for a GM with no token, and asks for one where there is none", async () => {
      const unmarked = await start();
      await unmarked.gm.say(`!${command}`);
      expect(unmarked.gm.notifications).toEqual([expect.stringContaining(TERRAINS)]);
      const table = await start({
        world: ({ Scene }) => void (Scene[0]!.flags = { "make-camp": { terrain: "desert" } }),
      });
      const { text } = nextDraw(from, "odd", "desert");
      await table.gm.say(`!${command}`);
      expect(table.gm.card().text).toContain(text);
    });

    it("goes by the names that the GM gave, and asks which of two with one name is meant", async () => {
      const [forest, hills, coastal, desert] = DEFAULT_RULESET.terrains;
      const terrains = [
        { ...forest, name: "Woods" },
        { ...hills, name: "Forest" },
        { ...coastal, name: "Dunes" },
        { ...desert, name: "Dunes" },
      ];
      const table = await start({
        settings: { "make-camp.ruleset": JSON.stringify({ ...DEFAULT_RULESET, terrains }) },
      });
      const { text } = nextDraw(from, "odd", "hills");
      await table.player1.say(`!${command} forest`);
      await table.player1.say(`!${command} dunes`);
      expect(table.player1.card().text).toContain(text);
      expect(table.player1.notifications).toEqual([expect.stringContaining("Choose from: coastal, desert.")]);
    });

    it.each(VERSIONS)("respects a blind roll on Foundry %i", async (foundry) => {
      const table = await start({ foundry });
      const { text } = nextDraw(from);
      await rollAs(table.player1, "blind");
      await table.player1.say(`!${command} swamp`);
      expect(table.seats.map((seat) => seat.page.text.includes(text))).toEqual([true, false, false]);
    });

    it("works for a GM with no character", async () => {
      const table = await start();
      const { text } = nextDraw(from, "dangerous");
      await table.gm.say(`!${command} swamp`);
      expect(table.gm.card().text).toContain(text);
    });
  });

  it('"!table wilderness encounter" works as the house rules write it', async () => {
    const { player1 } = await start();
    await player1.say("!table wilderness encounter.");
    expect(player1.card().text).toContain("Wilderness encounter");
  });

  it("/travel opens Travel, or asks a GM for a character", async () => {
    const { gm, player1 } = await start();
    await player1.say("/travel");
    expect(player1.windows).toContain("Travel: The Wayfarers");
    await gm.say("!travel");
    expect(gm.notifications).toEqual([expect.stringContaining("character")]);
  });

  it("!travel with a speed gives just its distances", async () => {
    const table = await start();
    await table.player1.say("!travel 35 ft");
    expect(table.player1.card().text).toMatch(/28 miles a day.*14 miles/);
    expect(table.player1.windows).not.toContain("Travel: The Wayfarers");
    expect(facesRolled()).toEqual([]);
  });

  it.each([
    [false, ["30", "30ft", "30 Feet.", "30’", "30 Fuß", "9 m"], "24 miles a day"],
    [true, ["9 m", "9m", "9 mètres", "9", "30", "30 pés"], "40 kilometers a day"],
    [true, ["10,5 m", "10.5 Meter", "35 ft"], "46.67 kilometers a day"],
  ])("!travel takes feet and metres (metric world: %s): %j", async (metric, speeds, day) => {
    const { player1 } = await start({ settings: { "dnd5e.metricLengthUnits": metric } });
    for (const speed of speeds) await player1.say(`!travel ${speed}`);
    expect(player1.cards.map(({ text }) => text)).toEqual(speeds.map(() => expect.stringContaining(day)));
  });

  it("!travel names both units for a distance, or for a number that could be in either", async () => {
    const { player1 } = await start({ settings: { "dnd5e.metricLengthUnits": true } });
    const typed = ["15", "9 km", "12 miles", "1,000", "0"];
    for (const words of typed) await player1.say(`!travel ${words}`);
    expect(player1.notifications).toEqual(typed.map(() => expect.stringContaining("feet (ft) or metres (m)")));
    expect(player1.cards).toEqual([]);
  });

  it("!travel refuses what is no speed", async () => {
    const { player1 } = await start();
    for (const words of ["fast", "-30"]) await player1.say(`!travel ${words}`);
    expect(player1.notifications).toEqual(Array(2).fill(expect.stringContaining("not a speed")));
    expect(player1.cards).toEqual([]);
  });

  it.each(VERSIONS)("other chat passes untouched, on Foundry %i", async (foundry) => {
    const { player1, player2 } = await start({ foundry });
    for (const line of ["!table loot", "!campfire song", "!traveller", "Shall I type !camp now?", "camp"]) {
      await player1.say(line);
      expect(player2.card().text.endsWith(line), line).toBe(true);
    }
    expect(player1.notifications).toEqual([]);
  });

  it.each(VERSIONS)("other modules' commands reach them, on Foundry %i", async (foundry) => {
    const { player1 } = await start({ foundry });
    const heard: string[] = [];
    player1.globals.Hooks.on("chatMessage", (_log: unknown, line: string) => heard.push(line) < 0);
    for (const line of ["/campaign", "/table loot", "/camp swamp"]) await player1.say(line);
    expect(heard).toEqual([expect.stringContaining("/campaign"), expect.stringContaining("/table loot")]);
  });
});
