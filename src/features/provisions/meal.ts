import { lastStep, type Episode } from "../../engine/episode/episode.rules";
import { owedTo } from "../../engine/party/owed";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { RestEffect, Resting } from "../../engine/seams";
import { addToRestWrite, amountsUpdate } from "../../platform/dnd5e/belongings";
import { setStatuses } from "../../platform/dnd5e/conditions";
import type { Character, Group, RestResult } from "../../platform/dnd5e/documents";
import { exhaustionOf } from "../../platform/dnd5e/exhaustion";
import { charactersIn, findGroup, groupsHolding } from "../../platform/dnd5e/groups";
import { confirm } from "../../platform/foundry/dialogs";
import { listOf, signed, t } from "../../platform/foundry/i18n";
import { notify, refuse } from "../../platform/foundry/notices";
import { restRecoveryServes, satedInRestRecovery, spendSatiety } from "../../platform/modules/rest-recovery";
import { sameValue } from "../../platform/schema.rules";
import { suppliesIn } from "./forage.rules";
import { harmAhead, suffer, tollOf } from "./going-without";
import { mealText } from "./meal-line";
import { goesWithout, serve, type Served } from "./meal.rules";
import { fareAt, ownSuppliesOf, packOf, prepareSkins, type Fare } from "./pack";
import type { Meal } from "./provisions.rules";
import { amountsFor, filled } from "./stock.rules";
import { claim, granted, storesOf, updateStores } from "./stores";
import type { RestRef } from "./stores.rules";

/** A claim is lost only to another that landed first, so a few tries see a whole party through. */
const MOST_TRIES = 8;

/** A companion's share has no steps of its own to say what was foraged. */
function asPlayed({ character, episode }: Resting): Episode {
  return owedTo(character).find((each) => each.episode.id === episode.id)?.episode ?? episode;
}

/** The id comes from a player's flags, so it counts only for a member. */
function groupOf(character: Character, id: string | undefined): Group | undefined {
  const group = findGroup(id);
  return group && charactersIn(group).includes(character) ? group : undefined;
}

/** A rest from the sheet names no party, so it is taken with whichever of the character's groups carries provisions. */
function groupAt(resting: Resting): Group | undefined {
  const { character, episode } = resting;
  if (episode.request.kind !== "sheet") return groupOf(character, asPlayed(resting).request.group);
  return groupsHolding(character).find((group) => packOf(group).length > 0);
}

function refOf({ character, episode }: Resting): RestRef {
  return { character: character.id, episode: episode.id, serial: episode.serial };
}

function fareFor(resting: Resting): Fare | undefined {
  const { character, actor, episode, length } = resting;
  if (suppliesIn(rulesetOrDefault()).length === 0 || restRecoveryServes(length)) return undefined;
  const fare = fareAt(asPlayed(resting), character, episode);
  for (const supply of satedInRestRecovery(actor)) {
    if (fare?.free[supply] !== undefined) fare.free[supply] += 1;
  }
  return fare;
}

async function claimShortfall(resting: Resting, fare: Fare, group: Group): Promise<void> {
  const rest = refOf(resting);
  await updateStores(group);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const pack = ownSuppliesOf(resting.character, resting.actor);
    const wanted = serve(fare, pack, storesOf(group, rest)).drawn;
    await claim(group, rest, wanted);
    if (sameValue(serve(fare, pack, granted(group, rest)).drawn, wanted)) return;
  }
  refuse("StoresBusy", { name: group.name });
}

function serveFrom(resting: Resting, fare: Fare, group: Group | undefined): Served {
  const own = ownSuppliesOf(resting.character, resting.actor);
  return serve(fare, own, group?.isOwner ? granted(group, refOf(resting)) : []);
}

/** Asks before a meal whose lack would kill. A macro that wants no dialogs is not asked. */
async function confirmDeath(resting: Resting, served: Served): Promise<void> {
  if (resting.skipDialog || !tollOf(resting, served, exhaustionOf(resting.actor)).died) return;
  const { name } = resting.character;
  const question = [t("Provisions.Deadly", { names: name }), t("Provisions.ConfirmDeath")];
  if (!(await confirm(t("Provisions.Short"), question, { safest: "no" }))) refuse("NotSlept", { name });
}

function eat(resting: Resting, fare: Fare, group: Group | undefined, result: RestResult): Meal {
  const { character, actor } = resting;
  const before = ownSuppliesOf(character, actor);
  const { pack, drawn, ...courses } = serveFrom(resting, fare, group);
  const changed = (fare.refills ? filled(pack) : pack).filter(({ left }, index) => left !== before[index]?.left);
  const updates = changed.flatMap(({ item, ...stock }) =>
    item ? amountsUpdate(item, amountsFor({ ...stock, item })) : [],
  );
  addToRestWrite(actor, result, updates);
  spendSatiety(actor, result);

  const isBarred = group?.isOwner === false && Object.keys(serve(fare, before, storesOf(group)).drawn).length > 0;
  if (isBarred) notify("warn", t("Provisions.Barred", { name: character.name }));
  return {
    eater: character.id,
    ...courses,
    ...suffer(resting, courses, result),
    refilled: fare.refills || undefined,
    group: group?.id,
    drawn: Object.keys(drawn).length > 0 ? drawn : undefined,
    barred: isBarred || undefined,
  };
}

/** Each day that passes in a rest, the character eats and drinks before they recover. */
export const meal: RestEffect = {
  harm: harmAhead,
  death: ({ steps }) => (lastStep(steps, "meal")?.died ? t("Provisions.Died") : undefined),

  describeUndo({ steps }) {
    const { group: id, drawn = {} } = lastStep(steps, "meal") ?? {};
    const group = findGroup(id);
    const items = Object.entries(drawn).map(
      ([item, portions]) => `${group?.items.get(item)?.name ?? t("Field.deletedItem")} ${signed(portions)}`,
    );
    return group && items.length > 0 ? [t("Refusal.Obstacle", { name: group.name, reason: listOf(items) })] : [];
  },
  async prepare(resting) {
    const fare = fareFor(resting);
    if (!fare) return undefined;
    const group = groupAt(resting);
    if (fare.refills) await prepareSkins(resting.actor);
    if (group?.isOwner) await claimShortfall(resting, fare, group);
    await confirmDeath(resting, serveFrom(resting, fare, group));
    return (result) => {
      const eaten = eat(resting, fare, group, result);
      // A rest from the sheet has no card of ours to say it.
      if (resting.episode.request.kind === "sheet" && goesWithout(eaten)) notify("warn", mealText([], [eaten]));
      return { steps: [{ type: "meal", ...eaten }] };
    };
  },

  async follow(resting) {
    const { character, actor, episode } = resting;
    const eaten = lastStep(episode.steps, "meal");
    if (!eaten) return;
    const { malnutrition, dehydration } = eaten.conditions ?? {};
    const due = (has: boolean | undefined): boolean | undefined => (episode.undo && has !== undefined ? !has : has);
    await setStatuses(actor, { malnutrition: due(malnutrition), dehydration: due(dehydration) });

    // Every group, since this rest may have closed one that was cut off before its meal was tallied.
    for (const group of groupsHolding(character).filter(({ isOwner }) => isOwner)) {
      // A companion may be catching up, days from the water, so the leader fills the group's skins.
      const refills = group.id === eaten.group && eaten.refilled && !episode.undo && !episode.request.leader;
      if (refills) await prepareSkins(group);
      await updateStores(group, refills ? refOf(resting) : undefined);
    }
  },
};
