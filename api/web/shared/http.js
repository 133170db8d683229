// The site may live under a sub-path, so its root is found from this file's own address.
const ROOT = new URL("../../", import.meta.url);

/** @param {string} path from the site's root, with no leading slash */
export function siteUrl(path) {
  return new URL(path, ROOT).href;
}

/** A refusal. `code` is the server's, or `offline` when no answer came. */
export class Problem extends Error {
  /** @param {{code: string, detail?: string} & Record<string, any>} fields */
  constructor(fields) {
    super(fields.detail ?? fields.code);
    this.code = fields.code;
    this.fields = fields;
  }

  /** Whether the same request may well succeed a moment later. */
  get isPassing() {
    return ["offline", "unavailable", "too_fast", "too_slow"].includes(this.code);
  }
}

/**
 * Calls the API, and returns its JSON, or its text if the reply is not JSON. Throws a Problem.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method @param {string} path
 * @param {{json?: unknown, body?: BodyInit, token?: string, seconds?: number, keepalive?: boolean}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { json, body, token, seconds = 15, keepalive } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (json !== undefined) headers.set("Content-Type", "application/json");
  let reply;
  let content;
  try {
    reply = await fetch(siteUrl(path), {
      method,
      headers,
      keepalive,
      body: json === undefined ? body : JSON.stringify(json),
      signal: AbortSignal.timeout(seconds * 1000),
    });
    const isJson = reply.status !== 204 && reply.headers.get("Content-Type")?.includes("json");
    content = await (isJson ? reply.json() : reply.text());
  } catch {
    throw new Problem({ code: "offline" });
  }
  if (reply.ok) return content;
  // A reply with no code is a proxy's, not the server's.
  const code = reply.status === 413 ? "too_large" : "unavailable";
  throw new Problem(content?.code ? content : { code });
}

/** For a request that the page can do without. Any other error is a bug. @param {unknown} error */
export function ignoreProblem(error) {
  if (!(error instanceof Problem)) throw error;
  return undefined;
}
