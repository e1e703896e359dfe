import { expect } from "vitest";

import { exchangeFaults } from "./contract";

/** Fetches, and fails the test if the exchange isn't as the OpenAPI document says. */
export async function checkedFetch(url: string, request: RequestInit & { method: string }) {
  const response = await fetch(url, request);
  const { status, headers } = response;
  const text = await response.text();
  const contentType = headers.get("content-type");
  const sent = typeof request.body === "string" ? request.body : undefined;
  const faults = exchangeFaults({ method: request.method, url, sent, status, contentType, text });
  // Soft, so that a caller who expects failures can't swallow it.
  expect.soft(faults).toEqual([]);
  const body = contentType === "application/json" ? JSON.parse(text) : undefined;
  return { status, headers, text, body };
}
