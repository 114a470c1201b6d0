import { MODULE_ID } from "../foundry/module";
import { typedText } from "../foundry/versions";
import { whenLoaded } from "./launch";

const MIGHT_BE_COMMAND = /[!/](\s|&nbsp;)*(heydm|camp|table|travel)/i;
const COMMAND = /^[!/] ?(heydm|camp|travel|table wilderness(?: encounter)?)(?![\p{L}\p{N}_-])[,:]?(.*)$/isu;

export function registerChat(): void {
  Hooks.on("dnd5e.renderChatMessage", (message, element) => {
    if (!message.flags[MODULE_ID]) return;
    whenLoaded(({ drawMessage }) => {
      drawMessage(message, element);
    });
  });

  Hooks.on("chatMessage", (_log, message) => {
    if (!MIGHT_BE_COMMAND.test(message)) return true;
    const [, command, rest = ""] = COMMAND.exec(typedText(message).trim().replace(/\s+/g, " ")) ?? [];
    if (!command) return true;
    whenLoaded(({ runCommand }) => runCommand(command.toLowerCase(), rest.trim()));
    return false;
  });
}
