import { onTypedInChat } from "../platform/foundry/hooks";
import { attempt } from "../platform/foundry/notices";
import { runCommand } from "./commands";

const MIGHT_BE_COMMAND = /[!/](\s|&nbsp;)*(heydm|camp|table|travel)/i;
const COMMAND = /^[!/] ?(heydm|camp|travel|table wilderness(?: encounter)?)(?![\p{L}\p{N}_-])[,:]?(.*)$/isu;

export function registerCommands(): void {
  onTypedInChat(MIGHT_BE_COMMAND, (text) => {
    const [, command, rest = ""] = COMMAND.exec(text.trim().replace(/\s+/g, " ")) ?? [];
    if (command) attempt(() => runCommand(command.toLowerCase(), rest.trim()));
    return command !== undefined;
  });
}
