import { describe, expect, it } from "vitest";
import {
  container,
  goodberrySpell,
  magicalBerries,
  rations,
  rollTable,
  trance,
  user,
  waterskin,
} from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import { needsImitation } from "../support/installed.ts";
import { bareTable, listenTo } from "./bare-table.ts";

const packed = ({ Actor }) =>
  Actor[0].items.push(...container("Backpack", "backpack", [rations(3), ...waterskin(2024)]));

describe("items", () => {
  it("lie flat in the actor's list, however deep they are packed", async () => {
    const { items } = (await bareTable({ world: packed })).player1.character;
    expect(items.getName("Backpack").system.contents.map(({ name }) => name)).toEqual(["Rations", "Waterskin"]);
    expect(items.getName("Water (Pint)").container.container.name).toBe("Backpack");
  });

  it("have the shapes of dnd5e's own, and come back with no rest", async () => {
    const built = [...waterskin(2014), magicalBerries(), goodberrySpell(), trance()];
    const table = await bareTable({ world: ({ Actor }) => Actor[0].items.push(...built) });
    const { character } = table.player1;
    await table.finish(character.items.getName("Waterskin").update({ "system.uses.spent": 3 }));
    await table.finish(character.longRest({ dialog: false }));
    const shapes = built
      .map(({ _id }) => character.items.get(_id))
      .map(({ identifier, system }) => [identifier, system.uses?.value ?? 0]);
    expect(shapes).toEqual([
      ["waterskin", 1],
      ["magical-berries", 1],
      ["goodberry", 0],
      ["trance", 0],
    ]);
  });

  it("are created by their actor's owner, keep their first name's identifier, and never stack", async () => {
    needsImitation("its strictness");
    const table = await bareTable();
    const add = (seat, data) => table.finish(seat.actor(RANGER).createEmbeddedDocuments("Item", [data]));
    const data = { name: "Wild Figs", type: "consumable" };
    const [[figs]] = [await add(table.player1, data), await add(table.player1, data)];
    await table.finish(figs.update({ name: "Feigen", "system.quantity": 2 }));
    expect([figs.identifier, figs.actor.items.size]).toEqual(["wild-figs", 6]);
    await expect(add(table.player2, data)).rejects.toThrow("may not");
    await expect(add(table.player1, { name: "Figs" })).rejects.toThrow("a name and a type");
  });

  it("go by another name while unidentified", async () => {
    const table = await bareTable({ world: packed });
    const food = table.player1.character.items.getName("Rations");
    await table.finish(food.update({ system: { identified: false, unidentified: { name: "Parcel" } } }));
    expect([food.name, food._source.name]).toEqual(["Parcel", "Rations"]);
  });

  it("have a sheet that saves a control which a hook has added", async () => {
    const table = await bareTable({ world: packed, headless: false });
    const { player1 } = table;
    const heard = listenTo(player1, ["renderContainerSheet"]);
    player1.globals.Hooks.on("renderItemSheet5e", (_sheet, element) => {
      element.querySelector('[data-tab="details"]').innerHTML = '<label>Smell <input name="flags.world.smell"></label>';
    });
    const backpack = player1.character.items.getName("Backpack");
    await table.finish(backpack.sheet.render({ force: true }));
    expect(heard).toHaveLength(1);
    await player1.window("Backpack").fill("Smell", "damp");
    expect(backpack.getFlag("world", "smell")).toBe("damp");
  });
});

it("draws a table's results by their ranges, with their weights and flags", async () => {
  const results = [
    { text: "Rain", weight: 3 },
    { text: "Figs", flags: { world: { food: 2 } } },
  ];
  const table = await bareTable({ world: ({ RollTable }) => RollTable.push(rollTable("Finds", results)) });
  table.dice.fix(4, [3, 4]);
  const draw = async () => (await table.gm.game.tables.getName("Finds").roll()).results[0];
  expect([(await draw()).weight, (await draw()).getFlag("world", "food")]).toEqual([3, 2]);
});

it("lets a trusted player create a journal entry, which they own, and no other player", async () => {
  const table = await bareTable({
    headless: false,
    world: ({ User }) => User.push(user("scribe", "Scribe", "TRUSTED")),
  });
  const scribe = await table.join("scribe");
  const data = { name: "Recap", pages: [{ name: "Day 1", text: { content: "<p>We walked.</p>" } }] };
  const create = ({ globals }) => table.finish(globals.JournalEntry.implementation.create(data));
  expect([scribe, table.player1].map(({ game, globals }) => globals.JournalEntry.canUserCreate(game.user))).toEqual([
    true,
    false,
  ]);
  await expect(create(table.player1)).rejects.toThrow("may not");
  const entry = await create(scribe);
  expect([entry.isOwner, table.player1.game.journal.get(entry.id).isOwner]).toEqual([true, false]);
  await table.finish(entry.sheet.render({ force: true }));
  expect(scribe.window("Recap").text).toContain("We walked.");
});

it("shows a user's flags to everyone, and lets only them or a GM write them", async () => {
  const table = await bareTable();
  const { gm, player1 } = table;
  await table.finish(player1.game.user.setFlag("world", "away", true));
  expect(gm.game.users.get(player1.userId).getFlag("world", "away")).toBe(true);
  await expect(table.finish(player1.game.users.get(gm.userId).setFlag("world", "away", true))).rejects.toThrow(
    "may not",
  );
});

it("keeps what one user copies apart from another's", async () => {
  const { gm, player1 } = await bareTable();
  await player1.game.clipboard.copyPlainText("**Day 1**");
  expect([player1.game.clipboard.copied, gm.game.clipboard.copied]).toEqual([["**Day 1**"], []]);
});
