import type { Character } from "../../platform/dnd5e/documents";
import { confirm } from "../../platform/foundry/dialogs";
import { listOf, t } from "../../platform/foundry/i18n";
import { me } from "../../platform/foundry/users";
import { rulebook } from "../installed";
import { commit } from "../record/commit";
import { takeRest } from "../rest/take";
import { refreshCardText, showCard } from "./card-text";
import { isOpen, type EndCause, type Episode } from "./episode.rules";
import { refuseIfHeld } from "./holds";
import { owedTo, restsAtStake } from "./owed";
import { kindOf, look } from "./seen";
import { holdsRest, isShareable, shareEntry } from "./share.rules";
import { leaving } from "./shares";

/**
 * Before another rest or a leg: shows the nights that wait for a character, and asks whether to give them up.
 * Says whether the way is clear.
 */
export async function clearWayFor(character: Character): Promise<boolean> {
  refuseIfHeld(character);
  for (const { episode } of restsAtStake(character)) {
    const own = look(character.id, episode.id);
    // It has been paid for, so it is completed and not given up.
    if (own?.episode.progress.need === "finish") await takeRest(own);
  }
  const atStake = restsAtStake(character);
  if (atStake.length === 0) return true;

  for (const seen of atStake.flatMap(({ leader, episode }) => look(leader, episode.id) ?? [])) await showCard(seen);
  const words = { name: character.name, rests: listOf(atStake.map(({ episode }) => stakeIn(episode))) };
  if (!(await confirm(t("Confirm.GoOnTitle"), t("Confirm.GoOn", words), { safest: "no" }))) return false;
  await giveUpRests(character, "wentOn", new Set(atStake.map(({ episode }) => episode.id)));
  return restsAtStake(character).length === 0;
}

function stakeIn(episode: Episode): string {
  const kind = kindOf(episode);
  const { gives } = episode.progress;
  const stake = gives ? t(`Outcome.${gives}`) : t("Confirm.InProgress");
  return t("Confirm.Stake", { title: kind.title(episode), where: kind.subtitle(episode), stake });
}

/** Ends a character's part in these rests, in one write. The legs and quests between them still count. */
async function giveUpRests(character: Character, cause: EndCause, ids?: ReadonlySet<string>): Promise<void> {
  const book = rulebook();
  const own = restsAtStake(character).filter(({ leader }) => leader === character.id);
  const entries = [...own, ...owedTo(character)].flatMap((led) => {
    const { episode } = led;
    if (holdsRest(book, episode)) return (ids?.has(episode.id) ?? true) ? [leaving(character, led, cause)] : [];
    return isShareable(episode) && !isOpen(episode) ? [shareEntry(book, led, me().id)] : [];
  });
  if (entries.length > 0) await commit(character, entries);
  for (const { episode } of own) void refreshCardText(character, episode.id);
}
