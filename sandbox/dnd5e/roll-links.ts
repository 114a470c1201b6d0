// Links to checks, saves, damage and healing. One that dnd5e turns down stays as text. A word that it would pass over
// in silence is an error here. [dnd5e: enrichers, in 5.3 and in 6]
import { expectOnly, unmodelled } from "../common/strict.ts";
import { capitalize } from "../common/text.ts";
import type { Client } from "../core/client.ts";
import { getSpeaker } from "../core/documents/chat-message.ts";
import { Roll } from "../core/roll.ts";
import { buildRolls } from "./roll-process.ts";
import { ABILITIES, SKILLS } from "./skills.ts";

export const ROLL_LINK =
  /\[\[\/(?<type>attack|award|check|concentration|damage|heal|healing|item|save|skill|tool)(?<config> .*?)?]](?!])(?:{(?<label>[^}]+)})?/gi;

const DAMAGE_TYPES =
  "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder healing temphp";

const HEALING_LABELS: Partial<Record<string, string>> = { healing: "Hit Points", temphp: "Temporary Hit Points" };

interface Words {
  named: Partial<Record<string, string>>;
  bare: string[];
}

export function enrichRollLink(client: Client, { type = "", config = "", label }: Partial<Record<string, string>>) {
  const html = linkFor(client, type.toLowerCase(), parse(config), label);
  return html && `<enriched-content enricher="dnd5e-enricher">${html}</enriched-content>`;
}

function linkFor(client: Client, type: string, words: Words, label: string | undefined): string | null {
  if (["damage", "heal", "healing"].includes(type)) return damageLink(words, type !== "damage", label);
  if (["check", "skill", "save"].includes(type)) return testLink(client, words, type === "save", label);
  if (type === "award") return awardLink(words);
  return unmodelled(`[[/${type}]]`);
}

/** Of experience only. A click would open dnd5e's dialog for awards. */
function awardLink({ bare }: Words): string {
  const xp = /^(\d+)xp$/.exec(bare.join(" "))?.[1] ?? unmodelled("an award of anything but XP");
  const link = '<a class="award-link" data-action="awardRequest">Award</a>';
  return `<span class="award-block dnd5e2" data-award-command="${xp}xp"><span class="award-entry">${xp} XP</span> ${link}</span>`;
}

function parse(config: string): Words {
  const words = config.match(/\S+/g) ?? [];
  const pairs = words.filter((word) => word.includes("=")).map((word) => word.split("=") as [string, string]);
  return { named: Object.fromEntries(pairs), bare: words.filter((word) => !word.includes("=")) };
}

/** By its key or its English name, whatever the language of the world. */
function lookUp(known: Record<string, { fullKey: string }>, word: string | undefined): string | undefined {
  const slug = word?.toLowerCase().replaceAll("-", "");
  return Object.keys(known).find((key) => key === slug || known[key]?.fullKey.toLowerCase() === slug);
}

function testLink({ generation, game }: Client, { named, bare }: Words, isSave: boolean, label?: string) {
  expectOnly("a link to a check or save", named, ["ability", "dc", "format", ...(isSave ? [] : ["skill"])]);
  const abilities = [named.ability, ...bare].flatMap((word) => lookUp(ABILITIES, word) ?? []);
  const skills = isSave ? [] : [named.skill, ...bare].flatMap((word) => lookUp(SKILLS, word) ?? []);
  if (abilities.length > 1 || skills.length > 1 || /[/|]/.test(`${named.ability ?? ""}${named.skill ?? ""}`)) {
    unmodelled("a link to a choice of abilities or skills");
  }
  // After `skill=`, dnd5e 6 takes only a key. After `ability=`, it minds the case.
  const skillKnown = generation === 13 ? lookUp(SKILLS, named.skill) : (named.skill ?? "") in SKILLS;
  const abilityKnown =
    lookUp(ABILITIES, named.ability) && ((generation === 13 && !isSave) || !/[A-Z]/.test(named.ability ?? ""));
  const [skill] = skills;
  const ability = abilities[0] ?? SKILLS[skill ?? ""]?.ability;
  if (!ability || (named.skill && !skillKnown) || (named.ability && !abilityKnown)) return null;

  const rest = bare.filter((word) => !lookUp(ABILITIES, word) && (isSave || !lookUp(SKILLS, word)));
  const dc = named.dc ?? rest.shift();
  if (rest.length > 0 || (dc && !/^\d+$/.test(dc)))
    unmodelled(`"${rest[0] ?? String(dc)}" in a link to a check or save`);

  const name = `${ABILITIES[ability]?.label}${skill ? ` (${SKILLS[skill]?.label})` : ""}`;
  const suffix = named.format === "long" ? (isSave ? " saving throw" : " check") : "";
  const text = label ?? `${dc ? `DC ${dc} ` : ""}${name}${suffix}`;
  const data = dataset({ type: isSave ? "save" : skill ? "skill" : "check", ability, skill, dc });
  const request =
    '<a class="enricher-action" data-action="postRequest" aria-label="Request Roll"><i class="fa-solid fa-comment-dots"></i></a>';
  return `<span class="roll-link-group" ${data}><a class="roll-link" data-action="roll">${die(text)}</a>${game.user.isGM ? request : ""}</span>`;
}

/** dnd5e takes any word that it does not know for a part of the formula, and fails only on the click. */
function damageLink({ named, bare }: Words, heals: boolean, label?: string): string | null {
  expectOnly("a link to damage or healing", named, ["formula", "type"]);
  const words = bare.map((word) => (word === "temp" ? "temphp" : word));
  const isType = (word: string) => DAMAGE_TYPES.split(" ").includes(word);
  const formula = [named.formula ?? [], words.filter((word) => !isType(word))].flat().join(" ");
  const type = named.type ?? words.find(isType) ?? (heals ? "healing" : "");
  if (!formula) return null;
  if (!/^[\dd +-]+$/.test(formula) || (type && !isType(type))) unmodelled(`damage or healing of "${formula} ${type}"`);
  const data = dataset({
    type: "damage",
    formulas: formula,
    "damage-types": type,
    "roll-type": heals ? "healing" : "damage",
  });
  const text = label ?? `${formula} ${HEALING_LABELS[type] ?? capitalize(type)}`.trim();
  return `<a class="roll-link-group" data-action="roll" ${data}>${die(text)}</a>`;
}

function die(text: string): string {
  return `<i class="fa-solid fa-dice-d20" inert></i>${text}`;
}

function dataset(values: Partial<Record<string, string>>): string {
  return Object.entries(values)
    .flatMap(([key, value]) => (value ? `data-${key}="${value}"` : []))
    .join(" ");
}

/** A link works only inside its `<enriched-content>`. [types: client/applications/elements/enriched-content] */
export function listenToRollLinks(client: Client): void {
  client.host.document?.body.addEventListener("click", ({ target }) => {
    const link = (target as HTMLElement).closest<HTMLElement>(
      'enriched-content[enricher="dnd5e-enricher"] [data-action]',
    );
    const group = link?.closest<HTMLElement>(".roll-link-group");
    if (!link || !group) return;
    if (link.dataset.action === "roll") void roll(client, group.dataset);
    else client.notifications.info("In Foundry, this asks the players for the roll.");
  });
}

/** dnd5e rolls for the selected tokens, or else the user's character. Here no token is ever selected. */
async function roll(client: Client, data: DOMStringMap): Promise<unknown> {
  const { type, ability = "", skill = "", dc } = data;
  if (type === "damage") return rollDamage(client, data);
  const actor = client.game.user.character;
  if (!actor) return client.notifications.warn("There is no selected or assigned actor to roll for.");
  const config = { ability, ...(dc && { target: Number(dc) }) };
  if (type === "skill") return actor.rollSkill({ ...config, skill });
  return type === "save" ? actor.rollSavingThrow(config) : actor.rollAbilityCheck(config);
}

/** It only posts the roll. Someone must apply it to a token. */
function rollDamage(
  client: Client,
  { formulas = "", damageTypes: type, rollType = "" }: DOMStringMap,
): Promise<Roll[]> {
  const title = `${capitalize(rollType)} Roll`;
  const message = { data: { flavor: title, speaker: getSpeaker(client) } };
  return buildRolls(client, { config: { hookNames: ["damage"] }, dialog: {}, message }, async () => {
    const content = () => `<p class="dice-formula">${formulas}</p>`;
    const answer = await client.ask({ kind: "roll", title, content, buttons: [{ label: "Roll", default: true }] });
    return answer ? [new Roll(client, formulas, { type })] : [];
  });
}
