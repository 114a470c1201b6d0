// A shared world whose GM has been away: 60 characters, and 59 nights that nobody has reviewed.
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import type { Actor5e } from "../../../sandbox/dnd5e/actor.ts";
import { character, gear } from "../../../sandbox/seed/documents.ts";
import { createTable } from "../../support/table.ts";

interface Api {
  rest(who: Actor5e, options: object): Promise<unknown>;
  startQuest(who: Actor5e, name: string): Promise<unknown>;
}

const FIRST_NAMES = ["Aldith", "Borin", "Cael", "Dagny", "Éowa", "Fenn", "Gorm", "Hesper", "Ilse", "Joren"];
const LAST_NAMES = ["Ashdown", "Blackreed", "Coldwater", "Dunmoor", "Elmsworth", "Farrow"];
const NAMES = LAST_NAMES.flatMap((last) => FIRST_NAMES.map((first) => `${first} ${last}`)).slice(0, 58);
const QUESTS = ["The Drowned Bell", "The Salt Road"];
const TERRAINS = ["hills", "hills", "hills", "swamp", "forest"];
const [NIGHTS, PLAYING] = [59, 16];

export async function backlogWorld(): Promise<WorldData> {
  const table = await createTable({
    gm: false,
    headless: true,
    world({ Actor }) {
      for (const [index, name] of NAMES.entries()) {
        const owners = [index < PLAYING ? "player1" : "player2"];
        Actor.push(character(14, { name, owners, items: [gear("Tent", "tent")] }));
      }
    },
  });
  const { player1 } = table;
  const api = player1.game.modules.get("make-camp")?.api as Api;
  const campers = NAMES.slice(0, PLAYING).map((name) => player1.actor(name));
  for (const [index, camper] of campers.entries()) await table.finish(api.startQuest(camper, QUESTS[index % 2] ?? ""));

  for (let night = 0; night < NIGHTS; night++) {
    await table.wait(3 * 3600_000);
    table.dice.fix(20, [18]);
    table.dice.fix(100, [100, night % 9 === 0 ? 1 : 100]);
    if (night % 9 === 0) table.dice.fix(24, [17]);
    const terrain = night % PLAYING < 2 ? TERRAINS[night % TERRAINS.length] : "forest";
    const choose = (choices: string[]) => choices.find((choice) => choice === "carryOn");
    await table.finish(api.rest(campers[night % PLAYING] as Actor5e, { terrain, dialog: false, choose }));
  }
  table.close();
  return { ...table.world.data, ChatMessage: [] };
}
