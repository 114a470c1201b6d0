// Setting up a world, in the `world` option of `start`, and moving on its map.
import type { Data, Source } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { character, type CharacterOptions, idOf } from "../../../sandbox/seed/documents.ts";
import { PARTY } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../seat.ts";
import { last } from "../view.ts";
import { finish } from "./session.ts";

export function actorIn(world: WorldData, name: string): Source {
  return last(
    world.Actor.filter((actor) => actor.name === name),
    `actor named ${name}`,
  );
}

export function give(world: WorldData, name: string, ...items: Source[]): void {
  (actorIn(world, name).items as Source[]).push(...items);
}

export function addToParty(world: WorldData, options: CharacterOptions): void {
  world.Actor.push(character(14, options));
  (actorIn(world, PARTY).system as { members: Data[] }).members.push({ actor: idOf(options.name) });
}

/** Puts a character into a combat that has begun. */
export function fightOf(name: string): (world: WorldData) => void {
  const combatants = [{ _id: idOf("fighter"), actorId: idOf(name) }];
  return ({ Combat }) => void Combat.push({ _id: idOf("fight"), round: 1, combatants, flags: {} });
}

/** A roll table that always gives its one result, if it has one. */
export function rollTable(name: string, result?: Data): Source {
  const results = result ? [{ _id: idOf("result"), type: "text", range: [1, 1], ...result }] : [];
  return { _id: idOf(name), name, formula: "1d1", results, flags: {} };
}

/** A region that covers the square from `x` to `x + 1000`, with the module's behaviour. Tokens start at 500. */
export function region(x: number, place: Data, disabled = false): Source {
  const system = { terrain: "", population: "", settlement: "", ...place };
  const behaviors = [{ _id: idOf("behaviour"), type: "make-camp.place", system, disabled }];
  return { _id: idOf(`region ${x}x`), shapes: [{ x, y: 0, width: 1000, height: 1000 }], behaviors };
}

export async function moveToken(seat: Seat, name: string, x: number): Promise<void> {
  await finish(seat.game.scenes.viewed!.tokens.get(idOf(`token ${name}`))!.update({ x }));
}
