// One correction to happy-dom 20, and two changes that only make it faster. Importing this file applies them.
import { type Element, HTMLSelectElement, PropertySymbol } from "happy-dom";
import SelectorItem from "happy-dom/lib/query-selector/SelectorItem.js";
import ClassMethodBinder from "happy-dom/lib/utilities/ClassMethodBinder.js";

// While parsing a select, happy-dom picks the second option whichever one has `selected`. Browsers pick the last that has.
const updateSelectedness = HTMLSelectElement.prototype[PropertySymbol.updateSelectedness];
HTMLSelectElement.prototype[PropertySymbol.updateSelectedness] = function (chosen) {
  const marked = [...this.querySelectorAll("option")].findLast((option) => option.selected);
  updateSelectedness.call(this, chosen ?? marked);
};

// happy-dom binds the methods and getters of each class list and form. Its proxies already call getters on the right object.
// V8 keeps a bound getter until a full collection, and with it the whole discarded card, so only methods are bound here.
const bind = ClassMethodBinder.prototype.bind;
ClassMethodBinder.prototype.bind = function (name) {
  if (this["cache"].has(name)) return;
  const isMethodOf = ({ prototype }: { prototype: object }) => Object.getOwnPropertyDescriptor(prototype, name)?.value;
  if (this["classes"].some(isMethodOf)) bind.call(this, name);
  else this.preventBinding(name);
};

// To match a class, happy-dom gives every element that it passes a `classList`, which is a proxy and slow to make.
SelectorItem.prototype["matchClass"] = function (element: Element) {
  const wanted = this.classNames ?? [];
  const classes = (element.getAttribute("class") ?? "").split(/\s+/);
  return wanted.every((name) => classes.includes(name)) ? { priorityWeight: 10 * wanted.length } : null;
};
