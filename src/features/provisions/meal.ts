import { lastStep, type Episode } from "../../engine/episode/episode.rules";
import { look } from "../../engine/episode/seen";
import { daysOf } from "../../engine/episode/time.rules";
import { rulebook } from "../../engine/installed";
import type { RestEffect, Resting } from "../../engine/seams";
import { addToRestWrite, amountsUpdate } from "../../platform/belongings";
import { setStatuses } from "../../platform/conditions";
import type { Character, Group, RestResult } from "../../platform/dnd5e";
import { charactersIn, findGroup } from "../../platform/groups";
import { t } from "../../platform/i18n";
import { notify } from "../../platform/notices";
import { restRecoveryServes, satedInRestRecovery, spendSatiety } from "../../platform/rest-recovery";
import { suffer } from "./going-without";
import { goesWithout, serve, type Served } from "./meal.rules";
import { fareAt, packOf, prepareSkins, type Fare } from "./pack";
import type { Meal } from "./provisions.rules";
import { amountsFor, filled, without, type Portions, type Stock } from "./stock.rules";
import { claim, granted, settleStores, storesOf } from "./stores";
import type { RestRef } from "./stores.rules";

/** A claim is lost only to another that landed first, so a few tries see a whole party through. */
const MOST_TRIES = 8;

/** A companion's share has no steps of its own to say what was foraged. */
function asPlayed(episode: Episode): Episode {
  return look(episode.request.leader, episode.id)?.episode ?? episode;
}

/** The id comes from a player's flags, so it counts only for a member. */
function groupOf(character: Character, id: string | undefined): Group | undefined {
  const group = findGroup(id);
  return group && charactersIn(group).includes(character) ? group : undefined;
}

/** The other actors to eat from. A wild shape's gear stays on the original. */
function holdersFor({ character, actor }: Resting, group: Group | undefined): Actor[] {
  return [...(actor.isPolymorphed ? [character] : []), ...(group?.isOwner ? [group] : [])];
}

function ownPack({ actor }: Resting): Stock[] {
  return actor.isPolymorphed ? [] : packOf(actor);
}

function refOf({ character, episode }: Resting): RestRef {
  return { character: character.id, episode: episode.id };
}

function partOf(taken: Portions, stocks: readonly Stock[]): Portions {
  return Object.fromEntries(Object.entries(taken).filter(([id]) => stocks.some(({ item }) => item.id === id)));
}

/** An item that was dragged from one actor to another can keep its id, so each holder's are served apart. */
function serveInTurn(fare: Fare, packs: Stock[][]): Omit<Served, "taken"> & { taken: Portions[] } {
  const keyed = packs.map((pack, index) =>
    pack.map((stock) => ({ ...stock, item: { ...stock.item, id: `${index}/${stock.item.id}` } })),
  );
  const { taken, ...courses } = serve(fare, keyed.flat());
  const unkeyed = (pack: Stock[]): Portions =>
    Object.fromEntries(
      Object.entries(partOf(taken, pack)).map(([id, portions]) => [id.replace(/^\d+\//, ""), portions]),
    );
  return { ...courses, taken: keyed.map(unkeyed) };
}

async function claimShortfall(resting: Resting, fare: Fare, holders: Actor[]): Promise<void> {
  const rest = refOf(resting);
  for (const holder of holders) await settleStores(holder);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const [, ...wanted] = serveInTurn(fare, [ownPack(resting), ...holders.map((each) => storesOf(each, rest))]).taken;
    for (const [index, holder] of holders.entries()) await claim(holder, rest, wanted[index] ?? {});
    const isMet = (holder: Actor, index: number): boolean =>
      granted(holder, rest).every(({ item, left }) => left >= (wanted[index]?.[item.id] ?? 0));
    if (holders.every(isMet)) return;
  }
}

function eat(resting: Resting, fare: Fare, group: Group | undefined, result: RestResult): Meal {
  const pack = ownPack(resting);
  const stores = holdersFor(resting, group).map((holder) => granted(holder, refOf(resting)));
  const { taken, ...courses } = serveInTurn(fare, [pack, ...stores]);
  const [own = {}, ...others] = taken;
  const eaten = without(pack, own);
  const changed = (fare.refills ? filled(eaten) : eaten).filter(({ left }, index) => left !== pack[index]?.left);
  addToRestWrite(
    resting.actor,
    result,
    changed.map((stock) => amountsUpdate(stock.item, amountsFor(stock))),
  );

  const drawn = Object.fromEntries(others.flatMap((portions) => Object.entries(portions)));
  const outOfReach = group && !group.isOwner && goesWithout(courses) ? storesOf(group) : [];
  const isBarred = Object.keys(serveInTurn(fare, [pack, outOfReach]).taken[1] ?? {}).length > 0;
  if (isBarred) notify("warn", t("Provisions.Barred", { name: resting.character.name }));
  return {
    eater: resting.character.id,
    ...courses,
    ...suffer(resting, courses, result),
    refilled: fare.refills || undefined,
    group: group?.id,
    drawn: Object.keys(drawn).length > 0 ? drawn : undefined,
    barred: isBarred || undefined,
  };
}

function fareFor({ character, actor, episode, length }: Resting): Fare | undefined {
  const days = daysOf(rulebook(), episode);
  const fare = restRecoveryServes(length) ? undefined : fareAt(asPlayed(episode), character, days);
  for (const supply of satedInRestRecovery(actor)) {
    if (fare?.free[supply] !== undefined) fare.free[supply] += 1;
  }
  return fare;
}

/** Each day that passes in a rest, the character eats and drinks before they recover. */
export const meal: RestEffect = {
  async prepare(resting) {
    const fare = fareFor(resting);
    if (!fare) return undefined;
    const { character, actor, episode } = resting;
    const group = groupOf(character, asPlayed(episode).request.group);
    if (fare.refills && !actor.isPolymorphed) await prepareSkins(actor);
    await claimShortfall(resting, fare, holdersFor(resting, group));
    return (result) => {
      spendSatiety(actor, result);
      return { steps: [{ type: "meal", ...eat(resting, fare, group, result) }] };
    };
  },

  async follow(resting) {
    const { character, actor, episode } = resting;
    const eaten = lastStep(episode.steps, "meal");
    if (!eaten) return;
    const { malnutrition, dehydration } = eaten.conditions ?? {};
    const due = (has: boolean | undefined): boolean | undefined => (episode.undo && has !== undefined ? !has : has);
    for (const form of actor.isPolymorphed ? [actor, character] : [actor]) {
      await setStatuses(form, { malnutrition: due(malnutrition), dehydration: due(dehydration) });
    }

    for (const holder of holdersFor(resting, groupOf(character, eaten.group))) {
      // A companion may be catching up, days from the water, so the leader fills the group's skins.
      const refills = eaten.refilled && !episode.undo && (holder === character || !episode.request.leader);
      if (refills) await prepareSkins(holder);
      await settleStores(holder, refills ? refOf(resting) : undefined);
    }
  },
};
