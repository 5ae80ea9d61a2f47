// This phone's copy of the table: it follows the server's, and sends it commands.
import { api } from "../common/api.js";
import { byId } from "../common/dom.js";
import { knownTables, noteTable } from "../common/memory.js";
import { dismiss, report } from "../common/sheet.js";

const WAIT = 8;
const PAUSE = 400;
const TRIES = 25;

const { id, link, reach, advice } = byId("table").dataset;

/** `seat` is a player's name, null on a shared device, and undefined until that is known. */
export const table = {
  id,
  link,
  path: `/tables/${id}`,
  onLan: reach === "lan",
  serverAdvises: advice === "true",
  seat: knownTables().find((known) => known.id === id)?.seat,
  view: null,
};

const listeners = new Map();
const pause = () => new Promise((resume) => setTimeout(resume, PAUSE));

/** Call `listener` at each change, for as long as `element` is in the page. */
export const onChange = (listener, element = document.body) => listeners.set(listener, element);

function redraw() {
  for (const [listener, element] of listeners) {
    if (element.isConnected) listener(table.view);
    else listeners.delete(listener);
  }
}

function show(view) {
  if (!view || view.version <= (table.view?.version ?? -1)) return;
  table.view = view;
  redraw();
}

export function takeSeat(seat) {
  table.seat = seat;
  noteTable(id, { seat });
  redraw();
}

let polling;

async function poll() {
  polling = new AbortController();
  const timer = setTimeout(() => polling.abort(), (WAIT + 3) * 1000);
  try {
    const query = { after: table.view?.version, wait: byId("offline").hidden ? WAIT : 0 };
    show(await api(table.path, { query, signal: polling.signal }));
    byId("offline").hidden = true;
  } catch (error) {
    if (error.status === 404) location.reload();
    else if (error.status !== 0) report(error);
    else if (document.hidden || polling.signal.reason === "woken") return;
    byId("offline").hidden = false;
    await pause();
  } finally {
    clearTimeout(timer);
  }
}

/** Resolves once the table is shown, and keeps it current from then on. */
export async function follow() {
  // A phone that has slept holds a dead connection, and a hidden tab should hold none.
  document.addEventListener("visibilitychange", () => polling.abort("woken"));
  while (!table.view) await poll();
  (async () => {
    for (;;) await (document.hidden ? pause() : poll());
  })();
}

/** A command may or may not have arrived, so it goes again under the same id. */
async function deliver(command, version) {
  const request = crypto.getRandomValues(new Uint32Array(4)).join("-");
  for (let tries = 1; ; tries++) {
    try {
      return await api(`${table.path}/commands`, { json: { ...command, version, request } });
    } catch (error) {
      if (error.status !== 0 || tries === TRIES) throw error;
      await pause();
    }
  }
}

/** These act on whatever comes next, so two of them on one view are one tap too many. */
const MOVES_ON = new Set([
  "upkeep", "end-turn", "pay", "pay-all", "let-go", "resolve", "resolve-all", "answer", "flip", "order", "miss",
  "undo", "redo",
]);

/** The commands under way, oldest first. `done` resolves to the version that each made, or null. */
const pending = [];

/**
 * Resolves to whether the command was carried out. It waits for this phone's earlier ones. A second
 * tap of a kind on the same view is dropped, unless people `repeat` it, as with a point of life.
 */
export async function send(command, { repeat = false } = {}) {
  const seen = table.view.version;
  const kind = MOVES_ON.has(command.do) ? "move" : command.do;
  if (!repeat && pending.some((other) => other.kind === kind && other.seen === seen)) return false;
  const tap = { kind, seen, done: carryOut(command, seen, pending.at(-1)) };
  pending.push(tap);
  return (await tap.done.finally(() => pending.shift())) !== null;
}

async function carryOut(command, seen, earlier) {
  const reached = earlier ? await earlier.done : seen;
  if (reached === null && earlier.seen === seen) return null;
  const version = Math.max(reached ?? 0, seen);
  try {
    dismiss();
    show(await deliver(command, version));
    return version + 1;
  } catch (error) {
    report(error);
    return null;
  }
}
