import type { Data } from "../../sandbox/common/data.ts";
import { inBackground } from "../../sandbox/core/database.ts";
import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import { BEAST, FULL, type SeatName, type Who } from "./cast.ts";
import type { Simulation } from "./simulation.ts";
import type { Fact } from "./witness.ts";

// The game between rests, which the module must never overwrite.

export interface Play {
  damage?: number;
  /** Gained or spent, in gold pieces. */
  gold?: number;
  /** Spends a spell slot and one use of each feature. */
  spends?: boolean;
}

const AS_PLAY = { simulation: "play" };

/** Also true of the write in which dnd5e brings a wild shape's wounds back to the character. */
export function isPlay({ operations: [first] }: Fact): boolean {
  const { simulation, dnd5e, isRest } = first?.options ?? {};
  return simulation === AS_PLAY.simulation || (!isRest && (dnd5e as Data | undefined)?.concentrationCheck === false);
}

/**
 * A user edits the sheet as the server has it, and the edit lands at once. Two edits that cross overwrite each other
 * with no module at all, so those are left out.
 */
export async function playOn(simulation: Simulation, seat: SeatName, who: Who, play: Play): Promise<void> {
  const { held, seats } = simulation;
  if (!seats[seat].online || held.up.has(seat) || held.down.has(seat)) return;
  const { connection } = seats[seat];
  for (const edit of play.spends ? [editActor, editItems] : [editActor]) {
    while (connection.stepDown() || connection.stepUp()) await simulation.step();
    const character = simulation.owned(seat, who);
    if (!character || connection.missed.length > 0) return;
    inBackground(edit(simulation.module(seat).formOf(character) as unknown as Actor5e, play));
    connection.stepUp();
  }
  await simulation.step();
}

export async function woundBeast(simulation: Simulation, seat: SeatName, damage: number): Promise<void> {
  const { held, seats } = simulation;
  if (!seats[seat].online || held.up.has(seat) || held.down.has(seat)) return;
  const { connection } = seats[seat];
  while (connection.stepDown() || connection.stepUp()) await simulation.step();
  const beast = seats[seat].actor(BEAST);
  if (!beast.isOwner || connection.missed.length > 0) return;
  const hitPoints = Math.max(1, beast.system.attributes.hp.value - damage);
  inBackground(beast.update({ "system.attributes.hp.value": hitPoints }, { ...AS_PLAY }));
  connection.stepUp();
  await simulation.step();
}

function editActor(actor: Actor5e, { damage = 0, gold = 0, spends }: Play): Promise<unknown> {
  const { attributes, currency, spells } = actor.system;
  const changes = {
    "system.attributes.hp.value": Math.max(0, attributes.hp.value - damage),
    "system.currency.gp": Math.max(0, currency.gp + gold),
    "system.spells.spell1.value": Math.max(0, (spells.spell1?.value ?? 0) - (spends ? 1 : 0)),
  };
  return actor.update(changes, { ...AS_PLAY });
}

function editItems(actor: Actor5e): Promise<unknown> {
  const used = actor.items
    .filter(({ type }) => type === "feat")
    .map(({ id, system }) => ({ _id: id, "system.uses.spent": Math.min(FULL.uses, (system.uses?.spent ?? 0) + 1) }));
  return actor.updateEmbeddedDocuments("Item", used, { ...AS_PLAY });
}
