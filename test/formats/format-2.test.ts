// What version 1.1 stored, recorded by playing that release. The fixture is frozen: every later version must open it whole,
// so never edit it to pass. These tests read only what users and macros see, and no whole sentence.
import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import { api, finish, moveToken, openCamp, openHouseRules, openLedger, start, unfold } from "../support/steps/index.ts";
import { PLAYS } from "./format-2-plays.ts";
import { recorded, reopen, report } from "./format-2-world.ts";

const WORLDS = Object.keys(recorded.worlds);

/** The rolls, the numbers that they were made against, and the names in a text of version 1.1. */
function factsIn(text: string): string[] {
  const rolls = text.matchAll(/(?:Survival|Stealth|against DC|passive Perception|d100) (\d+)/g);
  const names = text.matchAll(
    /(Saltmarsh|Reedby|Greywater|Sunken Bell|Ferryman|Gamemaster|Giant \w+|Crocodile|Prowler)/g,
  );
  return [...rolls, ...names].map(([, fact]) => fact);
}

function expectFacts(text: string, old: string): void {
  for (const fact of factsIn(old)) expect(text).toMatch(new RegExp(`\\b${fact}\\b`));
}

/** A story may be told in other words. Everything else must be as it was. */
function expectAsRecorded(actual, expected): void {
  const withoutStories = JSON.parse(JSON.stringify(expected, (key, value) => (key === "story" ? undefined : value)));
  expect(actual).toMatchObject(withoutStories);
  for (const [name, { sheet, ledger }] of Object.entries<typeof expected>(expected)) {
    expect(actual[name].sheet.items, name).toEqual(sheet.items);
    ledger?.history.forEach(({ story = [] }, index) => {
      expectFacts(actual[name].ledger.history[index].story.join(" "), story.join(" "));
    });
  }
}

describe.each(WORLDS)("%s", (name) => {
  const { reported, recaps, after } = recorded.worlds[name];

  it("reads as it did", async () => {
    const { gm } = await reopen(name, { headless: true });
    // Version 1.1 left the companion at 0 miles while the party's leg was open. A party is now in one place.
    if (name === "a party's discovery without a name") reported[CLERIC].ledger.miles = reported[RANGER].ledger.miles;
    expectAsRecorded(await report(), reported);
    for (const [character, recap] of Object.entries<string>(recaps)) {
      expectFacts(await finish(api(gm).recap(gm.actor(character))), recap);
    }
  });

  for (const [what, { result, changed }] of Object.entries<typeof after>(after)) {
    const play = PLAYS[name][what];
    if (play === "no longer done") continue;
    it(what, async () => {
      const table = await reopen(name, { headless: play.headless });
      expect(await play(table)).toEqual(result);
      await table.gm.reload();
      expectAsRecorded(await report(), { ...reported, ...changed });
    });
  }
});

describe("the cards", () => {
  it.each(WORLDS.filter((name) => recorded.worlds[name].cards))("of %s are drawn from their data", async (name) => {
    const { gm } = await reopen(name);
    for (const [id, text] of Object.entries<string>(recorded.worlds[name].cards)) {
      const card = gm.page.within(`.chat-scroll [data-message-id="${id}"]`);
      await unfold(card);
      expectFacts(card.text, text);
    }
  });

  it("keep the oracle's answer, a table's result and a speed's distances", async () => {
    const { gm } = await reopen("a solo campaign");
    expect(gm.card("is the bell still there?").text).toMatch(/Yes.*42.*75/);
    expect(gm.card("The lead frog").text).toContain("Swamp");
    expect(gm.card().text).toMatch(/24 miles.*12 miles/);
  });

  it("keep a fight's initiative and hit points", async () => {
    const { gm } = await reopen("a fight on the card");
    expect(gm.card().text).toContain("Giant Rat 1 3 / 7 Giant Rat 2 7 / 7");
    expect(gm.card().text).toMatch(/Giant Rat 20.*Wren 4/);
  });

  it("keep an encounter from the players until it is revealed", async () => {
    const { gm, player1 } = await reopen("an encounter that waits for Reveal");
    await player1.connect();
    expect([gm, player1].map((seat) => seat.card().text.includes("Prowler"))).toEqual([true, false]);
  });

  it("keep the clock's button for a night that has not moved it, and only for that", async () => {
    const { gm } = await reopen("a solo campaign");
    const offers = (title: string) => gm.card(title).buttons.some((label) => label.startsWith("Advance the clock"));
    expect([offers("Free long rest"), offers("A night outdoors")]).toEqual([false, true]);
  });

  it("keep a beast's conflict, with its values", async () => {
    const { gm } = await reopen("a beast's late write");
    expect(gm.card().text).toMatch(/Ash.*\b2 → 11/);
  });
});

describe("the GM's ledger", () => {
  async function needsYou(name: string): Promise<string> {
    const { gm } = await reopen(name);
    return (await openLedger(gm, "Needs you")).text;
  }

  it("shows a late write that stayed, with its values, until it is reviewed", async () => {
    const { gm } = await reopen("a late write that stayed");
    const ledger = await openLedger(gm, "Needs you");
    expect(ledger.text).toMatch(/Wren.*Conflict.*4 → 28.*0 → 3.*103 → 3/);
    await ledger.click("Mark all as reviewed");
    expect(ledger.text).not.toContain("Conflict");
  });

  it("shows a denial that came too late", async () => {
    expect(await needsYou("a denial that came too late")).toMatch(/Wren.*Conflict.*Gamemaster/);
  });

  it.each(["a late write that was taken back", "a late write for a withdrawn night", "a gift that crossed a payment"])(
    "has no conflict for %s",
    async (name) => expect(await needsYou(name)).not.toMatch(/Wren|Conflict/),
  );

  it("lists the unreviewed night and not the reviewed one, for a GM who is still away", async () => {
    const { gm } = await reopen("an unreviewed night");
    const ledger = await openLedger(gm, "Needs you");
    expect([RANGER, CLERIC].map((name) => ledger.text.includes(name))).toEqual([true, false]);
    expect((ledger.field("I am away") as HTMLInputElement).checked).toBe(true);
  });

  it("exports a row for each correction, with the GM's name", async () => {
    const { gm } = await reopen("corrections");
    await (await openLedger(gm)).click("Export history");
    const rows = gm.downloads[0].data.split("\n").filter((row) => /Wren.*Gamemaster/.test(row));
    expect(rows).toHaveLength(4);
    expect(rows.join()).toMatch(/\b13\b.*Oakhollow|Oakhollow.*\b13\b/s);
  });
});

it("the order of the watches is kept", async () => {
  const table = await reopen("a party's night with watches");
  const { player1 } = table;
  await PLAYS["a party's night with watches"]["is played to its end"](table);
  const camp = await openCamp(player1, PARTY);
  await unfold(camp);
  expect(camp.field("Watch 4").value).toBe(player1.character.id);
});

it("what a GM marked on a scene and a region is kept", async () => {
  const { player2 } = await reopen("a marked map");
  await player2.connect();
  const camp = await openCamp(player2);
  const place = () => ["terrain", "population"].map((name) => camp.element.querySelector(`[name=${name}]`).value);
  await camp.fill("With the party", false);
  expect(place()).toEqual(["hills", "settled"]);
  await moveToken(player2, CLERIC, 2500);
  expect(place()).toEqual(["swamp", "crowded"]);
  expect(camp.text).toContain("Reedham");
});

describe.each(Object.entries<{ file: string; setting: string }>(recorded.rulesets))(
  "the ruleset %s",
  (_, { file, setting }) => {
    const { version, ...rules } = JSON.parse(file);

    it("is kept as a setting, and read as a file", async () => {
      const { gm } = await start({ headless: true, players: false, settings: { "make-camp.ruleset": setting } });
      expect(await finish(api(gm).ruleset())).toMatchObject(rules);
      expect(api(gm).rules.parseRuleset(file).ruleset).toMatchObject(rules);
    });
  },
);

it("an edited ruleset's file is imported in the editor", async () => {
  const { gm } = await start({ players: false });
  const { version, ...rules } = JSON.parse(recorded.rulesets.edited.file);
  const editor = await openHouseRules(gm);
  await editor.upload("rules.json", recorded.rulesets.edited.file);
  await editor.click("Save");
  expect(await finish(api(gm).ruleset())).toMatchObject(rules);
});
