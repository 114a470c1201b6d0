import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import { crocodiles, HEARD, meetDanger } from "../../support/steps/fights.ts";
import * as steps from "../../support/steps/index.ts";
import {
  edit,
  fixDice,
  IN_THE_SWAMP,
  makeCamp,
  night,
  NO,
  PASS,
  QUIET,
  start,
  YES,
} from "../../support/steps/index.ts";

async function copy(seat, card = night(seat), label = "Copy") {
  await card.click(label);
  return seat.game.clipboard.copied.at(-1);
}

const recap = ({ game }) => steps.finish(game.modules.get("make-camp").api.recap(game.actors.getName(RANGER)));
const namesFoe = (markdown) => /Crocodile|Danger|fight/i.test(markdown);

describe("Copy", () => {
  it("gives a night as Markdown, for anyone who sees the card, and writes nothing", async () => {
    const { player1, player2, world } = await start(QUIET);
    await makeCamp(player1, IN_THE_SWAMP);
    const writes = world.writes.length;
    expect((await copy(player2)).split("\n")).toEqual([
      "## A night outdoors",
      "Wren · Swamp · Wild",
      "- **A good place to camp** · Survival 20 (d20 15, +5) against DC 12: Swamp. Margin +8.",
      expect.stringMatching(/^- \*\*The night is dry\*\* · .*d100 100 against 50/),
      expect.stringMatching(/^- \*\*.*\*\* · .*d100 100 against 15/),
      "",
      "**Long rest**",
    ]);
    expect([world.writes.length, player2.notifications]).toEqual([writes, ["Copied, ready to paste."]]);
  });

  it("has what was met with its roll links as words, and how the night ended for each of a party", async () => {
    const { player1 } = await start({ packs: crocodiles() });
    await meetDanger(player1, HEARD);
    await night(player1).click("Go back to sleep");
    const markdown = await copy(player1);
    expect(markdown).toMatch(/Danger · 3 × Crocodile\n> .*DC \d+ [A-Z]\w+/);
    expect(markdown).toMatch(/\n\*\*Wren\*\* · Long rest\n\*\*Brannoc\*\* · \w/);
    expect(markdown).not.toMatch(/\[|<|Compendium/);
  });

  it("holds a private roll only for those who may see it", async () => {
    const { gm, player1, player2 } = await start(QUIET);
    await steps.rollAs(player1, "private");
    await makeCamp(player1, IN_THE_SWAMP);
    const copies = [await copy(gm), await copy(player1), await copy(player2)];
    expect(copies.map((markdown) => /d20 15|d100 100/.test(markdown))).toEqual([true, true, false]);
  });

  it("and the recap hold nothing of a foe that the player may not see, even for the GM", async () => {
    const { gm, player1 } = await start({ packs: crocodiles() });
    await steps.startQuest(player1, "The Sunken Bell");
    await steps.rollAs(player1, "blind");
    await meetDanger(player1);
    await night(player1).click("Go back to sleep");
    const told = [await copy(gm), await recap(gm), await copy(player1), await recap(player1)];
    expect(night(gm).text).toContain("Crocodile");
    expect(told.map(namesFoe)).toEqual([false, false, false, false]);
  });

  it("and the recap hold a draw that a GM sees first only once it is revealed", async () => {
    const { gm, player1 } = await start({ packs: crocodiles() });
    await steps.startQuest(player1, "The Sunken Bell");
    fixDice({ d20: [PASS], d100: [NO, YES] });
    steps.nextDraw("wakes", "dangerous");
    await makeCamp(gm, { ...IN_THE_SWAMP, who: RANGER });
    expect(night(gm).text).toContain("Crocodile");
    const held = await copy(gm);
    expect([namesFoe(held), namesFoe(await recap(gm))]).toEqual([false, false]);
    expect(held).toContain("Something stirs");

    await night(gm).click("Reveal");
    expect(await copy(gm)).toContain("Crocodile");
    await night(gm).click("Go back to sleep");
    expect(await recap(gm)).toContain("Crocodile");
  });

  it("leaves a draw from a private roll to the player who rolled", async () => {
    const { gm, player1 } = await start({ packs: crocodiles() });
    await steps.rollAs(player1, "private");
    await meetDanger(player1);
    expect([await copy(gm), await copy(player1)].map(namesFoe)).toEqual([false, true]);
  });

  it("is in the viewer's language", async () => {
    const { player1 } = await start({ lang: "de", d100: [1] });
    await player1.say("!heydm is it raining? likely");
    expect(await copy(player1, player1.card(), "Kopieren")).toMatch(/^## is it raining\?\n.*\n\*\*Ja\*\* · .*W100 1/);
  });

  it.each([
    ["!camp swamp", /^## What wakes you\nSwamp\n\*\*.*\n> /],
    ["!travel 30", /24 miles/],
    ["!heydm help!", /- \*\*likely\*\* · 75%/i],
  ])("is on the answer to %s", async (command, expected) => {
    const { player1 } = await start();
    await player1.say(command);
    expect(await copy(player1, player1.card())).toMatch(expected);
  });

  it("keeps a name as text", async () => {
    const { player1 } = await start(QUIET);
    await makeCamp(player1, IN_THE_SWAMP);
    await edit(RANGER, { name: "# @everyone *Wren*" });
    expect(await copy(player1)).toContain("\n\\# @\u200beveryone \\*Wren\\* · Swamp");
  });

  it("offers a night that is too long for one message in parts too", async () => {
    const { player1 } = await start(QUIET);
    await makeCamp(player1, IN_THE_SWAMP);
    await edit(RANGER, { name: "Wren ".repeat(380) });
    expect((await copy(player1)).length).toBeGreaterThan(2000);
    expect(player1.window("A night outdoors").buttons).toContain("Copy part 2 of 2");
  });
});

it("“Unreviewed” is on a GM's card, and nowhere for the player", async () => {
  const { gm, player1 } = await start({ ...QUIET, approval: "default", gm: false });
  await makeCamp(player1, IN_THE_SWAMP);
  await steps.unfold(await steps.openCamp(player1));
  expect(player1.page.text).toContain("Long rest");
  expect(player1.page.text).not.toMatch(/unreviewed/i);
  await gm.connect();
  expect(night(gm).text).toContain("Unreviewed");
});
