// Paths are relative, so that the page works under a proxy's prefix.

export class RequestError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The reply's JSON. Any failure is a `RequestError` with a sentence for a person. */
export async function post(path, body, { key, signal }) {
  // fetch refuses such a header in the same way that it reports a dead network.
  if (/[^ -~]/.test(key)) throw new RequestError("A key can hold only ASCII characters.", 401);
  const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal }).catch(() => {
    throw new RequestError("The server could not be reached. Check that it is running.");
  });
  // A proxy's error page is not JSON.
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  // The server's own sentence is about a header, which this page writes for its user.
  if (response.status === 401) {
    throw new RequestError(key ? "The server did not accept that key." : "This server needs a key.", 401);
  }
  const unexpected = `The server sent an unexpected reply (HTTP ${response.status}).`;
  throw new RequestError(typeof reply?.detail === "string" ? reply.detail : unexpected, response.status);
}

/** `{status, ask}`, or null if the server does not answer. */
export function health() {
  return fetch("healthz")
    .then((response) => response.json())
    .catch(() => null);
}
