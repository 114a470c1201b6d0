import type { Character } from "../../platform/dnd5e/documents";
import { confirm } from "../../platform/foundry/dialogs";
import { listOf, plural, t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { refreshCardText, showCard } from "../episode/card-text";
import { isOpen, type Episode } from "../episode/episode.rules";
import { refuseIfHeld } from "../episode/holds";
import { snapshotOf } from "../episode/snapshot";
import { isRunning, unlessRunning } from "../episode/tasks";
import { kindOf, rulebook } from "../installed";
import { commit } from "../record/commit";
import { isRestOrLeg } from "../record/record.rules";
import { recordOf } from "../record/store";
import { unfinishedShortRest } from "../rest/booking.rules";
import { takeRest } from "../rest/take";
import type { Party } from "../seams";
import { entryWithStep, recordBacklog } from "./backlog";
import { catchUp, skipRests } from "./catch-up";
import { harmFrom, isFreeLongRest, ledBy } from "./member-state";
import { backlogOf, episodesOf, owedRests } from "./owed";
import { everyoneIn } from "./position";
import { inPlayFor, isLeaderPresent } from "./same-request";
import { hasResult, isInPlay, offersRest, type LedEpisode } from "./share.rules";

const STAKES_NAMED = 3;
const AGREED_REST = "agreedRest";

/** What a character would give up by starting something else: what they have open, and what the party has or offers. */
export function atStakeFor(character: Character): LedEpisode[] {
  const book = rulebook();
  // A lone request that waits for a GM has nothing to lose yet, and may wait for days.
  const isAtStake = ({ request, progress }: Episode): boolean =>
    !request.leader && (progress.need !== "approval" || request.members !== undefined);
  const own = episodesOf(character).filter(
    (episode) => isOpen(episode) && isRestOrLeg(book, episode) && isAtStake(episode),
  );
  const shared = backlogOf(character).filter(
    ({ leader, episode }) => leader !== character.id && (isInPlay(episode) || offersRest(episode, character.id)),
  );
  return [...own.map((episode) => ({ leader: character.id, episode })), ...shared];
}

/** Whether only the party's finished rests are at stake. A macro's lone short rest moves nobody, so it leaves those owed. */
export function hasOnlyRestsAtStake(character: Character): boolean {
  return atStakeFor(character).every(({ leader, episode }) => leader !== character.id && !isInPlay(episode));
}

/**
 * Before a rest or a leg: shows what is still open or owed, and asks whether to give it up. Says whether the way is
 * clear. With `mayAsk` false, it takes the rests that cost nothing, and refuses in place of asking.
 */
export async function clearWayFor(party: Party, mayAsk = true): Promise<boolean> {
  const agreed = await agreedStakes(party, mayAsk);
  return agreed !== undefined && (agreed.length === 0 || giveUp(party.leader, agreed, party.token));
}

/**
 * As `clearWayFor`, around a short rest whose dialog may be closed: nothing is given up unless the rest is taken, or
 * spent by a hit die. Says whether it was taken.
 */
export async function withWayCleared(party: Party, mayAsk: boolean, rest: () => Promise<boolean>): Promise<boolean> {
  const { leader, token } = party;
  const agreed = await agreedStakes(party, mayAsk);
  if (!agreed) return false;
  if (agreed.length === 0) return rest();
  const spentBefore = unfinishedShortRest(recordOf(leader))?.id;
  let rested = false;
  await unlessRunning(leader.id, AGREED_REST, async () => {
    rested = await rest();
    const spent = unfinishedShortRest(recordOf(leader));
    if (rested || (spent && spent.id !== spentBefore)) await giveUp(leader, agreed, token);
  });
  return rested;
}

/** Whether this tab is running a short rest for which the user has agreed to give up what is at stake. */
export function hasAgreedToGiveUp(character: Character): boolean {
  return isRunning(character.id, AGREED_REST);
}

/** What the user agrees to give up, which is nothing if the way is clear. `undefined` if they decline. */
async function agreedStakes(party: Party, mayAsk: boolean): Promise<LedEpisode[] | undefined> {
  const { leader, companions } = party;
  everyoneIn(party).forEach(refuseIfHeld);
  for (const episode of recordOf(leader).episodes.filter(({ progress }) => progress.need === "finish")) {
    // It has been paid for, so it is completed and not given up.
    await takeRest({ character: leader, episode });
  }
  if (!mayAsk) await catchUp(leader, { token: party.token, only: ({ episode }) => isFreeLongRest(episode) });

  const inPlay = companions.length > 0 ? inPlayFor(party) : [];
  const stakes = [
    ...new Map([...atStakeFor(leader), ...inPlay.map(ledBy)].map((led) => [led.episode.id, led])).values(),
  ];
  if (stakes.length === 0) return stakes;
  for (const snapshot of stakes.slice(-STAKES_NAMED).flatMap((led) => snapshotOf(led.leader, led.episode.id) ?? []))
    await showCard(snapshot);
  const playing = inPlay.find(isLeaderPresent);
  if (playing) refuse("PartyBusy", { name: playing.character.name });
  if (!mayAsk) refuse("NightOpen", { name: leader.name });
  return (await agreesToGiveUp(leader, stakes)) ? stakes : undefined;
}

/** Ends what the party is playing, after asking, so that this member can move the party on without its leader. */
export async function goOnWithoutLeader(member: Character): Promise<void> {
  refuseIfHeld(member);
  const stakes = atStakeFor(member);
  if (await agreesToGiveUp(member, stakes, t("Confirm.GoOnForAll"))) await giveUp(member, stakes, undefined, true);
}

function agreesToGiveUp(character: Character, stakes: LedEpisode[], ...notes: string[]): Promise<boolean> {
  const more = stakes.length - STAKES_NAMED;
  const named = stakes.slice(-STAKES_NAMED).map(({ episode }) => describeStake(episode));
  const rests = listOf(more > 0 ? [plural("Confirm.EarlierRests", more), ...named] : named);
  const question = [
    t("Confirm.GoOn", { name: character.name, rests }),
    ...notes,
    ...harmFrom(character, owedRests(character)),
  ];
  return confirm(t("Confirm.GoOnTitle"), question, { safest: "no" });
}

function describeStake(episode: Episode): string {
  const kind = kindOf(episode);
  const { gives } = episode.progress;
  const stake = gives ? t(`Outcome.${gives}`) : t("Confirm.InProgress");
  return t("Confirm.Stake", { title: kind.title(episode), where: kind.subtitle(episode), stake });
}

/** Gives up just what the user was asked about. Says whether nothing is at stake any more. */
async function giveUp(character: Character, agreed: LedEpisode[], token?: string, forAll?: true): Promise<boolean> {
  const isAgreed = ({ episode }: LedEpisode): boolean => agreed.some((led) => led.episode.id === episode.id);
  const rests = owedRests(character).filter(isAgreed);
  if (rests.length > 0 && !(await skipRests(character, rests, token))) return false;
  await recordBacklog(character);
  const open = atStakeFor(character).filter(
    (led) => isAgreed(led) && !(led.episode.request.members && hasResult(led.episode)),
  );
  const entries = open.map((led) => entryWithStep(character, led, { type: "end", cause: "wentOn", forAll }));
  if (entries.length > 0) await commit(character, entries);
  for (const { leader, episode } of open) if (leader === character.id) void refreshCardText(character, episode.id);
  return atStakeFor(character).length === 0;
}
