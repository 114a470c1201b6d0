import { characterOf, formOf } from "../foundry/characters";
import { isGroup, type Character, type Group } from "../foundry/dnd5e";
import { charactersIn, groupsOf } from "../foundry/groups";
import { t } from "../foundry/i18n";
import { attempt, refuse } from "../foundry/notices";
import { ruleset, rulesetOrDefault } from "../foundry/settings";
import { readableLedgerOf, requireOwner } from "../foundry/store";
import { once } from "../play/once";
import { begin } from "../play/advance";
import { showCard } from "../play/card-text";
import { resetRecord } from "../play/corrections";
import { leaderFor, possibleLeaders } from "../play/party";
import { endQuest, startQuest } from "../play/quest";
import { requestRest } from "../play/request";
import { findTerrain } from "../rules/ruleset";
import { REST_WAYS, type RestWay } from "../rules/ways";
import { campView, nightsInProgress, type CampChoice } from "./camp-view";
import { showLedger } from "./ledger-window";
import { groupChosen } from "./options";
import { showTravel } from "./travel-window";
import { orProblem, showWindow, type Frame, type Screen } from "./window";

/** Opens Camp for a character or a group. A night in progress shows in it, and gets its card back if that was deleted. */
export async function showCamp(actor: Actor): Promise<void> {
  const group = isGroup(actor) ? actor : undefined;
  const character = group ? leaderFor(group) : (characterOf(actor) ?? refuse("NotACharacter", { name: actor.name }));
  const token = actor.isToken ? actor.uuid : undefined;
  requireOwner(character);
  ruleset();
  await showWindow((token ?? (group ?? character).id).replaceAll(".", "-"), (frame) =>
    campScreen(frame, character, group, token),
  );
  for (const turn of readableLedgerOf(character) ? nightsInProgress(character) : []) {
    const { way, leader } = turn.night.request;
    if (way !== "sheet" && !leader) await showCard(turn.character, turn.night);
  }
}

function campScreen(
  { values, close }: Frame,
  first: Character,
  group: Group | undefined,
  token: string | undefined,
): Screen {
  const leaders = group && possibleLeaders(group);
  const leader = (): Character => leaders?.find(({ id }) => id === values.leader) ?? first;
  const choice = (): CampChoice => ({
    // A GM may have removed the terrain since it was chosen.
    terrain: findTerrain(rulesetOrDefault(), values.terrain ?? "")?.id,
    population: values.population,
    weather: values.weather,
    group: group ?? groupChosen(leader(), values.party),
    token,
    spell: Boolean(values.spell),
    override: Boolean(values.override),
  });

  /** The night outlasts this window, which may be opened again while it runs. */
  const rest = async (way: RestWay): Promise<void> => {
    await close();
    attempt(async () => begin(await requestRest(leader(), { ...choice(), way })));
  };

  return {
    title: t("CampTitle", { name: (group ?? first).name }),
    icon: "fire",
    position: { width: 420 },
    parts: { camp: "camp" },
    actors: () => [first, formOf(first, token), ...groupsOf(first).flatMap(charactersIn)],
    view: () => ({
      character: leader(),
      leaders,
      readable: readableLedgerOf(leader()),
      groups: groupsOf(first),
      ...orProblem(() => campView(leader(), choice())),
    }),
    buttons: {
      ...Object.fromEntries(REST_WAYS.map((way) => [way, () => once(first.id, () => rest(way))])),
      startQuest: () =>
        once(first.id, async () => {
          await startQuest(leader(), values.quest ?? "");
          values.quest = "";
        }),
      endQuest: () => once(first.id, () => endQuest(leader())),
      travel: () => showTravel(leader(), choice().group).then(close),
      ledger: showLedger,
      reset: () => resetRecord(leader()),
    },
  };
}
