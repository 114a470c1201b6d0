import { characterOf } from "../foundry/characters";
import { isGroup } from "../foundry/dnd5e";
import { key, numeral, plural, t } from "../foundry/i18n";
import { rulesetOrDefault } from "../foundry/settings";
import type { HeaderControl, Sheet, TidyApi } from "../foundry/sheets";
import { readableLedgerOf } from "../foundry/store";
import type { Standing } from "../rules/standing";
import { freeRestObstacle, shortRestsLeft } from "../rules/ways";
import { openCamp } from "./launch";

/** dnd5e's long rest has the tent. */
const CONTROL = { icon: "fa-solid fa-fire", label: key("Camp"), action: "makeCamp" };

export function registerSheets(): void {
  Hooks.on("renderCharacterActorSheet", addToHeader);
  Hooks.on("renderGroupActorSheet", addToHeader);
  Hooks.on("getHeaderControlsCharacterActorSheet", addControl);
  Hooks.on("getHeaderControlsGroupActorSheet", addControl);
  Hooks.once("tidy5e-sheet.ready", registerWithTidy);
}

export function freeRestText(standing: Standing): string {
  return t(`Standing.Free.${freeRestObstacle(standing)?.cause ?? "ready"}`);
}

/** A player can camp with a group that they only observe, by leading it with a character of their own. */
function mayCamp(actor: Actor): boolean {
  return isGroup(actor) || characterOf(actor)?.isOwner === true;
}

function addControl({ document: actor }: Sheet, controls: HeaderControl[]): void {
  const onClick = (): void => {
    openCamp(actor);
  };
  if (mayCamp(actor)) controls.push({ ...CONTROL, onClick });
}

function addToHeader({ document: actor }: Sheet, element: HTMLElement): void {
  const row = element.querySelector(".sheet-header .sheet-header-buttons");
  // dnd5e leaves the row out when players may not rest. The counts still show, and the header control opens Camp.
  const place = row ?? element.querySelector(".sheet-header > .right > div:last-child");
  if (place) fill(place, actor, row ? "gold-button" : undefined);
}

function registerWithTidy(api: TidyApi): void {
  const control = {
    ...CONTROL,
    position: "header" as const,
    ownership: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    onClickAction(this: Sheet): void {
      openCamp(this.document);
    },
  };
  api.registerCharacterHeaderControls({ controls: [control] });
  api.registerGroupHeaderControls({ controls: [{ ...control, ownership: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER }] });
  api.registerCharacterContent(
    new api.models.HtmlContent({
      html: '<span class="make-camp-slot"></span>',
      injectParams: { selector: '[data-tidy-sheet-part="sheet-header-actions-container"]', position: "beforeend" },
      onRender({ app, element }): void {
        const slot = element.querySelector(".make-camp-slot");
        if (slot) fill(slot, app.document, "button button-icon-only button-gold");
      },
    }),
  );
}

/** A partial render keeps the header, so what an earlier one added goes first. */
function fill(place: Element, actor: Actor, buttonClass: string | undefined): void {
  place.querySelector(".make-camp-sheet")?.remove();
  if (!mayCamp(actor)) return;
  const character = characterOf(actor);
  const standing = character && readableLedgerOf(character)?.standing;
  const html = (buttonClass ? button(buttonClass) : "") + (standing ? glance(standing) : "");
  place.insertAdjacentHTML("beforeend", `<span class="make-camp-sheet">${html}</span>`);
  place.querySelector(".make-camp-button")?.addEventListener("click", () => {
    openCamp(actor);
  });
}

function labelled(label: string): string {
  const text = foundry.utils.escapeHTML(label);
  return `aria-label="${text}" data-tooltip-text="${text}"`;
}

function button(classes: string): string {
  return `<button type="button" class="make-camp-button ${classes}" ${labelled(t("Camp"))}><i class="${CONTROL.icon}" aria-hidden="true"></i></button>`;
}

function glance(standing: Standing): string {
  const ruleset = rulesetOrDefault();
  const left = shortRestsLeft(standing, ruleset);
  const label = `${plural("Standing.ShortRests", left)} · ${freeRestText(standing)}`;
  const icon = (name: string): string => `<i class="fa-solid fa-${name}" aria-hidden="true"></i>`;
  return `<span class="make-camp-glance" role="img" ${labelled(label)}>
    <span>${icon("utensils")} ${numeral(left)}/${numeral(ruleset.shortRests)}</span>
    <span>${icon("bed")} ${icon(freeRestObstacle(standing) ? "xmark" : "check")}</span></span>`;
}
