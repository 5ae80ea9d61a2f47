// Requests to the server.
import { lang, t } from "./words.js";

const PATIENCE = 45_000;

/** `status` is 0 when no answer came. */
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Send `json`, or a `body` as it is. Resolves to the answer's JSON, or null if it has none. */
export async function api(path, { query = {}, json, body, method, signal } = {}) {
  const given = Object.entries({ ...query, lang })
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value != null && value !== "");
  let response, answer;
  try {
    response = await fetch(`/api${path}?${new URLSearchParams(given)}`, {
      method: method ?? (json || body !== undefined ? "POST" : "GET"),
      headers: json ? { "Content-Type": "application/json" } : {},
      body: json ? JSON.stringify(json) : body,
      signal: signal ?? AbortSignal.timeout(PATIENCE),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal(t("unreachable"), 0);
  }
  if (!response.ok) throw new Refusal(answer.error.message, response.status);
  return answer;
}
