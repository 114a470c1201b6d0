/** Foundry starts with the sidebar collapsed, and a new message then shows for only five seconds. */
export function chatInView(): boolean {
  return (ui.sidebar.expanded && ui.chat.active) || ui.chat.popout?.rendered === true;
}
