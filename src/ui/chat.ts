import { MODULE_ID } from "../foundry/module";
import { attempt } from "../foundry/notices";
import { typedText } from "../foundry/versions";

const MIGHT_BE_COMMAND = /[!/](\s|&nbsp;)*(heydm|camp|table|travel)/i;
const COMMAND = /^[!/] ?(heydm|camp|travel|table wilderness(?: encounter)?)(?![\p{L}\p{N}_-])[,:]?(.*)$/isu;

type Cards = typeof import("./messages");
let cards: Cards | undefined;

export function registerChat(): void {
  Hooks.on("dnd5e.renderChatMessage", (message, element) => {
    if (!message.flags[MODULE_ID]) return;
    // Once loaded, a card is drawn before Foundry measures the message to scroll to it.
    if (cards) cards.drawMessage(message, element);
    else attempt(() => loadAndDraw(message, element));
  });

  Hooks.on("chatMessage", (_log, message) => {
    if (!MIGHT_BE_COMMAND.test(message)) return true;
    const [, command, rest = ""] = COMMAND.exec(typedText(message).trim().replace(/\s+/g, " ")) ?? [];
    if (!command) return true;
    attempt(async () => (await import("./commands")).runCommand(command.toLowerCase(), rest.trim()));
    return false;
  });
}

async function loadAndDraw(message: ChatMessage, element: HTMLElement): Promise<void> {
  const loaded = await import("./messages");
  await loaded.loadTemplates();
  cards = loaded;
  loaded.drawMessage(message, element);
}
