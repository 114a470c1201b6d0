import type { Character } from "../foundry/dnd5e";
import { listOf, t } from "../foundry/i18n";
import { hasCard, inertText, postCard, rewriteCard } from "../foundry/messages";
import { progressOf } from "../rules/night";
import type { Drawn, Night } from "../rules/night-schema";
import { campersOf } from "./party";
import { seenByAll, storyOf } from "./story";
import { summaryOf } from "./summary";
import { turnOf } from "./turn";

// The HTML stored in a card's message. It shows with the module off, and once the night has left the history.

export function paragraph(strong: string, ...rest: (string | undefined)[]): string {
  return `<p>${strong && `<strong>${inertText(strong)}</strong> `}${inertText(rest.filter(Boolean).join(" "))}</p>`;
}

export function drawnText({ text, link }: Drawn): string {
  return [text, link && (link.count ? t("Card.Foes", { count: link.count, name: link.name }) : link.name)]
    .filter(Boolean)
    .join(" ");
}

function storedText(character: Character, night: Night): string {
  const { title, subtitle, ending, status, cost } = summaryOf({ character, night });
  const lines = storyOf(night, seenByAll).map(({ text, detail, drawn }) =>
    paragraph(text, drawn ? drawnText(drawn) : detail),
  );
  return [
    paragraph(title, subtitle),
    night.request.members ? paragraph("", listOf(campersOf(character, night).map(({ name }) => name))) : "",
    ...lines,
    // What it waits for would soon be out of date.
    ending ? paragraph(status, cost && t("Card.Paid", { coins: cost })) : "",
  ].join("");
}

// The ledger is the truth and Camp shows the night too, so a card that cannot be written never holds up a step.

/** Posts a night's card, unless it is there. */
export async function showCard(character: Character, night: Night): Promise<void> {
  if (!hasCard(night.id)) await postCard(character, night.id, storedText(character, night)).catch(console.warn);
}

export async function refreshCardText(character: Character, nightId: string): Promise<void> {
  const night = turnOf(character.id, nightId)?.night;
  const { rolled, outcome } = night ? progressOf(night) : {};
  // Before the first die there is no story, and an approval alone is not worth a write.
  if (!night || night.request.leader || !(rolled || outcome)) return;
  await rewriteCard(nightId, storedText(character, night)).catch(console.warn);
}
