import { describe, expect, it } from "vitest";
import { facesRolled, rollAs, start, storedText, VERSIONS } from "../../support/steps/index.ts";

const LADDER = Object.entries({
  "impossible+": 0,
  impossible: 5,
  "no way": 15,
  "very unlikely": 25,
  unlikely: 35,
  average: 50,
  "somewhat likely": 65,
  likely: 75,
  "very likely": 85,
  "near sure thing": 90,
  "sure thing": 95,
});

describe("!heydm", () => {
  it.each(VERSIONS)(
    "posts one card with the question, the likelihood, the d100 and the answer, on Foundry %i",
    async (foundry) => {
      const { player1, player2 } = await start({ foundry, d100: [35, 36] });
      await player1.say("!heydm is it precipitating? unlikely");
      expect(player2.card().text).toMatch(/is it precipitating\?.*35 against 35, unlikely: yes/);
      await player1.say("!heydm do I still get to long rest? unlikely");
      expect(player2.card().text).toMatch(/do I still get to long rest\?.*36 against 35, unlikely: no/);
      expect(player2.cards).toHaveLength(2);
    },
  );

  it("knows every likelihood of the house rules, word for word", async () => {
    const { player1 } = await start();
    for (const [likelihood, chance] of LADDER) {
      await player1.say(`!heydm am i interrupted? ${likelihood}`);
      expect(player1.card().text).toContain(`against ${chance}, ${likelihood}:`);
    }
  });

  it.each(VERSIONS)("reads what people really type, on Foundry %i", async (foundry) => {
    const { player1 } = await start({ foundry });
    const typed = {
      "/heydm is it locked? likely": "likely",
      "!HeyDM Is It Locked? VERY LIKELY": "very likely",
      "  !heydm   is it locked ?   no   way  ": "no way",
      "!heydm is it locked? unlikely.": "unlikely",
      "!heydm is it locked?unlikely": "unlikely",
      "!heydm is it locked? impossible+.": "impossible+",
      "!heydm is it locked? 50/50": "average",
      "!heydm is it locked? a sure thing": "sure thing",
      "!heydm is it locked?": "average",
      "!heydm is it locked": "average",
      "!heydm is a storm likely?": "average",
      "!heydm help me, is it locked? likely": "likely",
    };
    for (const [line, likelihood] of Object.entries(typed)) {
      await player1.say(line);
      expect(player1.card().text, line).toContain(`, ${likelihood}:`);
    }
    expect(player1.cards).toHaveLength(Object.keys(typed).length);
  });

  it("takes a closing likelihood without a question mark, and shows how it was read", async () => {
    const { player1 } = await start();
    await player1.say("!heydm is it locked very unlikely");
    expect(player1.card().text).toContain("against 25");
    expect(player1.card().text).toContain("so “very unlikely” was read as the likelihood");
  });

  it("names the closest likelihood to unknown words, and rolls nothing", async () => {
    const table = await start();
    await table.player1.say("!heydm is it locked? very likley");
    expect(table.player1.notifications).toEqual([expect.stringMatching(/very likley.*very likely/)]);
    expect([...facesRolled(), ...table.world.writes]).toEqual([]);
  });

  it("lists the likelihoods when it cannot tell which was meant, and rolls nothing", async () => {
    const table = await start();
    const lines = ["is it precipitating not likely", "is it locked? possible", "is it locked, unlikely?"];
    for (const line of lines) await table.player1.say(`!heydm ${line}`);
    const choices = LADDER.map(([likelihood]) => likelihood).join(", ");
    expect(table.player1.notifications).toEqual(lines.map(() => expect.stringContaining(choices)));
    expect([...facesRolled(), ...table.world.writes]).toEqual([]);
  });

  it("takes a likelihood before the question", async () => {
    const { player1 } = await start();
    await player1.say("!heydm unlikely is it precipitating?");
    expect(player1.card().text).toContain("against 35, unlikely");
  });

  it("whispers help however it is asked for, but answers a question about help", async () => {
    const table = await start();
    const pleas = [
      "help me",
      "Help, please!",
      "I need help",
      "can you help me?",
      "--help",
      "-h",
      "?",
      "hlep",
      "how does this work?",
      "commands",
      "help with the oracle",
    ];
    for (const plea of pleas) await table.player1.say(`!heydm ${plea}`);
    expect(table.player1.cards).toHaveLength(pleas.length);
    expect([...facesRolled(), ...table.player2.cards]).toEqual([]);
    for (const line of ["will the guard help me?", "does it work?", "can I help? likely"])
      await table.player1.say(`!heydm ${line}`);
    expect(table.player2.cards).toHaveLength(3);
  });

  it.each(VERSIONS)("answers a question of 500 characters, and refuses one of 501, on Foundry %i", async (foundry) => {
    const { player1 } = await start({ foundry });
    await player1.say(`!heydm ${"a&".repeat(249)}a? likely`);
    await player1.say(`!heydm ${"a".repeat(500)}? likely`);
    expect(player1.cards).toHaveLength(1);
    expect(player1.notifications).toEqual([expect.stringContaining("500")]);
  });

  it.each(VERSIONS)("keeps the question as text, on Foundry %i", async (foundry) => {
    const table = await start({ foundry });
    const question = 'is <u>3 < 4</u> &amp; [[1d6]] "Bob\'s"?';
    await table.player1.say(`!heydm ${question} likely`);
    expect(table.player2.card().text).toContain(question);
    expect(storedText(table.player2.card())).not.toMatch(/<u>|\[\[/);
  });

  it("whispers the likelihoods and the commands on help!", async () => {
    const { gm, player1, player2 } = await start();
    await player1.say("!heydm help!");
    const { text } = player1.card();
    for (const [likelihood, chance] of LADDER) expect(text).toContain(`${likelihood} ${chance}%`);
    for (const command of ["!heydm", "!camp", "!table wilderness", "!travel"]) expect(text).toContain(command);
    expect([...gm.cards, ...player2.cards]).toEqual([]);
  });

  describe.each(VERSIONS)("on Foundry %i", (foundry) => {
    it.each([
      ["private", [true, true, false]],
      ["blind", [true, false, false]],
      ["self", [false, true, false]],
    ] as const)("respects %s rolls", async (visibility, seenByGmAskerAndOther) => {
      const table = await start({ foundry, d100: [77] });
      await rollAs(table.player1, visibility);
      await table.player1.say("!heydm is it locked? likely");
      expect(table.seats.map((seat) => /\b77\b/.test(seat.card().text))).toEqual(seenByGmAskerAndOther);
    });
  });

  it("knows the likelihoods in the user's language, and in English still", async () => {
    const fr = { "MAKECAMP.Likelihood.veryLikely": "très probable" };
    const { player1 } = await start({ lang: "fr", translations: { fr } });
    for (const words of ["Très probable", "very likely"]) {
      await player1.say(`!heydm est-ce fermé ? ${words}`);
      expect(player1.card().text).toContain("against 85, très probable");
    }
    expect(player1.cards).toHaveLength(2);
  });
});
