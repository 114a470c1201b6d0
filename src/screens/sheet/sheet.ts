import type { HeaderControl, Sheet } from "../../platform/dnd5e/sheets";
import { key, t } from "../../platform/foundry/i18n";
import { addToTidySheets } from "../../platform/modules/tidy";
import { sameValue } from "../../platform/schema.rules";
import { openCamp } from "../camp/camp-window";
import { onChange } from "../shared/changes";
import { returnFocus } from "../shared/focus";
import { beforeNextFrame } from "../shared/frames";
import { glanceOf, mayCamp, type Glance } from "../shared/glance-view";
import { guardPresses } from "../shared/presses";

/** The icon is a fire, since dnd5e's long rest has the tent. */
const CONTROL = { icon: "fa-solid fa-fire", label: key("Camp"), action: "makeCamp" };

const actorIn = new WeakMap<Element, Actor>();
const glanceIn = new WeakMap<Element, Glance | undefined>();

export function registerSheets(): void {
  Hooks.on("renderCharacterActorSheet", addToHeader);
  Hooks.on("renderGroupActorSheet", addToHeader);
  Hooks.on("getHeaderControlsCharacterActorSheet", addControl);
  Hooks.on("getHeaderControlsGroupActorSheet", addControl);
  addToTidySheets({ control: CONTROL, onClick: openCamp, fillHeader: fill });
  // A sheet is redrawn for its own actor, but not for the house rules, or for the record behind a wild shape.
  onChange(() => {
    beforeNextFrame(showAllGlances);
  });
}

function showAllGlances(): void {
  for (const { rendered, element } of foundry.applications.instances.values()) {
    const holder = rendered && element.querySelector(".make-camp-sheet");
    if (holder) showGlance(holder);
  }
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

/** A partial render keeps the header, and what an earlier one added to it. */
function fill(place: Element, actor: Actor, buttonClass: string | undefined): void {
  let holder = place.querySelector(".make-camp-sheet");
  if (!mayCamp(actor)) {
    holder?.remove();
    return;
  }
  if (!holder) {
    holder = place.appendChild(Object.assign(document.createElement("span"), { className: "make-camp-sheet" }));
    if (buttonClass) addCampButton(holder, actor, buttonClass);
    actorIn.set(holder, actor);
  }
  showGlance(holder);
}

function showGlance(holder: Element): void {
  const actor = actorIn.get(holder);
  const glance = actor && glanceOf(actor);
  if (glanceIn.has(holder) && sameValue(glanceIn.get(holder), glance)) return;
  glanceIn.set(holder, glance);
  holder.querySelector(".make-camp-glance")?.remove();
  if (!glance) return;
  const { freeRest, openIcon } = glance;
  const open = openIcon ? `<span>${icon(openIcon)} ${icon("hourglass-half")}</span>` : "";
  const bed = freeRest === undefined ? "" : `<span>${icon("bed")} ${icon(freeRest ? "check" : "xmark")}</span>`;
  holder.insertAdjacentHTML(
    "beforeend",
    `<span class="make-camp-glance" role="img" ${labelled(glance.label)}>
      <span>${icon("utensils")} ${glance.shortRests}</span>${bed}${open}</span>`,
  );
}

function addCampButton(holder: Element, actor: Actor, classes: string): void {
  holder.innerHTML = `<button type="button" class="make-camp-button ${classes}" data-keyboard-focus="true" ${labelled(t("Camp"))}>${icon("fire")}</button>`;
  const button = holder.firstElementChild as HTMLElement;
  // A rest redraws the sheet, and the focus finds the new button by this id.
  button.id = `${holder.closest(".application")?.id ?? actor.uuid}-make-camp`;
  button.addEventListener("click", openCamp.bind(null, actor));
  guardPresses(button);
  returnFocus(button);
}

function labelled(label: string): string {
  const text = foundry.utils.escapeHTML(label);
  return `aria-label="${text}" data-tooltip-text="${text}"`;
}

function icon(name: string): string {
  return `<i class="fa-solid fa-${name}" aria-hidden="true"></i>`;
}
