import type { Ruleset } from "../engine/ruleset/ruleset.rules";
import { ruleset } from "../engine/ruleset/settings";
import { choicesText, refuseWithChoices } from "../engine/ruleset/typed";
import { requireOn } from "../engine/switches";
import { askOracle, drawTable, postRange, whisperHelp } from "../features/replies/replies";
import { wordsIn } from "../features/oracle/likelihood.rules";
import { terrainName } from "../features/place/names";
import { markedPlace, placeOf, viewedPlace } from "../features/place/place";
import { findTerrain, type Terrain } from "../features/place/place.rules";
import { terrainCalled, terrainChoices } from "../features/place/typed-terrain";
import type { Character } from "../platform/dnd5e/documents";
import { t } from "../platform/foundry/i18n";
import { notify, refuse } from "../platform/foundry/notices";
import { speakingCharacter } from "../platform/foundry/speaker";
import { distanceUnit } from "../platform/dnd5e/units";
import { isGM } from "../platform/foundry/users";
import { showTravel } from "../screens/travel/travel-window";
import { asksForHelp, matchName, readSpeed } from "./command-words.rules";

const LONGEST_ECHO = 60;

/** `command` is in lower case, without its `!` or `/`. */
export async function runCommand(command: string, rest: string): Promise<void> {
  const character = speakingCharacter();
  const argument = rest.replace(/[\s.!]+$/, "");
  if (command === "heydm") await (wantsHelp(rest) ? whisperHelp() : askOracle(rest, character));
  else if (command === "travel") await travel(argument, character);
  else await draw(command === "camp" ? "camp" : "table", argument, character);
}

function wantsHelp(text: string): boolean {
  return asksForHelp(text, { pleas: wordsIn(t("Help.Typed.Pleas")), padding: wordsIn(t("Help.Typed.Padding")) });
}

async function travel(argument: string, character: Character | undefined): Promise<void> {
  requireOn("travel");
  if (!argument) return showTravel(character ?? refuse("NoCharacter"));
  if (wantsHelp(argument)) return whisperHelp();
  const speed = readSpeed(argument, distanceUnit() === "kilometer");
  return postRange(speed ?? refuse("NotASpeed", { words: argument.slice(0, LONGEST_ECHO) }), character);
}

async function draw(command: "camp" | "table", argument: string, character: Character | undefined): Promise<void> {
  const rules = ruleset();
  // The wilderness table serves travel too.
  if (command === "camp" || !rules.travel) requireOn("campsites");
  const terrain = argument ? terrainTyped(argument, rules) : terrainHere(character, rules);
  if (terrain) await drawTable(command === "camp" ? "wakes" : "wilderness", terrain, character);
  else
    notify(
      "info",
      `${t(`Help.${command}.Usage`)} – ${t(`Help.${command}.Hint`)} ${choicesText(terrainChoices(rules))}`,
    );
}

/** Nothing, if the words ask for help. */
function terrainTyped(words: string, rules: Ruleset): Terrain | undefined {
  const named = rules.terrains.map((terrain) => ({ terrain, id: terrain.id, name: terrainName(terrain.id, rules) }));
  const { meant, closest } = matchName(words, named);
  const terrain = words.slice(0, LONGEST_ECHO);
  if (meant.length > 1) {
    refuseWithChoices(
      t("Refusal.WhichTerrain", { terrain }),
      meant.map(({ id }) => id),
    );
  }
  if (meant.length === 1 || wantsHelp(words)) return meant[0]?.terrain;
  return refuseWithChoices(t("Refusal.UnknownTerrain", { terrain }), terrainChoices(rules), closest?.name);
}

/** The character's terrain. A GM with no token here, or anyone with no character, means the scene that they view. */
function terrainHere(character: Character | undefined, rules: Ruleset): Terrain {
  const ofScene = findTerrain(rules, viewedPlace().terrain ?? "");
  if (!character) return ofScene ?? refuseWithChoices(t("Refusal.NoTerrain"), terrainChoices(rules));
  if (ofScene && isGM() && !markedPlace(character).terrain) return ofScene;
  return terrainCalled(placeOf(character).terrain, rules);
}
