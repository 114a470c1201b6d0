// Reading and changing a character, by name.
import type { Data, Source } from "../../../sandbox/common/data.ts";
import type { Actor5e } from "../../../sandbox/dnd5e/actor.ts";
import { idOf } from "../../../sandbox/seed/documents.ts";
import type { Seat } from "../seat.ts";
import { last } from "../view.ts";
import { currentTable, finish } from "./session.ts";
import { actorIn } from "./world.ts";

/** The hit points of Wren, Player 1's ranger. */
export const WOUNDED = 9;
export const HEALED = 28;

/** The actor on each client that is online, the GM's first. */
function copiesOf(name: string): Actor5e[] {
  return currentTable().seats.flatMap((seat) => (seat.online ? [seat.actor(name)] : []));
}

const seen = (name: string) => last(copiesOf(name), "user online");

export const hitPoints = (name: string) => seen(name).system.attributes.hp.value;
export const hitDice = (name: string) => seen(name).system.attributes.hd.value;
export const gold = (name: string) => seen(name).system.currency.gp;
export const shortRests = (name: string) => seen(name).flags["make-camp"]?.shortRests ?? 0;
export const usesLeft = (name: string, item: string) => seen(name).items.get(idOf(item))?.system.uses?.value;
export const isRested = (name: string) => hitPoints(name) === seen(name).system.attributes.hp.effectiveMax;

/** What the server holds of an actor. */
export function stored(name: string): Source {
  return structuredClone(actorIn(currentTable().world.data, name));
}

function withoutStamps({ flags, _stats, ...document }: Source): Data {
  const { createdTime, modifiedTime, lastModifiedBy, ...origin } = (_stats ?? {}) as Data;
  return { ...document, _stats: origin };
}

/** An actor's whole sheet, without anyone's flags, or when and by whom it was written. */
export function sheetOf(name: string): Data {
  const { system, items, effects } = stored(name) as Source & Record<"items" | "effects", Source[]>;
  const byId = (documents: Source[]) => Object.fromEntries(documents.map((each) => [each._id, withoutStamps(each)]));
  return { system, items: byId(items), effects: byId(effects) };
}

function owned(name: string): Actor5e {
  const actor = copiesOf(name).find(({ isOwner }) => isOwner);
  if (!actor) throw new Error(`Nobody online owns ${name}.`);
  return actor;
}

/** The GM changes an actor by hand or, with the GM away, its player does. */
export async function edit(name: string, changes: Data): Promise<void> {
  await finish(owned(name).update(changes));
}

export function wound(name: string): Promise<void> {
  return edit(name, { "system.attributes.hp.value": WOUNDED });
}

export async function pickUp(name: string, item: Source): Promise<void> {
  await finish(owned(name).createEmbeddedDocuments("Item", [item]));
}

/** Gives a character a wolf's form by Wild Shape. @returns The form, which is a new actor. */
export async function wildShape(gm: Seat, name: string): Promise<Actor5e> {
  const actor = gm.actor(name);
  if (!currentTable().system) return finish(actor.transformInto({ name: "Wolf" }));
  const { fromUuid, dnd5e }: Data = gm.globals;
  const preset = { ...dnd5e.config.transformation.presets.wildshape.settings, preset: "wildshape" };
  const wolf = await fromUuid("Compendium.dnd5e.actors24.Actor.mmWolf0000000000");
  await finish(actor.transformInto(wolf, new dnd5e.dataModels.settings.TransformationSetting(preset)));
  return gm.actor(`${name} (Wolf)`);
}
