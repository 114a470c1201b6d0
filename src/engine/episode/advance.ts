import type { Character } from "../../platform/dnd5e/documents";
import { showRoll } from "../../platform/modules/dice-so-nice";
import { rulebook, stagesOf } from "../installed";
import { asItStands, fullRecordOf } from "../party/owed";
import { nextSerialFor } from "../party/position";
import { restOwnCompanions } from "../party/rest-together";
import { commitTo, currentEpisode } from "../record/commit";
import { isRestOrLeg, type RecordEvent } from "../record/record.rules";
import { readableRecordOf } from "../record/store";
import { newLease } from "../rest/lease";
import { restsByItself, takeRest } from "../rest/take";
import type { EpisodeSnapshot, Move } from "../seams";
import { accepts } from "./answers.rules";
import { hitPointsById } from "./ask";
import { refreshCardText } from "./card-text";
import { isOpen, isShared, type Episode, type RestLease } from "./episode.rules";
import { withSteps } from "./progress.rules";
import { companionsIn, secrecyIn } from "./snapshot";
import { placeholderFor, seenByAll } from "./story";
import { unlessRunning } from "./tasks";

/** Runs a new episode until it needs a choice. */
export async function begin(snapshot: EpisodeSnapshot | undefined): Promise<void> {
  if (snapshot) await play(snapshot, () => advance(snapshot));
}

/** Does one click's work on an episode, then updates the text stored in its card. */
export function play(
  { character, episode }: EpisodeSnapshot,
  work: () => Promise<unknown>,
  task = episode.id,
): Promise<void> {
  return unlessRunning(character.id, task, () => work().finally(() => void refreshCardText(character, episode.id)));
}

/** Applies a move, then runs the episode until someone has to choose. All dice of one click are stored in one write. */
export async function advance(snapshot: EpisodeSnapshot, first?: Move): Promise<void> {
  const moves: Move[] = [];
  let draft = snapshot;
  for (let move = first ?? (await automaticMove(draft)); move; move = await automaticMove(draft)) {
    if (!accepts(rulebook(), draft.episode, move.step)) return;
    moves.push(move);
    const episode = withSteps(rulebook(), draft.episode, [move.step]);
    draft = { ...draft, episode: { ...episode, rules: move.rules ?? episode.rules } };
  }

  // The lease for the rest goes in with the steps, which saves a write.
  const lease = moves.length > 0 && restsByItself(draft) ? newLease() : undefined;
  if (moves.length > 0 && !(await store(snapshot, draft, moves, lease))) return;
  const episode = currentEpisode(snapshot.character, snapshot.episode.id);
  if (episode?.steps.length === draft.episode.steps.length) await runOn({ ...snapshot, episode }, lease);
}

async function automaticMove(snapshot: EpisodeSnapshot): Promise<Move | undefined> {
  for (const stage of stagesOf(snapshot.episode)) {
    const move = await stage.automatic?.(snapshot);
    if (move) return move;
  }
  return undefined;
}

async function store(
  { character, episode }: EpisodeSnapshot,
  draft: EpisodeSnapshot,
  moves: Move[],
  lease?: RestLease,
): Promise<boolean> {
  // The party may have gone on without its leader while a dialog was open.
  if (asItStands(character, episode) !== episode) return false;
  const { rules, progress } = draft.episode;
  const rollsMore = progress.need !== "rest" && progress.need !== "nothing";
  const steps = moves.map(({ step }) => step);
  const members = [character, ...companionsIn(episode)];
  const events: RecordEvent[] = [
    ...requeueing(draft, members),
    {
      type: "steps",
      from: episode.steps.length,
      steps,
      rules: rollsMore && rules !== episode.rules ? rules : undefined,
    },
    ...(members.length > 1 && progress.gives && !episode.progress.gives
      ? [{ type: "hitPoints" as const, hitPoints: hitPointsById(members) }]
      : []),
    ...(lease ? [{ type: "lease" as const, lease }] : []),
  ];
  if (!(await commitTo(character, episode.id, ...events))) return false;

  for (const { step, rolls = [] } of moves) {
    const shown = placeholderFor(step, draft.episode, seenByAll) ? [] : rolls;
    for (const roll of shown) showRoll(roll, "secret" in step ? step.secret : secrecyIn(draft));
    for (const stage of stagesOf(episode)) stage.stored?.(draft, step);
  }
  return true;
}

/** A request to end a quest may wait for days. It takes effect after everything that the party has done since. */
function requeueing({ character, episode }: EpisodeSnapshot, members: Character[]): RecordEvent[] {
  if (isOpen(episode) || episode.rest || isRestOrLeg(rulebook(), episode)) return [];
  const readable = members.filter(readableRecordOf);
  const isLater = (other: Episode): boolean => other.serial > episode.serial && isShared(other);
  const hasPartyGoneOn = readable.some((member) => fullRecordOf(member).episodes.some(isLater));
  return hasPartyGoneOn ? [{ type: "requeue", serial: nextSerialFor(character, readable) }] : [];
}

async function runOn(snapshot: EpisodeSnapshot, lease: RestLease | undefined): Promise<void> {
  const move = await stagesOf(snapshot.episode).flatMap((stage) => stage.afterStoring?.(snapshot) ?? [])[0]?.();
  if (move) return advance(snapshot, move);
  try {
    if (restsByItself(snapshot)) await takeRest(snapshot, { lease });
  } finally {
    await restOwnCompanions(snapshot);
  }
}
