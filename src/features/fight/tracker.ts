import { campersOf, secrecyIn } from "../../engine/episode/snapshot";
import type { Board, Counter, Line } from "../../engine/episode/view";
import type { Action, EpisodeSnapshot } from "../../engine/seams";
import type { Character } from "../../platform/dnd5e/documents";
import { experienceOf, rollInitiative, speedsOf, surpriseSlowsInitiative, type Foe } from "../../platform/dnd5e/foes";
import { formOf } from "../../platform/dnd5e/forms";
import { sendWrite } from "../../platform/foundry/connection";
import { flagUpdate, ownFlags } from "../../platform/foundry/flags";
import { listOf, numeral, t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { isGM, isGmPresent } from "../../platform/foundry/users";
import { showRoll } from "../../platform/modules/dice-so-nice";
import type { Ended } from "../encounters/encounters.rules";
import { endingOf } from "./ending.rules";
import { fightsIn, hitPointsAfter, trackerIn, type Tracker } from "./tracker.rules";
import { loadFoes, threatIn, type Threat } from "./threat";

// In a fight without a GM, the players note hit points and initiative on a tracker on the card. It is no part of the
// story, so it is stored in the record as `aside.slate`, and only the latest is kept.

/** More rows of foes than this would make a party's card taller than the chat. */
const MOST_ROWS = 3;

/** The foes of each fight, or why they cannot be had, once this tab has looked for them. */
const loaded = new Map<string, Foe[] | string>();

function trackerOf(character: Character, { id }: Threat): Tracker | undefined {
  return trackerIn(ownFlags(character)?.aside?.slate, id);
}

async function note(character: Character, { id }: Threat, path: string, value: unknown): Promise<void> {
  const earlier = fightsIn(ownFlags(character)?.aside?.slate).filter((fight) => fight !== id);
  const changes = earlier.map((fight): [string, unknown] => [`aside.slate.${fight}`, undefined]);
  await sendWrite(() => character.update(flagUpdate(new Map([...changes, [`aside.slate.${id}.${path}`, value]]))));
}

/** The fight, if it is the players' to run. A GM who is at the table keeps the foes' numbers, unless a tracker is begun. */
export function playersThreat(snapshot: EpisodeSnapshot): Threat | undefined {
  const threat = threatIn(snapshot);
  if (!threat || threat.over || threat.combat) return undefined;
  if (!campersOf(snapshot).some(({ isOwner }) => isOwner)) return undefined;
  const withoutGm = !isGM() && (!isGmPresent() || snapshot.episode.progress.approval === "unreviewed");
  return withoutGm || trackerOf(snapshot.character, threat) ? threat : undefined;
}

/** Fetches the tracker's creatures, unless there is no tracker or they are at hand. */
export function loadTracker(snapshot: EpisodeSnapshot): Promise<unknown> | undefined {
  const threat = playersThreat(snapshot);
  return threat && !loaded.has(threat.id)
    ? loadFoes(threat.foes).then((foes) => loaded.set(threat.id, foes))
    : undefined;
}

/** Each foe with its hit points. Empty if they are not loaded. */
function foesOnTracker(character: Character, threat: Threat): { foe: Foe; most: number; left: number }[] {
  const [foes, tracker] = [loaded.get(threat.id), trackerOf(character, threat)];
  return (Array.isArray(foes) ? foes : []).map((foe, index) => {
    const most = foe.system.attributes.hp.max ?? 0;
    return { foe, most, left: tracker?.left[index] ?? most };
  });
}

export async function endingOnTracker(snapshot: EpisodeSnapshot, threat: Threat): Promise<Ended> {
  await loadTracker(snapshot);
  const foes = foesOnTracker(snapshot.character, threat).map(({ foe, left }) => ({
    xp: experienceOf(foe),
    isDown: left === 0,
  }));
  return endingOf(foes, trackerOf(snapshot.character, threat) !== undefined);
}

export function trackerBoard(snapshot: EpisodeSnapshot, threat: Threat): Board | undefined {
  const foes = loaded.get(threat.id);
  if (!Array.isArray(foes)) return foes ? { warnings: [foes] } : undefined;

  const kinds = [...new Set(foes)];
  // Foes of one kind are told apart by their numbers alone.
  const compact = kinds.length === 1 && foes.length > MOST_ROWS;
  const counters = foesOnTracker(snapshot.character, threat).map(({ foe, most, left }, index): Counter => {
    const first = foes.indexOf(foe);
    const number = numeral(index - first + 1);
    const name = first < foes.lastIndexOf(foe) ? `${foe.name} ${number}` : foe.name;
    const label = compact ? `#${number}` : name;
    const box = { spoken: t("Fight.DamageTo", { name }), placeholder: t("Fight.Damage") };
    return { name: String(index), label, ...box, value: left, most, locked: !snapshot.character.isOwner };
  });
  const allDown = counters.every(({ value }) => value === 0);
  return {
    lines: [...kinds.map((foe) => statistics(foe, kinds.length > 1)), ...initiativeLines(snapshot, threat)],
    counters,
    compact,
    notes: allDown ? [t("Fight.AllDown")] : snapshot.character.isOwner ? [t("Fight.HowToCount")] : [],
  };
}

function statistics(foe: Foe, isNamed: boolean): Line {
  const speeds = speedsOf(foe).map(({ gait, speed, unit }) =>
    t(`Fight.Speed.${gait}`, { speed: numeral(speed, { style: "unit", unit }) }),
  );
  return {
    icon: "shield-halved",
    text: t("Fight.ArmorClass", { value: foe.system.attributes.ac.value }),
    detail: speeds.join(", "),
    links: [{ uuid: foe.uuid, label: isNamed ? foe.name : t("Fight.StatBlock") }],
  };
}

function initiativeLines(snapshot: EpisodeSnapshot, threat: Threat): Line[] {
  const tracker = trackerOf(snapshot.character, threat);
  if (!tracker?.initiative) return [];
  const { foes, campers } = tracker.initiative;
  const sides = campersOf(snapshot).flatMap(({ id, name }) => {
    const total = campers[id];
    return total === undefined ? [] : { name, total };
  });
  const order = [...sides, { name: listOf(threat.foes.map(({ name }) => name)), total: foes }].sort(
    (a, b) => b.total - a.total,
  );
  return [
    {
      icon: "list-ol",
      text: t("Fight.Initiative", {
        order: order.map(({ name, total }) => `${name}\u00a0${numeral(total)}`).join(", "),
      }),
      detail: threat.surprised
        ? t(surpriseSlowsInitiative() ? "Fight.Surprise.modern" : "Fight.Surprise.legacy")
        : undefined,
    },
  ];
}

/** Takes what was typed into a foe's box for damage. */
export async function countHitPoints(snapshot: EpisodeSnapshot, index: string, typed: string): Promise<void> {
  const threat = playersThreat(snapshot);
  const foe = threat && foesOnTracker(snapshot.character, threat)[Number(index)];
  if (!foe || !snapshot.character.isOwner || !typed.trim()) return;
  const left = hitPointsAfter(typed, foe.left, foe.most) ?? refuse("NotHitPoints", { typed });
  await note(snapshot.character, threat, `left.${index}`, left);
}

export const initiative: Action = {
  id: "initiative",
  offered(snapshot) {
    const threat = snapshot.character.isOwner ? playersThreat(snapshot) : undefined;
    return (
      threat !== undefined &&
      foesOnTracker(snapshot.character, threat).length > 0 &&
      !trackerOf(snapshot.character, threat)?.initiative
    );
  },
  button: () => ({ label: t("Action.initiative"), icon: "dice-d20", weight: "primary" }),
  async run(snapshot) {
    const threat = playersThreat(snapshot);
    const foe = threat && foesOnTracker(snapshot.character, threat)[0]?.foe;
    if (!foe) return;
    const rolls: Roll[] = [];
    const rollFor = async (actor: Actor, surprised: boolean): Promise<number> => {
      const rolled = await rollInitiative(actor, surprised);
      if (rolled) rolls.push(rolled.roll);
      return rolled?.value ?? 0;
    };
    const campers: Record<string, number> = {};
    for (const camper of campersOf(snapshot)) {
      campers[camper.id] = await rollFor(formOf(camper, snapshot.episode.request.token), threat.surprised);
    }
    await note(snapshot.character, threat, "initiative", { campers, foes: await rollFor(foe, false) });
    for (const roll of rolls) showRoll(roll, secrecyIn(snapshot));
  },
};
