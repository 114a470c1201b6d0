import type { Values } from "../../engine/episode/view";
import { characterOf } from "../../foundry/characters";
import { isGroup } from "../../foundry/dnd5e";
import { attempt, refuse } from "../../foundry/notices";
import { ruleset } from "../../foundry/settings";
import { readableLedgerOf, requireOwner } from "../../foundry/store";
import { begin } from "../../play/advance";
import { showCard } from "../../play/card-text";
import { resetRecord } from "../../play/corrections";
import { once } from "../../play/once";
import { leaderFor } from "../../play/party";
import { endQuest, startQuest } from "../../play/quest";
import { requestRest } from "../../play/request";
import { REST_WAYS } from "../../rules/ways";
import { keepInView } from "../card/cue";
import { openLedger } from "../launch";
import { refOf } from "../shared/history-view";
import { showTravel } from "../travel/travel-window";
import { choiceIn, leaderIn, nightsInProgress, type CampSubject } from "./camp-view";

/** Refuses now, and not in an empty window, if this user cannot camp with the actor. */
export function campSubject(actor: Actor): CampSubject {
  const group = isGroup(actor) ? actor : undefined;
  const character = group ? leaderFor(group) : (characterOf(actor) ?? refuse("NotACharacter", { name: actor.name }));
  requireOwner(character);
  ruleset();
  return { character, group, token: actor.isToken ? actor.uuid : undefined };
}

export async function restoreCards({ character }: CampSubject): Promise<void> {
  for (const turn of readableLedgerOf(character) ? nightsInProgress(character) : []) {
    const { way, leader } = turn.night.request;
    if (way !== "sheet" && !leader) await showCard(turn.character, turn.night);
  }
}

export async function actInCamp(
  action: string,
  subject: CampSubject,
  values: Values,
  close: () => Promise<unknown>,
): Promise<void> {
  const leader = leaderIn(subject, values);
  const choice = choiceIn(subject, values);
  const way = REST_WAYS.find((each) => each === action);
  if (action === "ledger") openLedger();
  else if (action === "reset") await resetRecord(leader);
  else if (action === "travel") await showTravel(leader, choice.group).then(close);
  else {
    await once(subject.character.id, async () => {
      if (action === "endQuest") await endQuest(leader);
      if (action === "startQuest") await startQuest(leader, values.quest ?? "").then(() => (values.quest = ""));
      if (!way) return;
      await close();
      // The night outlasts this window, which may be opened again while it runs.
      attempt(async () => {
        const turn = await requestRest(leader, { ...choice, way });
        if (turn) await keepInView(refOf(turn), () => begin(turn));
      });
    });
  }
}
