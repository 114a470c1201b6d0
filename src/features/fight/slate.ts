import { campersOf, secrecyIn } from "../../engine/episode/seen";
import type { Board, Counter, Line } from "../../engine/episode/view";
import type { Action, Seen } from "../../engine/seams";
import type { Character } from "../../platform/dnd5e/documents";
import { flagUpdate, ownFlags } from "../../platform/foundry/flags";
import { loadFoe, rollInitiative, speedsOf, surpriseSlowsInitiative } from "../../platform/dnd5e/foes";
import type { LoadFailure, Foe } from "../../platform/dnd5e/foes";
import { formOf } from "../../platform/dnd5e/forms";
import { numeral, t } from "../../platform/foundry/i18n";
import { refuse, warn } from "../../platform/foundry/notices";
import { isGM, isGmPresent } from "../../platform/foundry/users";
import { showRoll } from "../../platform/modules/dice-so-nice";
import { fightsIn, hitPointsAfter, slateIn, type Slate } from "./slate.rules";
import { isUnderWay } from "./start";
import { MOST_FOES, threatIn, type Threat } from "./threat";

// In a fight without a GM, the players note hit points and initiative on a slate on the card. It is no part of the
// story, so it is stored under the record's `aside`, and only the latest is kept.

/** The creature of each fight, once this tab has looked for it. */
const loaded = new Map<string, Foe | LoadFailure>();

function slateOf(character: Character, { id }: Threat): Slate | undefined {
  return slateIn(ownFlags(character)?.aside?.slate, id);
}

async function note(character: Character, { id }: Threat, path: string, value: unknown): Promise<void> {
  const earlier = fightsIn(ownFlags(character)?.aside?.slate).filter((fight) => fight !== id);
  const changes = earlier.map((fight): [string, unknown] => [`aside.slate.${fight}`, undefined]);
  await character.update(flagUpdate(new Map([...changes, [`aside.slate.${id}.${path}`, value]])));
}

/** The fight, if it is the players' to run. A GM who is at the table keeps the foes' numbers, unless a slate is begun. */
export function playersThreat(seen: Seen): Threat | undefined {
  const threat = threatIn(seen);
  if (!threat || threat.over || isUnderWay(threat)) return undefined;
  if (!campersOf(seen).some(({ isOwner }) => isOwner)) return undefined;
  const withoutGm = !isGM() && (!isGmPresent() || seen.episode.progress.approval === "unreviewed");
  return withoutGm || slateOf(seen.character, threat) ? threat : undefined;
}

/** Fetches the slate's creature, unless there is no slate or it is at hand. */
export function loadSlate(seen: Seen): Promise<unknown> | undefined {
  const threat = playersThreat(seen);
  if (!threat?.foes || loaded.has(threat.id)) return undefined;
  return loadFoe(threat.foes.uuid)
    .catch(warn)
    .then((foe) => loaded.set(threat.id, foe ?? "missing"));
}

function fightOnSlate(seen: Seen): { threat: Threat; foe: Foe } | undefined {
  const threat = playersThreat(seen);
  const foe = threat && loaded.get(threat.id);
  return threat && typeof foe === "object" ? { threat, foe } : undefined;
}

export function slateBoard(seen: Seen, threat: Threat): Board | undefined {
  const foe = loaded.get(threat.id);
  if (!threat.foes || !foe) return undefined;
  if (typeof foe === "string") return { warnings: [t(`Fight.Foe.${foe}`, { name: threat.foes.name })] };
  if (threat.foes.count > MOST_FOES) return { warnings: [t("Refusal.TooManyFoes", { most: MOST_FOES })] };

  const slate = slateOf(seen.character, threat);
  const most = foe.system.attributes.hp.max ?? 0;
  const { count } = threat.foes;
  const counters = Array.from({ length: count }, (_, index): Counter => {
    const label = count > 1 ? `${foe.name} ${numeral(index + 1)}` : foe.name;
    const value = slate?.left[index] ?? most;
    const spoken = t("Fight.HitPointsOf", { name: label });
    return { name: String(index), label, spoken, value, most, locked: !seen.character.isOwner };
  });
  const allDown = counters.every(({ value }) => value === 0);
  return {
    lines: [statistics(foe), ...initiativeLines(seen, threat, foe, slate)],
    counters,
    notes: allDown ? [t("Fight.AllDown")] : seen.character.isOwner ? [t("Fight.HowToCount")] : [],
  };
}

function statistics(foe: Foe): Line {
  const speeds = speedsOf(foe).map(({ gait, speed, unit }) =>
    t(`Fight.Speed.${gait}`, { speed: numeral(speed, { style: "unit", unit }) }),
  );
  return {
    icon: "shield-halved",
    text: t("Fight.ArmorClass", { value: foe.system.attributes.ac.value }),
    detail: speeds.join(", "),
    link: { uuid: foe.uuid, label: t("Fight.StatBlock") },
  };
}

function initiativeLines(seen: Seen, { surprised }: Threat, foe: Foe, slate: Slate | undefined): Line[] {
  if (!slate?.initiative) return [];
  const { foes, campers } = slate.initiative;
  const sides = campersOf(seen).flatMap(({ id, name }) => {
    const total = campers[id];
    return total === undefined ? [] : { name, total };
  });
  const order = [...sides, { name: foe.name, total: foes }].sort((a, b) => b.total - a.total);
  return [
    {
      icon: "list-ol",
      text: t("Fight.Initiative", { order: order.map(({ name, total }) => `${name} ${numeral(total)}`).join(", ") }),
      detail: surprised ? t(surpriseSlowsInitiative() ? "Fight.Surprise.modern" : "Fight.Surprise.legacy") : undefined,
    },
  ];
}

/** Takes what was typed into a foe's hit points. */
export async function countHitPoints(seen: Seen, index: string, typed: string): Promise<void> {
  const fight = fightOnSlate(seen);
  if (!fight || !seen.character.isOwner) return;
  const most = fight.foe.system.attributes.hp.max ?? 0;
  const left = hitPointsAfter(typed, slateOf(seen.character, fight.threat)?.left[index] ?? most, most);
  if (left === undefined) refuse("NotHitPoints", { typed });
  await note(seen.character, fight.threat, `left.${index}`, left);
}

export const initiative: Action = {
  id: "initiative",
  offered(seen) {
    const fight = seen.character.isOwner && fightOnSlate(seen);
    return fight ? !slateOf(seen.character, fight.threat)?.initiative : false;
  },
  button: () => ({ label: t("Action.initiative"), icon: "dice-d20", weight: "primary" }),
  async run(seen) {
    const fight = fightOnSlate(seen);
    if (!fight) return;
    const { threat, foe } = fight;
    const rolls: Roll[] = [];
    const rollFor = async (actor: Actor, surprised: boolean): Promise<number> => {
      const rolled = await rollInitiative(actor, surprised);
      if (rolled) rolls.push(rolled.roll);
      return rolled?.value ?? 0;
    };
    const campers: Record<string, number> = {};
    for (const camper of campersOf(seen)) {
      campers[camper.id] = await rollFor(formOf(camper, seen.episode.request.token), threat.surprised);
    }
    await note(seen.character, threat, "initiative", { campers, foes: await rollFor(foe, false) });
    for (const roll of rolls) showRoll(roll, secrecyIn(seen));
  },
};
