import { isCharacter, type Character, type Update } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { expectPresent } from "./probe";

export const WOUNDED = 1;
export const HEALED = 30;
export const CLASS_ID = "mcCheckClass0000";
export const FEATURE_ID = "mcCheckFeature00";

/** Each user's own, so that a check cut short by a reload is cleared up when they are back. */
function scratchId(): string {
  return `mcCheck${game.user.id.slice(0, 9)}`;
}

/** A wounded third-level character, trained in Survival, with a spent feature and some gold. */
export async function createScratch(gold: number): Promise<Character> {
  const name = t("SelfCheck.Scratch");
  const uses = { max: "1", spent: 1, recovery: [{ period: "sr", type: "recoverAll" }] };
  const source: Pick<Actor.CreateData, "name" | "type"> & Update = {
    _id: scratchId(),
    name,
    type: "character",
    system: {
      abilities: { wis: { value: 14 } },
      skills: { sur: { value: 1 } },
      attributes: { hp: { value: WOUNDED, max: HEALED }, movement: { walk: "30" } },
      currency: { gp: gold },
    },
    items: [
      { _id: CLASS_ID, name, type: "class", system: { levels: 3, hd: { denomination: "d8", spent: 0 } } },
      { _id: FEATURE_ID, name, type: "feat", system: { uses } },
    ],
  };
  const actor = await Actor.implementation.create(source, { keepId: true });
  return expectPresent("Actor.create", isCharacter(actor) && actor.id === scratchId() ? actor : undefined);
}

export function hasScratch(): boolean {
  return game.actors.has(scratchId());
}

/** Removes the scratch character, with all that it has said in the chat. */
export async function removeScratch(): Promise<void> {
  const said = game.messages.filter(({ speaker }) => speaker.actor === scratchId());
  try {
    await Promise.all(said.map((message) => message.delete()));
  } finally {
    await game.actors.get(scratchId())?.delete();
  }
}
