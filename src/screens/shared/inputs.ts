export type Control = HTMLInputElement | HTMLSelectElement;

export function closestTo({ target }: Event, selector: string): HTMLElement | null {
  return (target as Element).closest<HTMLElement>(selector);
}

export function controlOf({ target }: Event): Control {
  return target as Control;
}

export function isTyped({ type }: Control): boolean {
  return type === "text" || type === "number";
}

/** An unticked box has an empty value. */
export function valueOf(control: Control): string {
  return control.type === "checkbox" && !control.checked ? "" : control.value;
}
