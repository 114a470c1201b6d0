import { withFeatures } from "../engine/installed";
import { onTypedInChat } from "../platform/foundry/hooks";
import { attempt } from "../platform/foundry/notices";

const MIGHT_BE_COMMAND = /[!/](\s|&nbsp;)*(heydm|camp|table|travel)/i;
const COMMAND = /^[!/] ?(heydm|camp|travel|table wilderness(?: encounter)?)(?![\p{L}\p{N}_-])[,:]?(.*)$/isu;

export function registerCommands(): void {
  onTypedInChat(MIGHT_BE_COMMAND, (text) => {
    const [, command, rest = ""] = COMMAND.exec(text.trim().replace(/\s+/g, " ")) ?? [];
    if (command)
      attempt(async () => (await withFeatures(import("./commands"))).runCommand(command.toLowerCase(), rest.trim()));
    return command !== undefined;
  });
}
