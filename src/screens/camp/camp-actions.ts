import { showCard } from "../../engine/episode/card-text";
import { resetRecord } from "../../engine/episode/correction";
import { unlessRunning } from "../../engine/episode/tasks";
import type { Values } from "../../engine/episode/view";
import { features } from "../../engine/installed";
import { catchUpOrRefuse } from "../../engine/party/catch-up";
import { entriesFor, untickedIn } from "../../engine/party/company";
import { leaderFor } from "../../engine/party/leaders";
import { readableRecordOf, requireOwner } from "../../engine/record/store";
import { requestRest } from "../../engine/rest/ways";
import { ruleset } from "../../engine/ruleset/settings";
import { askNext, tokenOffers } from "../../features/journey/next";
import { todayOf } from "../../features/posting/quest-notes";
import { endQuest, startQuest } from "../../features/quest/quest";
import { characterOf, findCharacter } from "../../platform/dnd5e/characters";
import { isGroup } from "../../platform/dnd5e/documents";
import { attempt, refuse } from "../../platform/foundry/notices";
import { playInView } from "../card/cue";
import { showLedger } from "../ledger/ledger-window";
import { showNoteForm } from "../posting/note-window";
import { showRecap } from "../posting/post-window";
import { showTravel } from "../travel/travel-window";
import { choicesIn, inProgress } from "./camp-view";
import { partyIn, type CampSubject } from "./company-view";

/** Refuses now, and not in an empty window, if this user cannot camp with the actor. */
export function campSubject(actor: Actor): CampSubject {
  const group = isGroup(actor) ? actor : undefined;
  const character = group
    ? leaderFor(group, untickedIn(group))
    : (characterOf(actor) ?? refuse("NotACharacter", { name: actor.name }));
  requireOwner(character);
  ruleset();
  return { character, group, token: actor.isToken ? actor.uuid : undefined };
}

export async function restoreCards({ character }: CampSubject): Promise<void> {
  for (const snapshot of readableRecordOf(character) ? inProgress(character) : []) {
    const { kind, leader } = snapshot.episode.request;
    if (kind !== "sheet" && !leader) await showCard(snapshot);
  }
}

export async function actInCamp(
  { action = "", companion }: DOMStringMap,
  subject: CampSubject,
  values: Values,
  close: () => Promise<unknown>,
): Promise<void> {
  const party = partyIn(subject, values);
  const way = features().kinds.find(({ id }) => id === action);
  const member = findCharacter(companion);
  if (member) await catchUpOrRefuse(member, { token: subject.token });
  else if (action === "ledger") await showLedger();
  else if (action === "recap") await showRecap(party.leader);
  else if (action === "note")
    await showNoteForm(party.leader, todayOf(party.leader) ?? refuse("NoQuest", { name: party.leader.name }));
  else if (action === "reset") await resetRecord(party.leader);
  else if (action === "travel")
    await showTravel(party.leader, { ...entriesFor(party), terrain: values.terrain }).then(close);
  else {
    await unlessRunning(subject.character.id, "camp", async () => {
      if (action === "endQuest") await endQuest(party);
      if (action === "startQuest") await startQuest(party, values.quest ?? "").then(() => (values.quest = ""));
      if (!way && !tokenOffers(party).some((offer) => offer.action === action)) return;
      await close();
      // The night outlasts this window, which may be opened again while it runs.
      attempt(async () =>
        playInView(await (way ? requestRest(party, way.id, choicesIn(values)) : askNext(party, action))),
      );
    });
  }
}
