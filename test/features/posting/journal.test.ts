import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import { crocodiles, HEARD } from "../../support/steps/fights.ts";
import * as steps from "../../support/steps/index.ts";

const { api, FAIL, finish, fixDice, nextDraw, night, NO, PASS, YES } = steps;

const QUEST = "The Sunken Bell";
const recap = (seat, options = {}) => finish(api(seat).recap(seat.character, options));
const note = (seat, text) => finish(api(seat).note(seat.character, text));

async function onQuest() {
  const table = await steps.start();
  await steps.startQuest(table.player1, QUEST);
  return table;
}

it("a party's five days read as an account", async () => {
  const { gm, player1, player2 } = await steps.start({ packs: crocodiles() });
  const party = player1.actor(PARTY);
  const travel = (terrain: string, distance: number, d100 = [NO, NO]) => {
    fixDice({ d100 });
    return finish(api(player1).travel(party, { terrain, distance, choose: (choices) => choices[0] }));
  };
  const camp = (terrain: string, d20: number[], d100: number[]) => {
    fixDice({ d20, d100 });
    return steps.makeCamp(player1, { who: PARTY, terrain });
  };
  await finish(api(player1).startQuest(party, QUEST));
  await note(player1, "The ferryman says the bell still rings at low tide.\nBrannoc does not believe him.");
  await travel("forest", 10);
  await travel("hills", 8);
  await camp("hills", [PASS], [NO, NO]);

  const met = nextDraw("wilderness");
  await travel("swamp", 12, [YES, NO]);
  await finish(api(player1).rest(party, { way: "short", dialog: false }));
  await finish(api(player2).catchUp(player2.character, { dialog: false }));
  await camp("swamp", [PASS], [YES, NO]);

  fixDice({ d100: [20] });
  await player1.say("!heydm Is the causeway guarded? likely");
  for (const isUndone of [true, false]) {
    nextDraw("wakes", "dangerous");
    await camp("swamp", [PASS, HEARD], [NO, YES]);
    await night(gm).click("Start the fight");
    const combat = gm.game.combats.active;
    await finish(combat.startCombat());
    for (const foe of combat.combatants.contents.slice(2)) await finish(foe.update({ defeated: true }));
    await finish(combat.delete());
    await gm.answer("Yes");
    await night(player1).click("Go back to sleep");
    if (!isUndone) break;
    await night(gm).click("Undo");
    await gm.answer("Yes");
  }
  await note(player1, "We found the bell, and it is far too heavy to carry.");

  await camp("mountain", [FAIL], [NO, NO, NO]);
  await night(player1).click("Rest anyway");
  await player1.answer("Rest");
  await night(player2).click("Take the short rest");
  await player2.answer("Rest");
  fixDice({ d100: [NO, YES] });
  const leg = api(player1).travel(party, { terrain: "coastal", distance: 9 });
  await steps.currentTable().settle();
  await player1.card().fill("What is it called?", "Reedby");
  await player1.card().click("Arrive");
  await finish(leg);
  await finish(api(player1).endQuest(party));

  const told = await recap(player1);
  expect(told.split("\n")).toEqual([
    `## ${QUEST}`,
    "Wren · 5 days · 39 miles · Reached Reedby · 4 nights · 1 fight",
    "### Day 1",
    "Wren and Brannoc began the quest.",
    "> The ferryman says the bell still rings at low tide.",
    "> Brannoc does not believe him.",
    "",
    "Travelled 18 miles in the forest and in the hills.",
    "Made camp in the hills. The night was dry and quiet. Took a long rest.",
    "",
    "### Day 2",
    "Travelled 12 miles in the swamp.",
    expect.stringContaining(`**On the way: ${met.name}** · “${met.text.slice(0, 20)}`),
    "Took a short rest.",
    "Made camp in the swamp. Rain set in. Sheltered in a tent. Nothing disturbed the camp. Took a long rest.",
    "",
    "### Day 3",
    "Asked the oracle: “Is the causeway guarded?” The answer was yes.",
    "Made camp in the swamp. The night was dry.",
    expect.stringMatching(
      /^\*\*Woken in the night: .*” Wren raised the alarm in time\. Defeated 3 × Crocodile\. Earned 300 XP\.$/,
    ),
    "Took a long rest.",
    "",
    "### Day 4",
    "> We found the bell, and it is far too heavy to carry.",
    "",
    "Found no good campsite in the mountains, but stayed anyway. The night was dry and quiet. Got only a short rest.",
    "",
    "### Day 5",
    "Travelled 9 miles on the coast. Discovered Reedby.",
    "The quest ended.",
  ]);
  const events = (text: string) => text.split("\n").filter((line) => !/^$|^>|^Asked| · /.test(line));
  expect(events(await recap(player2))).toEqual(events(told));
  expect(await recap(player1, { rolls: true })).toMatch(
    /in a tent\..*\n- Survival 20 .*against DC 12.*\n- .*d100 1 against 50/,
  );
}, 30_000);

it("a failed bivouac, the move that follows and the one that holds are all told", async () => {
  const { player1 } = await onQuest();
  fixDice({ d20: [PASS, FAIL, PASS, PASS], d100: [YES, NO, NO] });
  await steps.makeCamp(player1, steps.IN_THE_SWAMP);
  for (const button of ["Build a bivouac", "Travel on", "Build a bivouac"]) await steps.rollFor(player1, button);
  expect(await recap(player1)).toMatch(
    /Found a campsite in the swamp\. Rain set in\. Tried to build a bivouac, but failed\. Moved on \d miles?\. Made camp in the swamp\. Built a bivouac for shelter\./,
  );
});

it("a night in a GM's own underground terrain says nothing of the weather", async () => {
  const caves = { id: "caves", name: "Caves", dc: 10, precipitation: "impossiblePlus", habitat: "underdark" };
  const { player1 } = await steps.start({ ...steps.QUIET, settings: steps.houseRules({ terrains: [caves] }) });
  await steps.startQuest(player1, QUEST);
  await steps.makeCamp(player1);
  expect(await recap(player1)).toMatch(/\nMade camp in Caves\. Nothing disturbed the camp\. Took a long rest\.$/);
});

it("a night that is left for a short rest says that it was given up", async () => {
  const { player1 } = await steps.start({ d20: [FAIL], d100: [NO] });
  await steps.makeCamp(player1, steps.IN_THE_SWAMP);
  await steps.chooseInCamp(player1, "Short rest");
  for (const button of ["Yes", "Rest"]) await player1.answer(button);
  expect(night(player1).text).toContain("Gave up this night");
});

describe("a note", () => {
  it("is added on a card for that card's day, and edited and removed in the recap", async () => {
    const { gm, player1 } = await onQuest();
    fixDice(steps.QUIET);
    await steps.makeCamp(player1, steps.IN_THE_SWAMP);
    expect(night(gm).buttons).not.toContain("Add a note");
    await night(player1).click("Add a note");
    await player1.window("Note").fill("Note", "Wet <b>boots</b>, @everyone");
    await player1.window("Note").click("Save");
    expect(await recap(player1)).toMatch(/### Day 1\n[^#]*long rest\.\n> Wet \\<\u200bb\\>boots.*@\u200beveryone$/);

    await steps.chooseInCamp(player1, "Recap");
    const window = player1.window("Recap");
    expect(window.text).toContain("Wet <b>boots</b>");
    await window.click("Edit");
    expect(player1.window("Note").field("Note").value).toBe("Wet <b>boots</b>, @everyone");
    await player1.window("Note").fill("Note", "Dry boots");
    await player1.window("Note").click("Save");
    await window.click("Add a note");
    await player1.window("Note").fill("Note", "A new day");
    await player1.window("Note").click("Save");
    expect(window.text).toMatch(/long rest\. Dry boots.*Day 2 A new day/);
    await window.click("Remove");
    await player1.answer("Yes");
    expect(await recap(player1)).toMatch(/\n> Dry boots$/);
  });

  it("is added in Camp for today, and keeps its text when that is too long", async () => {
    const { player1 } = await onQuest();
    await steps.chooseInCamp(player1, "Add a note");
    for (const text of ["a".repeat(2001), "Off we go"]) {
      await player1.window("Note").fill("Note", text);
      await player1.window("Note").click("Save");
    }
    expect(await recap(player1)).toMatch(/The quest began\.\n> Off we go$/);
  });

  it("has up to 2,000 characters, and needs a quest and a character of one's own", async () => {
    const { player1, player2 } = await onQuest();
    expect(await note(player1, "🔥".repeat(2000))).toEqual({ outcome: "done" });
    const refused = [
      await note(player1, "a".repeat(2001)),
      await note(player1, " \n"),
      await note(player2, "No quest"),
      await finish(api(player2).note(player2.actor(RANGER), "Not mine")),
    ];
    expect(refused.map(({ outcome }) => outcome)).toEqual(Array(4).fill("refused"));
    expect(refused[0].reason).toBe("A note can have at most 2,000 characters, and this one has 2,001.");
  });

  it("lasts as long as its quest's history", async () => {
    const { player1 } = await onQuest();
    const isStored = () => JSON.stringify(steps.stored(RANGER).flags).includes("First words");
    await note(player1, "First words");
    for (const isKept of [true, false]) {
      await steps.chooseInCamp(player1, "End quest");
      await steps.startQuest(player1, "Another");
      await note(player1, "Later words");
      expect([isStored(), (await recap(player1)).match(/words/g).length]).toEqual([isKept, 1]);
    }
  });
});

it("a question to the oracle goes in with its answer, unless it was rolled in private", async () => {
  const { player1, player2 } = await onQuest();
  fixDice({ d100: [80, 1, 1] });
  await player1.say('!heydm "Is the *bridge* guarded?" likely');
  await player2.say("!heydm Is there a quest?");
  await steps.rollAs(player1, "private");
  await player1.say("!heydm Is Brannoc lying?");
  const asked = "The quest began.\nAsked the oracle: “Is the \\*bridge\\* guarded?” The answer was no.";
  expect(await recap(player1)).toBe(`## ${QUEST}\nWren · 1 day\n### Day 1\n${asked}`);
  expect(JSON.stringify([RANGER, CLERIC].map((name) => steps.stored(name).flags))).not.toMatch(/lying|a quest/);

  await steps.chooseInCamp(player1, "Recap");
  await player1.window("Recap").fill("With rolls", true);
  await player1.window("Recap").click("Copy");
  expect(player1.game.clipboard.copied).toEqual([await recap(player1, { rolls: true })]);
  expect(player1.game.clipboard.copied[0]).toContain(`${asked}\n- d100 80 against 75, likely: no.`);
});
