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
  it("is set up in one click, with the campers surprised, and asks to carry on when it ends", async () => {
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
    expect(night(player1).text).toMatch(/The fight is over Ready to carry on\?/);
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
    ["no scene", ({ Scene }) => Scene.pop(), "A fight needs a scene"],
    ["no token", ({ Scene }) => (Scene[0].tokens = []), "No token of Wren is on The Old Road"],
  ])("with %s says what it needs, and the night goes on", async (_case, world, needed) => {
    const { gm, player1 } = await start({ world });
    await meetDanger(player1);
    expect(night(gm).text).toContain(needed);
    await night(gm).click(START);
    expect([gm.notifications.at(-1), onServer()]).toEqual([expect.stringContaining(needed), NOTHING]);
    await night(gm).click("Go back to sleep");
    expect(night(gm).text).not.toContain(needed);
  });

  it("names a camper without a token, until one is placed", async () => {
    const { gm, player1 } = await start({ world: ({ Scene }) => Scene[0].tokens.pop() });
    await meetDanger(player1, HEARD);
    expect(night(gm).text).toContain("no token on The Old Road: Brannoc");
    await finish(gm.game.scenes.current.createEmbeddedDocuments("Token", [token(CLERIC, 600, 500)]));
    expect(night(gm).text).not.toContain("no token");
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
