import { describe, expect, it } from "vitest";
import type { Source } from "../../../sandbox/common/data.ts";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  DISTURBED,
  finish,
  houseRules,
  isRested,
  makeCamp,
  night,
  rollTable,
  start,
  withForest,
} from "../../support/steps/index.ts";

describe("a terrain's table gives way to the built-in one, with a message", () => {
  const uuid = `RollTable.${idOf("Owls")}`;
  it.each<[string, Source[], string?]>([
    ["when it is deleted", [], "is missing"],
    ["when it is empty", [rollTable("Owls")], "is empty"],
    ["when all is drawn", [rollTable("Owls", { name: "An owl", drawn: true })], "nothing left to draw"],
    ["when it has no formula", [{ ...rollTable("Owls", { name: "An owl" }), formula: "" }]],
    ["when it points at itself", [rollTable("Owls", { type: "document", name: "An owl", documentUuid: uuid })]],
    [
      "when it points at a missing creature",
      [rollTable("Owls", { type: "document", name: "An owl", documentUuid: `Actor.${idOf("gone")}` })],
    ],
  ])("%s", async (_, tables, cause = "cannot be rolled or points at") => {
    const { player1 } = await start({
      ...DISTURBED,
      settings: houseRules(withForest({ wakes: uuid })),
      world: ({ RollTable }) => void RollTable.push(...tables),
    });
    await makeCamp(player1);
    expect(player1.notifications).toContainEqual(
      expect.stringMatching(`Forest .*${cause}.* the built-in table was used`),
    );
    expect(night(player1).text).not.toMatch(/An owl|Ask the oracle what it is/);
    await night(player1).click("Go back to sleep");
    expect(isRested(RANGER)).toBe(true);
  });
});

describe("a GM's own result", () => {
  const uuid = `RollTable.${idOf("Owls")}`;
  const description = `<p>[[1d8]] owls watch @UUID[Actor.${idOf(RANGER)}]{the ranger}: [[/save ability=wis dc=11]].</p>
    <p>@UUID[Macro.${idOf("Hoot")}]{Hoot}</p><section class="secret"><p>[[/r 1d6]] are spies.</p></section>`;
  const WORDS = "7 owls watch the ranger: DC 11 Wisdom. Hoot";
  const links = (seat: Seat) => [...night(seat).element.querySelectorAll(".mc-line a")].map((link) => link.textContent);

  async function woken() {
    const table = await start({
      ...DISTURBED,
      settings: houseRules(withForest({ wakes: uuid })),
      world({ RollTable, Macro }) {
        RollTable.push(rollTable("Owls", { name: "Owls", description }));
        Macro.push({ _id: idOf("Hoot"), name: "Hoot" });
      },
    });
    table.dice.fix(8, [7, 1, 1]);
    await makeCamp(table.player1);
    return table;
  }

  it("keeps its roll links and document links, with one total for everyone and no macro", async () => {
    const { player1, player2 } = await woken();
    for (const seat of [player1, player2]) {
      expect(night(seat).text).toContain(WORDS);
      expect(night(seat).text).not.toContain("spies");
      expect(links(seat)).toEqual(["the ranger", "DC 11 Wisdom"]);
    }
  });

  it("shows as it was written once its table is gone", async () => {
    const { gm, player2 } = await woken();
    await finish(gm.game.tables.get(idOf("Owls"))!.delete());
    await player2.reload();
    expect(night(player2).text).toContain(WORDS);
    expect(links(player2)).toEqual([]);
  });

  it("never takes a link from the words in a player's flags", async () => {
    const { gm, player1 } = await woken();
    const forged = "[[/damage 9d6 fire]] @UUID[Macro.x]{Run} <a>here</a>";
    const flags = JSON.stringify(player1.actor(RANGER).flags)
      .replace(WORDS.replace(" Hoot", "\\nHoot"), forged)
      .replace(/"digest":-?\d+/, '"digest":1');
    await finish(player1.actor(RANGER).update({ flags: JSON.parse(flags) }));
    await gm.reload();
    expect(night(gm).text).toContain(forged);
    expect(links(gm)).toEqual([]);
  });
});

it("a result of a GM's own table keeps its paragraphs, on the card and in its copy", async () => {
  const owls = rollTable("Owls", { name: "An owl", description: "<p>It asks\n who.</p><p>Nobody answers.</p>" });
  const { player1 } = await start({
    ...DISTURBED,
    settings: houseRules(withForest({ wakes: `RollTable.${owls._id}` })),
    world: ({ RollTable }) => void RollTable.push(owls),
  });
  await makeCamp(player1);
  expect(night(player1).element.innerHTML).toContain("It asks who.<br>Nobody answers.");
  await night(player1).click("Copy");
  expect(player1.game.clipboard.copied[0]).toContain("> It asks who.\n> Nobody answers.");
});
