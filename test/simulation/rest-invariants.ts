import assert from "node:assert/strict";
import type { Source } from "../../sandbox/common/data.ts";
import { getProperty } from "../../sandbox/common/objects.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { findNight } from "../../src/rules/nights.ts";
import { worth } from "../../src/rules/purse.ts";
import { CHARACTER_IDS, overlaps, rulesSeenBy, type Chronicle, type Rest } from "./chronicle.ts";
import { actorIn, numberAt, settingIn, type Fact } from "./witness.ts";

// A night gives one rest, whole, for one payment, and moves the clock once.

const LEASE_MS = 5000;
const NIGHT_SECONDS = 8 * 3600;
const EXHAUSTION = "system.attributes.exhaustion";

function purseIn(data: WorldData, id: string): number {
  return worth(getProperty(actorIn(data, id) ?? {}, "system.currency") ?? {});
}

function itemsIn(data: WorldData, id: string): Source[] {
  return (actorIn(data, id)?.items ?? []) as Source[];
}

function spentOf(item: Source | undefined): number {
  return numberAt(item, "system.hd.spent") || numberAt(item, "system.uses.spent") || 0;
}

function isUndo({ events }: Fact): boolean {
  return events.some((event) => event.type === "undo");
}

/** Each pair of rests that dnd5e completed for one character in one night. */
export function repeatedRests({ rests }: Chronicle): [first: Rest, second: Rest][] {
  const completed = rests.filter(({ kind }) => kind !== "hitDie");
  return completed.flatMap((second, index) => {
    const first = completed.slice(0, index).findLast(({ stay }) => stay === second.stay);
    return first ? [[first, second] as [Rest, Rest]] : [];
  });
}

/**
 * dnd5e's write cannot be called back. So it may land twice, but only if it was held up for a whole lease or came from
 * the sheet, and only as the same values again.
 */
export function oneRestANight(chronicle: Chronicle, completed: string[]): void {
  const claims = chronicle.facts.flatMap(({ events }) => events.filter((event) => event.type === "claim"));
  const claimedAt = (rest: Rest): number => claims.find(({ claim }) => claim.id === rest.claim)?.claim.at ?? NaN;
  for (const [first, second] of repeatedRests(chronicle)) {
    const { night } = second.stay;
    assert(overlaps(first.recorded, second.recorded), `one rest a night: ${night} was given again`);
    const apart = Math.abs(claimedAt(first) - claimedAt(second));
    assert(!(apart < LEASE_MS), `one rest a night: two tabs ran ${night} within one lease`);

    const { actor, fact } = second;
    const sheetIn = (data: WorldData): string =>
      `${purseIn(data, actor)} cp, ${numberAt(actorIn(data, actor), EXHAUSTION)}`;
    const alike = rulesSeenBy(first.fact).innPrice === rulesSeenBy(fact).innPrice && first.actor === actor;
    // Another night or an undo may have changed the sheet before or between the two.
    const undisturbed =
      sheetIn(first.fact.view) === sheetIn(fact.view) && sheetIn(first.fact.after) === sheetIn(fact.before);
    // dnd5e counts exhaustion from when a sheet's dialog opened, so the first of two such rests may change nothing.
    const firstWasIdle = !first.claim && sheetIn(first.fact.before) === sheetIn(first.fact.after);
    if (!alike || !undisturbed || firstWasIdle) continue;
    assert.equal(sheetIn(fact.after), sheetIn(fact.before), `one payment: ${night} cost or counted twice`);
  }

  for (const key of new Set(completed)) {
    const given = chronicle.rests.filter(({ kind, stay }) => kind !== "hitDie" && chronicle.stays.get(key) === stay);
    const heard = completed.filter((other) => other === key).length;
    assert(heard <= given.length + chronicle.unrecorded.length, `one rest a night: ${key} was announced too often`);
  }
}

/** Coins move only in an inn's rest, by the price, and back again when a GM undoes it. */
export function onePayment({ facts, rests }: Chronicle): void {
  for (const fact of facts) {
    const rest = rests.find((each) => each.fact === fact);
    const { way, override } = rest?.stay.request ?? {};
    for (const id of CHARACTER_IDS.filter((id) => actorIn(fact.after, id))) {
      const had = purseIn(fact.view, id);
      const left = purseIn(fact.after, id);
      const price = way === "inn" && rest?.actor === id ? 100 * rulesSeenBy(fact).innPrice : 0;
      if (price > 0 && !(override && had < price)) {
        assert.equal(had - left, price, `one payment: ${id} did not pay the price in write ${fact.index}`);
      } else if (left !== purseIn(fact.before, id)) {
        assert(fact.byGM && isUndo(fact), `one payment: write ${fact.index} changed the purse of ${id}`);
      }
    }
  }
}

/** @param abandoned Nights whose user chose "Leave it unfinished". */
export function everyRestIsWhole(chronicle: Chronicle, abandoned: Set<string>): void {
  for (const { kind, character, actor, fact, recorded, stay } of chronicle.rests) {
    const ledger = chronicle.ledger(recorded.after, character);
    const twin = chronicle
      .restsOf(character)
      .some((other) => other.recorded.index < recorded.index && overlaps(other.recorded, recorded));
    assert(
      twin || (ledger && findNight(ledger, stay.night)?.rest),
      `no rest is lost: ${stay.night} is not in the ledger`,
    );
    // Someone chose to leave it unfinished, or to leave the long rest that took its place.
    const onwards = chronicle
      .restsOf(character)
      .filter((other) => other.kind === "long" && other.fact.index >= fact.index);
    if (kind !== "long" || onwards.some((other) => abandoned.has(other.stay.night))) continue;
    // A write that lands a second time owes nothing that the first did not.
    if (repeatedRests(chronicle).some(([, second]) => second.fact === fact)) continue;

    const later = chronicle.facts.slice(fact.index);
    if (!actorIn(later.at(-1)?.after ?? fact.after, character)) continue;
    for (const item of itemsIn(fact.view, actor).filter((item) => spentOf(item) > 0)) {
      // What has been spent further since is left as it is.
      const recovered = later.some(({ after }) => {
        const now = itemsIn(after, actor).find(({ _id }) => _id === item._id);
        return spentOf(now) !== spentOf(item);
      });
      assert(recovered, `no rest is lost: ${stay.night} never gave back ${String(item.name)}`);
    }
  }
}

/** Finishing a rest that was cut off must not refill what the rest refilled, and the player has used since. */
export function nothingRecoveredTwice({ facts }: Chronicle): void {
  const refills = new Map<string, Fact>();
  for (const fact of facts) {
    for (const { type, action, parents, data, options } of fact.operations) {
      const owner = parents[0]?.id ?? "";
      for (const { _id } of type === "Item" && action === "update" ? data : []) {
        const [seen, stored] = [fact.view, fact.after].map((world) =>
          itemsIn(world, owner).find((item) => item._id === _id),
        );
        const night = getProperty(stored ?? {}, "flags.make-camp.rest");
        // A refill leaves nothing spent. Two hit dice that cross can lower the count too, but never that far.
        if (!night || spentOf(stored) > 0 || spentOf(seen) === 0) continue;
        const key = `${owner}/${_id}/${String(night)}`;
        const first = refills.get(key) ?? fact;
        assert(options.isRest || overlaps(first, fact), `recovered once: ${key} was refilled again`);
        refills.set(key, first);
      }
    }
  }
}

/** Every move of the clock is to a time that a GM stored for a night, and a night has one such time. */
export function clockMovesOnce(chronicle: Chronicle): void {
  const timeIn = (data: WorldData): number => Number(settingIn(data, "core.time"));
  const targets = new Map<string, number>();
  for (const fact of chronicle.facts) {
    const ledger =
      fact.events.some(({ type }) => type === "clock") && chronicle.ledger(fact.after, fact.character ?? "");
    for (const { id, clock } of ledger ? ledger.nights : []) {
      if (clock && !targets.has(id)) targets.set(id, clock.target);
    }
    if (!fact.operations.some(({ data }) => data[0]?._id === "core.time")) continue;
    const time = timeIn(fact.after);
    const step = time - timeIn(fact.view);
    assert(fact.byGM && step > 0 && step <= NIGHT_SECONDS, `the clock: write ${fact.index} moved it by ${step}`);
    assert([...targets.values()].includes(time), `the clock: write ${fact.index} moved it for a night a second time`);
  }
}
