import { characterOf, findCharacter } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { refuse } from "../foundry/notices";
import { askOracle, drawTable, postRange, whisperHelp } from "../play/notes";
import { foldWords } from "../rules/likelihood";
import { showTravel } from "./travel-window";

const SPEED = /^([1-9]\d{0,3}) ?(?:ft|feet|foot|')?$/i;

/** `command` is in lower case, without its `!` or `/`. */
export async function runCommand(command: string, rest: string): Promise<void> {
  const character = speakingCharacter();
  const argument = rest.replace(/[\s.!]+$/, "");
  if (command === "heydm") await (asksForHelp(rest) ? whisperHelp() : askOracle(rest, character));
  else if (command === "travel") await travel(argument, character);
  else await drawTable(command === "camp" ? "wakes" : "wilderness", argument, character);
}

function asksForHelp(text: string): boolean {
  return ["", "help", foldWords(t("Help.Title"))].includes(foldWords(text));
}

async function travel(argument: string, character: Character | undefined): Promise<void> {
  if (argument)
    return postRange(
      Number(SPEED.exec(argument)?.[1] ?? refuse("NotASpeed", { words: argument.slice(0, 60) })),
      character,
    );
  await showTravel(character ?? refuse("NoCharacter"));
}

/** The selected token's character, or else the user's own. */
function speakingCharacter(): Character | undefined {
  return characterOf(findCharacter(ChatMessage.getSpeaker().actor ?? undefined) ?? game.user.character);
}
