import { describe, expect, it } from "vitest";
import { idOf, scene, token, user } from "../../../sandbox/seed/documents.ts";
import { CLERIC, RANGER } from "../../../sandbox/seed/world.ts";
import { crocodiles, HEARD, meetDanger, UNHEARD } from "../../support/steps/fights.ts";
import * as steps from "../../support/steps/index.ts";
import { finish, isRested, night, VERSIONS } from "../../support/steps/index.ts";

const START = "Start the fight";

const start = (options = {}) => steps.start({ packs: crocodiles(), ...options });
const withSecondGm = { world: ({ User }) => User.push(user("gm2", "Second GM", "GAMEMASTER")) };

/** How many crocodiles have been imported and placed, and who is in each combat. */
function onServer() {
  const { Actor, Scene, Combat } = steps.currentTable().world.data;
  const isFoe = ({ name }) => name.startsWith("Crocodile");
  return {
    imported: Actor.filter(isFoe).length,
    placed: Scene.flatMap(({ tokens = [] }) => tokens).filter(isFoe).length,
    combats: Combat.map(({ combatants }) => combatants.length),
  };
}
const NOTHING = { imported: 0, placed: 0, combats: [] };
const PARTY_FIGHT = { imported: 1, placed: 3, combats: [5] };

const surprised = ({ game }) => game.actors.filter(({ statuses }) => statuses.has("surprised")).map(({ name }) => name);

describe.each(VERSIONS)("a GM's fight on Foundry %i", (foundry) => {
  it("is set up in one click, with the campers surprised, and is over when its combat ends", async () => {
    const { gm, player1 } = await start({ foundry });
    await meetDanger(player1, UNHEARD);
    expect(night(player1).buttons).not.toContain(START);
    await night(gm).click(START);

    expect(onServer()).toEqual(PARTY_FIGHT);
    const combat = gm.game.combats.active;
    expect(combat.combatants.map(({ token }) => token.name)).toEqual([
      RANGER,
      CLERIC,
      ...[1, 2, 3].map((number) => `Crocodile (${number})`),
    ]);
    expect(surprised(gm)).toEqual([RANGER, CLERIC]);
    expect(night(player1).text).toContain("The fight is on");
    expect(night(gm).buttons).not.toContain(START);

    await finish(combat.startCombat());
    await finish(combat.delete());
    expect(surprised(gm)).toEqual([]);
    expect(night(player1).text).toContain("The fight is over");
    expect(night(gm).buttons).not.toContain(START);
    await night(player1).click("Go back to sleep");
    expect(isRested(RANGER)).toBe(true);
  });
});

describe("starting the fight", () => {
  it("surprises nobody whose watch heard the foes, and uses an earlier import", async () => {
    const { gm, player1 } = await start();
    await meetDanger(player1, HEARD);
    await finish(gm.globals.Actor.implementation.fetchExisting(`Compendium.dnd5e.actors24.Actor.${idOf("Crocodile")}`));
    await night(gm).click(START);
    expect([onServer(), surprised(gm)]).toEqual([PARTY_FIGHT, []]);
  });

  it("adds nothing for a second click, nor for a second GM who clicks at the same moment", async () => {
    const table = await start(withSecondGm);
    const other = await table.join("gm2");
    await meetDanger(table.player1, UNHEARD);
    for (const seat of [table.gm, table.gm, other]) night(seat).button(START).click();
    await table.settle();
    expect(onServer()).toEqual(PARTY_FIGHT);
    expect(night(other).buttons).not.toContain(START);
  });

  it("is finished by the next click after a failure, which another GM has to wait for", async () => {
    const table = await start(withSecondGm);
    const other = await table.join("gm2");
    await meetDanger(table.player1, UNHEARD);
    table.world.rejectNextWrite(({ operations }) => operations[0].type === "Combat");
    await night(table.gm).click(START);
    await night(other).click(START);
    expect(other.notifications.at(-1)).toContain("being set up in another window");
    expect(onServer()).toEqual({ ...PARTY_FIGHT, combats: [] });

    await steps.pass(steps.MINUTE);
    await night(other).click(START);
    expect(onServer()).toEqual(PARTY_FIGHT);
  });

  it.each([
    ["an overland map", ({ Scene }) => (Scene[0].grid = { type: 1, size: 100, distance: 6, units: "mi" })],
    ["a scene without the campers' tokens", ({ Scene }) => (Scene[0].tokens = [])],
  ])("on %s asks for a battle scene, places the party there, and remembers it", async (_case, change) => {
    const { gm, player1 } = await start({ world: (data) => (change(data), data.Scene.push(scene("Marsh"))) });
    await meetDanger(player1, HEARD);
    await night(gm).click(START);
    expect([gm.notifications.at(-1), onServer()]).toEqual([expect.stringContaining("Choose a battle scene"), NOTHING]);
    await night(gm).fill("Battle scene", "Marsh");
    await night(gm).click(START);
    expect([player1.game.scenes.current.name, onServer()]).toEqual(["Marsh", PARTY_FIGHT]);
    expect(new Set(gm.game.scenes.current.tokens.map(({ x, y }) => `${x} ${y}`)).size).toBe(5);

    await finish(gm.game.combats.active.delete());
    await gm.answer("Yes");
    expect(gm.game.scenes.current.tokens.map(({ name }) => name)).toEqual([RANGER, CLERIC]);
    await night(player1).click("Go back to sleep");
    await finish(gm.game.scenes.getName("The Old Road").activate());
    await meetDanger(player1, HEARD);
    await night(gm).click(START);
    expect([gm.game.scenes.current.tokens.size, onServer()]).toEqual([5, PARTY_FIGHT]);
  });

  it("places a camper without a token beside the others", async () => {
    const tokens = [token(RANGER, 2000, 2000)];
    const { gm, player1 } = await start({ world: ({ Scene }) => (Scene[0].tokens = tokens) });
    await meetDanger(player1, HEARD);
    await night(gm).click(START);
    const { x, y } = gm.game.scenes.current.tokens.getName(CLERIC);
    expect([Math.max(Math.abs(x - 2000), Math.abs(y - 2000)), onServer()]).toEqual([100, PARTY_FIGHT]);
  });

  it("on Foundry 14 puts the foes on the campers' level, where another level's walls and tokens do not count", async () => {
    const [cellar, roof] = [idOf("cellar"), idOf("roof")];
    const placeWith = async (more) => {
      const levels = [cellar, roof].map((_id, index) => ({
        _id,
        elevation: { bottom: index * 20, top: index * 20 + 20 },
      }));
      const tokens = [{ ...token(RANGER, 1000, 800), level: roof, elevation: 20 }, ...(more.tokens ?? [])];
      const tower = scene("Tower", { active: true, levels, ...more, tokens });
      const { gm, player1 } = await start({ foundry: 14, world: (data) => (data.Scene = [tower]) });
      await meetDanger(player1);
      await night(gm).click(START);
      const { x, y, level, elevation } = gm.game.scenes.current.tokens.getName("Crocodile");
      return { x, y, level, elevation };
    };
    const alone = await placeWith({});
    expect(alone).toMatchObject({ level: roof, elevation: 20 });
    const wall = { _id: idOf("wall"), c: [1400, 0, 1400, 4600] };
    const below = { ...token(CLERIC, alone.x, alone.y), level: cellar };
    expect(await placeWith({ walls: [{ ...wall, levels: [cellar] }], tokens: [below] })).toEqual(alone);
    expect((await placeWith({ walls: [{ ...wall, levels: [roof] }] })).x).toBeLessThan(1400);
  });

  it("keeps the foes on the map, out of its padding, and on the campers' side of a wall", async () => {
    const walls = [{ _id: idOf("wall"), c: [1400, 0, 1400, 4600] }];
    const marsh = scene("Marsh", { active: true, walls, tokens: [token(RANGER, 1000, 800)] });
    const { gm, player1 } = await start({ world: (data) => (data.Scene = [marsh]) });
    await meetDanger(player1);
    await night(gm).click(START);
    expect(gm.game.scenes.current.tokens.getName("Crocodile").toObject()).toMatchObject({ x: 1200, y: 1400 });
  });

  it("says that the scene has been deleted, and starts again on another", async () => {
    const { gm, player1 } = await start({
      world: ({ Scene }) => Scene.push(scene("Marsh", { tokens: [token(RANGER, 1500, 1500)] })),
    });
    await meetDanger(player1);
    await night(gm).click(START);
    await finish(gm.game.scenes.current.delete());
    await finish(gm.game.combats.contents[0].delete());
    expect(night(gm).text).toContain("The scene of this fight has been deleted");
    await finish(gm.game.scenes.getName("Marsh").update({ active: true }));
    await night(gm).click(START);
    expect(onServer()).toEqual({ imported: 1, placed: 1, combats: [2] });
  });

  it("says that a creature has gone from its compendium, or that there was none", async () => {
    const packs = crocodiles();
    const { gm, player1 } = await start({ packs });
    await meetDanger(player1);
    packs[0].documents.pop();
    await night(gm).click(START);
    expect([gm.notifications.at(-1), onServer()]).toEqual([
      expect.stringContaining("Crocodile cannot be found"),
      NOTHING,
    ]);

    await night(player1).click("Go back to sleep");
    await player1.reload();
    await meetDanger(player1);
    expect(night(gm).text).toContain("No creature was found");
    expect(night(gm).buttons).not.toContain(START);
  });

  it("works on a leg of travel", async () => {
    const { gm, player1 } = await start({ packs: undefined });
    steps.nextDraw("wilderness", "dangerous", "forest");
    await steps.travel(player1, "away", 10, [steps.YES, steps.NO]);
    await gm.card("Danger").click(START);
    expect(gm.game.combats.active.combatants.contents[0].token.name).toBe(RANGER);
  });
});
