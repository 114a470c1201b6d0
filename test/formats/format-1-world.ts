// A world as version 1.0 left it on Foundry 13 with dnd5e 5.3. Each character is named for the state that it was left in.
import type { Generation } from "../../sandbox/common/data.ts";
import { mergeObject } from "../../sandbox/common/objects.ts";
import { character } from "../../sandbox/seed/documents.ts";
import type { Seat } from "../support/seat.ts";
import type { TableOptions } from "../support/table.ts";
import type { View } from "../support/view.ts";
import recorded from "./format-1-complete.json";

export { recorded };

export const CHARACTERS = Object.keys(recorded.ledgers);

export function recordedActor(name: string) {
  return recorded.actors.find((actor) => actor.name === name);
}

/** The options of a table that holds these characters, with their groups and messages. */
export function worldOf(names: string[], foundry: Generation): TableOptions {
  const ids = names.map((name) => recordedActor(name)._id);
  const belongs = ({ _id, system }) => ids.includes(_id) || system.members?.every(({ actor }) => ids.includes(actor));
  const concerns = ({ flags, system }) =>
    ids.includes(flags?.["make-camp"]?.character) ||
    system?.targets?.some(({ actor }) => ids.includes(actor.split(".").at(-1)));
  const { "core.time": time, ...settings } = recorded.settings;
  return {
    foundry,
    settings,
    world(data) {
      const { actors, messages } = structuredClone(recorded);
      data.Actor.push(...actors.filter(belongs).map((actor) => migrated(actor, foundry)));
      // What a card shows must come from the record, so the stored text is taken away.
      data.ChatMessage.push(...messages.filter(concerns).map((message) => ({ ...message, content: "" })));
      data.Setting.find(({ _id }) => _id === "core.time").value = JSON.stringify(time);
    },
  };
}

/** dnd5e moves a sheet's bonuses and speeds when it is upgraded, and leaves all that a rest changes as it is. */
function migrated(actor, foundry: Generation) {
  if (actor.type !== "character") return actor;
  const { system } = character(foundry, { name: actor.name, owners: [], wisdom: 16, trainedInSurvival: true });
  const { attributes, spells, currency } = actor.system;
  const kept = { attributes: { hp: attributes.hp, exhaustion: attributes.exhaustion }, spells, currency };
  return { ...actor, system: mergeObject(system, foundry === 13 ? actor.system : kept) };
}

export function cardWithId(seat: Seat, id: string): View {
  return seat.cards.find(({ element }) => element.dataset.messageId === id);
}

/** The last card that 1.0 posted for a character. */
export function cardOf(seat: Seat, name: string): View {
  const { _id } = recordedActor(name);
  return cardWithId(seat, recorded.messages.findLast(({ flags }) => flags?.["make-camp"]?.character === _id)._id);
}
