// The sheets' class names, classes and headers follow dnd5e, since modules hook onto them. Their bodies are the sandbox's own.
// [dnd5e: applications/actor; templates/actors/character-header and group/header]
import type { Data } from "../common/data.ts";
import { escapeHTML, signed } from "../common/text.ts";
import { DocumentSheetV2 } from "../ui/document-sheet.ts";
import type { Actor5e } from "./actor.ts";
import type { RestType } from "./config.ts";
import type { Item5e } from "./item.ts";

/** The HTML of a sheet's header, and of each section of its body. */
interface SheetHtml {
  header: string;
  sections: string[];
}

export class BaseActorSheet extends DocumentSheetV2<Actor5e> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["dnd5e2", "actor"],
    window: { contentClasses: ["scrollable"] },
    position: { width: 440 },
    actions: {
      rest(this: BaseActorSheet, _event: Event, { dataset }: HTMLElement) {
        return this.actor.initiateRest({ type: dataset.type as RestType });
      },
    },
  };

  #drawnSections: string[] = [];

  get actor(): Actor5e {
    return this.document;
  }

  /** Modules add to the header, so each render replaces it. A section of the body is parsed again only if it changed. */
  protected override _replaceHTML({ header, sections }: SheetHtml, content: HTMLElement): void {
    const { firstElementChild: priorHeader, lastElementChild: body } = content;
    if (priorHeader && body) {
      priorHeader.outerHTML = header;
      for (const [index, section] of [...body.children].entries()) {
        if (sections[index] !== this.#drawnSections[index]) section.outerHTML = sections[index] ?? "";
      }
    } else content.innerHTML = `${header} <div class="sheet-body">${sections.join("")}</div>`;
    this.#drawnSections = sections;
  }

  protected override async _onRender(): Promise<void> {
    this.element.classList.toggle("locked", !this.isEditable);
  }
}

export class CharacterActorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["character"] };

  protected override async _renderHTML(): Promise<SheetHtml> {
    const { actor, client } = this;
    const showRests = client.game.user.isGM || (actor.isOwner && client.system.settings.allowRests);
    const classes = actor.items
      .filter(({ type }) => type === "class")
      .map(({ name, system }) => `${name} ${system.levels}`);
    const header = `<header class="sheet-header">
        <div class="left">
          <div class="document-name">${escapeHTML(actor.name)}</div>
          <div class="class roboto-upper">${escapeHTML(classes.join(" / "))}</div>
        </div>
        <div class="right">
          <div class="level-badge badge">${actor.system.details.level}</div>
          <div>${showRests ? restButtons(actor) : ""}</div>
        </div>
      </header>`;
    return { header, sections: [portrait(actor), stats(actor), inventory(actor)] };
  }
}

export class GroupActorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["group"] };

  protected override async _renderHTML(): Promise<SheetHtml> {
    const { actor } = this;
    const members = actor.system.creatures.map(({ name, system: { attributes } }) =>
      row(name, `${attributes.hp.value} / ${attributes.hp.effectiveMax} hit points`),
    );
    const header = `<header class="sheet-header">
        ${restButtons(actor)}
        <div class="left">${portrait(actor)}</div>
        <div class="right"><div class="top"><div class="document-name">${escapeHTML(actor.name)}</div></div></div>
      </header>`;
    return { header, sections: [list(members), inventory(actor)] };
  }
}

export class NPCActorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["npc"] };

  protected override async _renderHTML(): Promise<SheetHtml> {
    return statBlock(this.actor);
  }
}

export class VehicleActorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["vehicle"] };

  protected override async _renderHTML(): Promise<SheetHtml> {
    return statBlock(this.actor);
  }
}

export function sheetFor(actor: Actor5e): BaseActorSheet {
  const sheets = { group: GroupActorSheet, npc: NPCActorSheet, vehicle: VehicleActorSheet };
  return new (actor.type in sheets ? sheets[actor.type as keyof typeof sheets] : CharacterActorSheet)(actor);
}

function statBlock(actor: Actor5e): SheetHtml {
  const { ac, hp, movement } = actor.system.attributes;
  const rows = [
    row("Armor Class", String(ac.value)),
    row("Hit Points", `${hp.value} / ${hp.effectiveMax}`),
    row("Speed", `${movement.speed} ${movement.units}`),
  ];
  const header = `<header class="sheet-header"><div class="document-name">${escapeHTML(actor.name)}</div></header>`;
  return { header, sections: [list(rows), inventory(actor)] };
}

function restButtons({ client }: Actor5e): string {
  const buttons = Object.entries(client.system.config.restTypes).map(
    ([type, { label, icon }]) =>
      `<button type="button" class="${type}-rest gold-button" data-action="rest" data-type="${type}" data-tooltip
        aria-label="${label}"><i class="${icon}" inert></i></button>`,
  );
  return `<div class="sheet-header-buttons">${buttons.join("")}</div>`;
}

function portrait({ img }: Actor5e): string {
  return `<div class="portrait"><img src="${escapeHTML(img)}" alt=""></div>`;
}

function stats({ system: { attributes, skills, spells, currency } }: Actor5e): string {
  const { hp, hd, movement, exhaustion } = attributes;
  const slots = Object.values(spells).filter(({ max = 0 }) => max > 0);
  const coins = Object.entries(currency).filter(([, count]) => count > 0);
  const values = {
    "Hit Points": `${hp.value} / ${hp.effectiveMax}`,
    "Hit Dice": `${hd.value} / ${hd.max}`,
    Slots: slots.map(({ value, max }) => `${value} / ${max}`).join(", ") || "None",
    Survival: skills.sur ? signed(skills.sur.total) : "None",
    Speed: `${movement.speed} ${movement.units}`,
    Purse: coins.map(([coin, count]) => `${count} ${coin}`).join(" ") || "Empty",
    ...(exhaustion > 0 && { Exhaustion: String(exhaustion) }),
  };
  const cells = Object.entries(values).map(([label, value]) => `<div><dt>${label}</dt> <dd>${value}</dd></div>`);
  return `<dl class="stats">${cells.join("")}</dl>`;
}

function inventory({ items }: Actor5e): string {
  const amount = ({ system: { uses, quantity } }: Item5e) =>
    uses?.max ? `${uses.value} / ${uses.max}` : `×${quantity ?? 1}`;
  return list(items.filter(({ type }) => type !== "class").map((item) => row(item.name, amount(item))));
}

function list(rows: string[]): string {
  return `<ul class="rows unlist">${rows.join("")}</ul>`;
}

function row(label: string, value: string): string {
  return `<li><span class="label">${escapeHTML(label)}</span> <span class="value">${value}</span></li>`;
}
