import { itemsOf, type Update } from "../documents";
import type { Deletion, RestLength } from "./recovery.rules";

// What dnd5e 6 deletes with a rest, which no hook is told: effects that expire, and then whatever depended on them.

/** One of an actor's documents, or a part of one of its items. */
export interface Deletable {
  type: Deletion["type"];
  item?: string | undefined;
  source: object;
}

export function deletionOf({ type, item, source }: Deletable): Deletion {
  const [id, name] = ["_id", "name"].map((key) => textAt(source, key));
  return { type, item, id: id ?? "", name: name ?? "", json: JSON.stringify(source) };
}

/** What a rest is about to take from an actor. Effects come before what depends on them. */
export function expiringWith(actor: Actor, length: RestLength): Deletion[] {
  const { expiryEvents = [] } = CONFIG.DND5E.restTypes[length];
  const enchantments = itemsOf(actor).flatMap(({ effects }) =>
    effects.filter((effect) => "isAppliedEnchantment" in effect && effect.isAppliedEnchantment === true),
  );
  const expiring = [...actor.effects, ...enchantments].filter(
    ({ _source }) => expiryEvents.includes(textAt(_source, "duration.expiry") ?? "") && !dependencyOf(_source),
  );
  return expiring.flatMap((effect) => withDependents(actor, effect)).map(deletionOf);
}

/** An effect with its dependents. Those on the actor name it by its UUID, and those inside its item by its id. */
function withDependents(actor: Actor, { id, uuid, parent, _source: source }: ActiveEffect): Deletable[] {
  const holder = itemsOf(actor).find((item) => item === parent);
  const item = holder?.id;
  const activities = (holder && foundry.utils.getProperty(holder._source, "system.activities")) ?? {};
  const ofActor: Deletable[] = [
    ...itemsOf(actor).map(({ _source }) => ({ type: "Item" as const, source: _source })),
    ...actor.effects.map(({ _source }) => ({ type: "ActiveEffect" as const, source: _source })),
  ];
  const ofItem: Deletable[] = [
    ...(holder?.effects.map(({ _source }) => ({ type: "ActiveEffect" as const, item, source: _source })) ?? []),
    ...Object.values(activities as Record<string, Update>).map((source) => ({
      type: "Activity" as const,
      item,
      source,
    })),
  ];
  return [
    { type: "ActiveEffect", item, source },
    ...ofActor.filter((each) => dependencyOf(each.source) === uuid),
    ...ofItem.filter((each) => dependencyOf(each.source) === id),
  ];
}

function dependencyOf(source: object): string | undefined {
  return textAt(source, "flags.dnd5e.dependentOn");
}

function textAt(source: object, path: string): string | undefined {
  const value = foundry.utils.getProperty(source, path);
  return typeof value === "string" ? value : undefined;
}
