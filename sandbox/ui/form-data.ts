import type { Data } from "../common/data.ts";
import { unmodelled } from "../common/strict.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A form's values by their flat, dotted names. Disabled controls are left out. [types: client/applications/ux/form-data-extended] */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLElement) {
    if (form.tagName !== "FORM")
      throw new TypeError('FormDataExtended needs a form. Does the window have tag: "form"?');
    const controls = [...form.querySelectorAll<Control>("input[name], select[name], textarea[name]")];
    for (const control of controls) {
      if (control.disabled || control.closest("fieldset[disabled]")) continue;
      if (control.type === "radio")
        this.object[control.name] ??= (control as HTMLInputElement).checked ? control.value : null;
      else if (control.name in this.object) unmodelled(`several controls named "${control.name}"`);
      else this.object[control.name] = valueOf(control);
    }
  }
}

function valueOf(control: Control): unknown {
  const { type, value, dataset } = control;
  if (type === "checkbox") {
    const { checked } = control as HTMLInputElement;
    if (!control.hasAttribute("value")) return checked;
    return checked ? value : null;
  }
  if (type === "number" || type === "range" || dataset.dtype === "Number") return value === "" ? null : Number(value);
  return dataset.dtype ? unmodelled(`data-dtype="${dataset.dtype}"`) : value;
}
