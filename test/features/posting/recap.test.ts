import { describe, expect, it } from "vitest";
import { USER_ROLES } from "../../../sandbox/common/permissions.ts";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { CLERIC, RANGER } from "../../../sandbox/seed/world.ts";
import { crocodiles, HEARD, meetDanger } from "../../support/steps/fights.ts";
import * as steps from "../../support/steps/index.ts";
import { finish, fixDice, IN_THE_SWAMP, night, NO, openCamp, QUIET, YES } from "../../support/steps/index.ts";

const QUEST = "The Sunken Bell";
const SAVE = "Save as a journal entry";

const start = (options = {}) => steps.start({ packs: crocodiles(), ...options });
const apiOf = (seat) => seat.game.modules.get("make-camp").api;
const recap = (seat, name = seat.character.name) => finish(apiOf(seat).recap(seat.actor(name)));

async function quietNight(seat) {
  fixDice(QUIET);
  await finish(apiOf(seat).rest(seat.character, { ...IN_THE_SWAMP, dialog: false }));
}

describe("a recap", () => {
  it("tells a quest day by day, the same from the API, from Camp and from the card that ends it", async () => {
    const { player1, player2 } = await start();
    expect([await recap(player1), (await openCamp(player1)).buttons.includes("Recap")]).toEqual(["", false]);
    await quietNight(player1);
    await steps.startQuest(player1, QUEST);
    await steps.travel(player1, "away", 10);
    await meetDanger(player1);
    await night(player1).click("Go back to sleep");
    await steps.travel(player1, "away", 5, [NO, YES]);
    await player1.card().fill("What is it called?", "Reedby");
    await player1.card().click("Arrive");
    await finish(apiOf(player1).rest(player1.character, { way: "inn", dialog: false }));
    await steps.chooseInCamp(player1, "End quest");
    await quietNight(player1);

    const markdown = await recap(player1);
    expect(markdown.split("\n")).toEqual([
      `## ${QUEST}`,
      "Wren · 3 days · 15 miles · Reached Reedby · 2 nights · Paid 2 gp",
      "### Day 1",
      "The quest began.",
      expect.stringMatching(/^Travelled 10 miles/),
      "Made camp in the swamp. The night was dry.",
      expect.stringMatching(/^\*\*Woken in the night: \w.*\*\* · “.*” Avoided a fight with 1 × Crocodile\.$/),
      "Took a long rest.",
      "",
      "### Day 2",
      expect.stringMatching(/^Travelled 5 miles.* Discovered Reedby\.$/),
      "Stayed at the inn in Reedby for 2 gp. Took a long rest.",
      "",
      "### Day 3",
      "The quest ended.",
    ]);
    for (const opener of [await openCamp(player1), player1.card("Quest ended")]) {
      await opener.click("Recap");
      await player1.window(`Recap: ${QUEST}`).click("Copy");
    }
    expect(player1.game.clipboard.copied).toEqual([markdown, markdown]);
    expect(player2.card("Quest ended").buttons).not.toContain("Recap");
    await expect(recap(player2, RANGER)).rejects.toThrow(RANGER);
  });

  it("is of the current quest, while the last one's card keeps its own", async () => {
    const { player1 } = await start();
    await steps.startQuest(player1, QUEST);
    await steps.chooseInCamp(player1, "End quest");
    await steps.startQuest(player1, "Another");
    expect(await recap(player1)).toMatch(/^## Another\n/);
    await player1.card("Quest ended").click("Recap");
    expect(player1.windows).toContain(`Recap: ${QUEST}`);
  });

  it("has what the party did for a companion, before they catch up and after", async () => {
    const { player1, player2 } = await start();
    await player2.disconnect();
    await finish(apiOf(player1).startQuest([player1.character, player1.actor(CLERIC)], QUEST));
    await meetDanger(player1, HEARD);
    await night(player1).click("Go back to sleep");
    await player2.connect();
    const before = await recap(player2);
    expect(before).toMatch(/Brannoc · 1 day · 1 night\n[^]*in the swamp[^]*3 × Crocodile.*\nTook a long rest/);
    await night(player2).click("Take the long rest");
    expect(await recap(player2)).toBe(before);
  });

  it("leaves out a night that was undone", async () => {
    const { gm, player1 } = await start();
    await steps.startQuest(player1, QUEST);
    await quietNight(player1);
    await night(gm).click("Undo");
    await gm.answer("Yes");
    expect(await recap(player1)).toMatch(/\nWren · 1 day\n### Day 1\nThe quest began\.$/);
  });

  it("of a long quest has every day, in parts that each begin with one", async () => {
    const { player1 } = await start({ gm: false, players: false });
    await player1.connect();
    await steps.startQuest(player1, QUEST);
    for (let day = 0; day < 33; day++) await quietNight(player1);
    await steps.chooseInCamp(player1, "Recap");
    for (const part of [1, 2]) await player1.window("Recap").click(`Copy part ${part} of 2`);
    const [first, second] = player1.game.clipboard.copied;
    expect([first.length <= 2000, second.startsWith("### Day")]).toEqual([true, true]);
    expect(`${first}\n\n${second}`).toBe(await recap(player1));
    expect((first + second).match(/### Day/g)).toHaveLength(33);
  }, 60_000);

  it("is saved as a journal entry by those who may, in which a name stays text", async () => {
    const name = "<i>[[1d6]] @UUID[Macro.x] https://a.example";
    const trusted = ({ User }) => (User.find(({ _id }) => _id === idOf("player1")).role = USER_ROLES.TRUSTED);
    const { player1, player2, world } = await start({ world: trusted });
    for (const seat of [player1, player2]) {
      await steps.startQuest(seat, name);
      await steps.edit(seat.character.name, { name: `${seat.character.name} ${name}` });
      await steps.chooseInCamp(seat, "Recap");
    }
    expect(player2.window("Recap").buttons).not.toContain(SAVE);
    player1.window("Recap").button(SAVE).click();
    await player1.window("Recap").click(SAVE);

    expect(world.data.JournalEntry).toMatchObject([{ name, ownership: { default: 0, [idOf("player1")]: 3 } }]);
    const page = player1.page.within(".journal-entry-pages");
    expect(page.text.replaceAll("\u2060", "")).toBe(`Wren ${name} · 1 day Day 1 The quest began.`);
    expect(page.element.querySelector("a, i, enriched-content")).toBeNull();
  });
});
