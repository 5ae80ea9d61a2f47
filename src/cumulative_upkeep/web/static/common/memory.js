// What this device remembers. A browser may refuse storage, and then nothing outlasts the page.

const TABLES_KEPT = 8;
const meanwhile = new Map();

export function recall(key, otherwise) {
  if (meanwhile.has(key)) return meanwhile.get(key);
  try {
    return JSON.parse(localStorage[key]);
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    localStorage[key] = JSON.stringify(value);
  } catch {
    meanwhile.set(key, value);
  }
}

/** The tables that were open here, the latest first: `{ id, players, seat, time }`. */
export const knownTables = () => recall("tables", []);

export function noteTable(id, changes) {
  const known = knownTables().find((table) => table.id === id);
  const others = knownTables().filter((table) => table.id !== id);
  remember("tables", [{ ...known, ...changes, id, time: Date.now() }, ...others].slice(0, TABLES_KEPT));
}

export const forgetTable = (id) => remember("tables", knownTables().filter((table) => table.id !== id));
