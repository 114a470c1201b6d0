import type { Source } from "../sandbox/common/data.ts";
import type { WorldData } from "../sandbox/common/protocol.ts";
import { idOf } from "../sandbox/seed/documents.ts";
import { RANGER } from "../sandbox/seed/world.ts";
import { Campaign } from "./campaign.ts";

const NIGHTS = 40;

/** A world whose ranger has a full history, and whose chat log has only the cards that are drawn from it. */
export async function seasonedWorld(): Promise<WorldData> {
  const campaign = await Campaign.begin({ "make-camp.approval": "never" });
  for (let night = 0; night < NIGHTS; night++) await campaign.playNight();
  await campaign.lookIn();
  const { world } = campaign;
  const record = JSON.stringify(rangerIn(world).flags);
  return { ...world, ChatMessage: world.ChatMessage.filter(({ _id }) => record.includes(_id)) };
}

/** The same world with copies of the ranger in place of everyone, each with their own copy of the newest cards. */
export function crowded(world: WorldData, characters: number, cardsEach: number): WorldData {
  const cards = world.ChatMessage.slice(world.ChatMessage.length - cardsEach);
  if (cards.length !== cardsEach) throw new Error(`The ranger has only ${world.ChatMessage.length} cards.`);
  const original = JSON.stringify({ actor: rangerIn(world), cards });
  const ids = new RegExp([idOf(RANGER), ...cards.map(({ _id }) => _id)].join("|"), "g");
  const copies = Array.from({ length: characters }, (_, index) => {
    const renumbered = original.replace(ids, (id) => id.slice(0, -4) + String(index).padStart(4, "0"));
    return JSON.parse(renumbered) as { actor: Source; cards: Source[] };
  });
  return {
    ...world,
    Actor: copies.map(({ actor }, index) => ({ ...actor, name: `${RANGER} ${index}` })),
    ChatMessage: copies.flatMap(({ cards }) => cards),
  };
}

function rangerIn({ Actor }: WorldData): Source {
  return Actor.find(({ name }) => name === RANGER) as Source;
}
