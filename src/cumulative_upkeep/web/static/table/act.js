// Buttons that give a command.
import { button } from "../common/controls.js";
import { closeSheet } from "../common/sheet.js";
import { send } from "./live.js";

/** Send a command, and close the sheet that it came from if it is carried out. */
export async function act(command) {
  const sheet = document.querySelector("dialog[open]");
  if ((await send(command)) && sheet?.open) closeSheet();
}

export const actButton = (label, command, options) =>
  button(label, () => act(command), { key: command.do, ...options });
