/** `safest` is the default button, which Enter presses. */
export async function confirm(title: string, question: string | string[], { safest = "yes" } = {}): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: [question]
      .flat()
      .map((paragraph) => `<p>${foundry.utils.escapeHTML(paragraph)}</p>`)
      .join(""),
    yes: { default: safest === "yes" },
    no: { default: safest !== "yes" },
  });
  return answer === true;
}

/** Asks a question whose two buttons have custom labels. `undefined` if the user closes the dialog. */
export async function askEitherOr(
  title: string,
  question: string,
  yes: string,
  no: string,
): Promise<boolean | undefined> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    yes: { label: yes, default: true },
    no: { label: no, default: false },
  });
  return answer ?? undefined;
}
