import { characterOf, findCharacter, formOf } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { markedPlace } from "../foundry/map";
import { MODULE_ID } from "../foundry/module";
import { choicesText, refuseWithChoices, terrainCalled, terrainChoices, terrainName } from "../foundry/names";
import { notify, refuse } from "../foundry/notices";
import { ruleset } from "../foundry/settings";
import { distanceUnit } from "../foundry/units";
import { askOracle, drawTable, postRange, whisperHelp } from "../play/notes";
import { placeOf } from "../play/place";
import { asksForHelp, matchName, readSpeed } from "../rules/command-words";
import { wordsIn } from "../rules/likelihood";
import { findTerrain, type Ruleset, type Terrain } from "../rules/ruleset";
import { showTravel } from "../screens/travel/travel-window";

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
  if (!argument) return showTravel(character ?? refuse("NoCharacter"));
  if (wantsHelp(argument)) return whisperHelp();
  const speed = readSpeed(argument, distanceUnit() === "kilometer");
  return postRange(speed ?? refuse("NotASpeed", { words: argument.slice(0, LONGEST_ECHO) }), character);
}

async function draw(command: "camp" | "table", argument: string, character: Character | undefined): Promise<void> {
  const rules = ruleset();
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
  const ofScene = findTerrain(rules, game.scenes.current?.flags[MODULE_ID]?.terrain ?? "");
  if (!character) return ofScene ?? refuseWithChoices(t("Refusal.NoTerrain"), terrainChoices(rules));
  if (ofScene && game.user.isGM && !markedPlace(formOf(character), rules).terrain) return ofScene;
  return terrainCalled(placeOf(character).terrain, rules);
}

/** The selected token's character, or else the user's own. */
function speakingCharacter(): Character | undefined {
  return characterOf(findCharacter(ChatMessage.getSpeaker().actor ?? undefined) ?? game.user.character);
}
