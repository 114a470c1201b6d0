import { awaits, campersOf, rulesOf, secrecyIn } from "../../engine/episode/snapshot";
import type { Line } from "../../engine/episode/view";
import { ruleset } from "../../engine/ruleset/settings";
import type { Move, Party, EpisodeSnapshot, Stage } from "../../engine/seams";
import { findGroup } from "../../platform/dnd5e/groups";
import { stealthBonusOf } from "../../platform/dnd5e/stealth";
import { rollDie } from "../../platform/foundry/dice";
import { signed, t } from "../../platform/foundry/i18n";
import { isWetIn, siteIn } from "../campsite/stages.rules";
import { dangerIn } from "../encounters/dangers.rules";
import { orderOf } from "./order";
import { PLAIN_PASSIVE, WATCHES } from "./roster.rules";
import { sentryOf } from "./sentries";
import { guardAt, perceptionOf, stealthOf, surprises } from "./surprise.rules";
import { watchRules, type Watch } from "./watches.rules";

export function keepsWatch({ companions }: Party): boolean {
  const { watches } = ruleset();
  return watches === "always" || (watches === "party" && companions.length > 0);
}

async function rollWatch(snapshot: EpisodeSnapshot): Promise<Move> {
  const { character, episode } = snapshot;
  const foes = dangerIn(episode.steps)?.foes ?? [];
  const bonuses = (await Promise.all(foes.map(({ uuid }) => stealthBonusOf(uuid)))).flatMap((bonus) => bonus ?? []);
  // Foes of several kinds are as quiet as the loudest.
  const stealth = bonuses.length > 0 ? Math.min(...bonuses) : undefined;
  const [hour, sneaking] = [await rollDie(WATCHES), await rollDie(20)];

  const site = siteIn(episode.steps);
  const camp = {
    sentries: campersOf(snapshot).map(sentryOf),
    order: orderOf({ leader: character, group: findGroup(episode.request.group) }),
    wet: isWetIn(episode, site?.search.place.terrain ?? "") === true,
  };
  const watch: Watch = {
    ...guardAt(hour.value, camp, rulesOf(episode)),
    d20: sneaking.value,
    stealth,
    warded: site?.shelter === "spell" || undefined,
    secret: site?.search.secret ?? secrecyIn(snapshot),
  };
  return { step: { type: "watch", ...watch }, rolls: [hour.roll, sneaking.roll] };
}

function workingOf(watch: Watch): string {
  const { watcher: name, passive, rain, sleep, d20, stealth } = watch;
  const parts = [
    t("Watches.Passive", { name, passive: passive ?? PLAIN_PASSIVE }),
    rain && t("Watches.Rain", { penalty: signed(-rain) }),
    sleep && t("Watches.Sleep", { penalty: signed(-sleep) }),
  ];
  const contest = { total: stealthOf(watch), d20, bonus: signed(stealth ?? 0), perception: perceptionOf(watch) };
  return t("Watches.Contest", { ...contest, parts: parts.filter(Boolean).join(", ") });
}

/** What has to be said without anyone unfolding the working. */
function remarksOn({ watcher: name, passive, stealth, warded }: Watch): string {
  const remarks = [
    stealth === undefined && t("Watches.NoStatBlock"),
    passive === undefined && t("Watches.NoPerception", { name, passive: PLAIN_PASSIVE }),
    warded && t("Watches.Warded"),
  ];
  return remarks.filter(Boolean).join(" ");
}

function watchLine(watch: Watch): Line {
  const surprised = surprises(watch);
  const words = { watch: t("Watches.Watch", { number: watch.die }), name: watch.watcher };
  const who = t(watch.sleep === undefined ? "Watches.Awake" : "Watches.Asleep", words);
  return {
    icon: surprised ? "bolt" : "bell",
    text: `${who} ${t(surprised ? "Watches.Surprised" : "Watches.Ready")}`,
    tone: surprised ? "bad" : "good",
    roll: stealthOf(watch),
    die: { faces: 20, bonus: signed(watch.stealth ?? 0), against: perceptionOf(watch) },
    detail: workingOf(watch),
    prose: remarksOn(watch),
  };
}

export const watch: Stage = {
  ...watchRules,
  appliesTo: (plan, party) => plan.kind === "campsite" && keepsWatch(party),
  automatic: (snapshot) => (awaits(snapshot, "watch") ? rollWatch(snapshot) : undefined),
  lines: (step) => (step.type === "watch" ? [watchLine(step)] : []),
};
