import { attempt } from "../foundry/notices";
import { typedText } from "../foundry/versions";

const MIGHT_BE_COMMAND = /[!/](\s|&nbsp;)*(heydm|camp|table|travel)/i;
const COMMAND = /^[!/] ?(heydm|camp|travel|table wilderness(?: encounter)?)(?![\p{L}\p{N}_-])[,:]?(.*)$/isu;

export function registerCommands(): void {
  Hooks.on("chatMessage", (_log, message) => {
    if (!MIGHT_BE_COMMAND.test(message)) return true;
    const [, command, rest = ""] = COMMAND.exec(typedText(message).trim().replace(/\s+/g, " ")) ?? [];
    if (!command) return true;
    attempt(async () => (await import("./commands")).runCommand(command.toLowerCase(), rest.trim()));
    return false;
  });
}
