import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request, type RequestOptions } from "node:https";
import { dirname, resolve } from "node:path";
import { json } from "node:stream/consumers";

import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";

import { freePort } from "../../browser/harness/server";
import { scratchPath } from "./program";
import { certificate } from "./redisLayouts";

// The last is where `./run test` unpacks it.
const PATH = `${process.env.PATH}:/usr/sbin:${resolve(".cache/nginx/usr/sbin")}`;

function exampleWith(changes: Record<string, string>): string {
  let site = readFileSync("deploy/nginx.conf", "utf8");
  for (const [from, to] of Object.entries(changes)) {
    expect(site).toContain(from);
    site = site.replace(from, to);
  }
  return site;
}

const TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** In place of /etc/nginx/nginx.conf. Each reply names the nodes that were tried. */
const around = (site: string) => `daemon off; master_process off; pid nginx.pid; error_log stderr;
  events {}
  http {
    ${TEMPORARY.map((use) => `${use}_temp_path .;`).join(" ")}
    access_log off;
    add_header X-Nodes $upstream_addr always;
    ${site}
  }`;

/** The example proxy on loopback, with a self-signed certificate. */
export async function nginxFor([first, second]: { port: number }[]) {
  const port = await freePort();
  const { cert, key } = certificate();
  const site = exampleWith({
    "listen 443": `listen 127.0.0.1:${port}`,
    "listen [::]:443 ssl;": "",
    "127.0.0.1:8421 ": `127.0.0.1:${first.port} `,
    "127.0.0.1:8422 ": `127.0.0.1:${second.port} `,
    "/etc/ssl/roundkeeper/fullchain.pem": cert,
    "/etc/ssl/roundkeeper/privkey.pem": key,
  });
  const config = scratchPath("nginx.conf", around(site));
  const nginx = spawn("nginx", ["-p", dirname(config), "-c", config], { env: { PATH } });
  let output = "";
  nginx.stderr.on("data", (chunk) => (output += chunk));
  await once(nginx, "spawn");
  onTestFinished(() => void nginx.kill("SIGKILL"));

  const baseUrl = `https://127.0.0.1:${port}`;
  const ca = readFileSync(cert);

  /** With a Content-Length of its own, the request stays unfinished. */
  async function call(path: string, options: RequestOptions = {}, body = "") {
    const outgoing = request(baseUrl + path, { ...options, ca, agent: false });
    if (outgoing.hasHeader("Content-Length")) outgoing.flushHeaders();
    else outgoing.end(body);
    const reply: IncomingMessage = (await once(outgoing, "response"))[0];
    const answer: any = await json(reply).finally(() => outgoing.destroy());
    return { status: reply.statusCode, body: answer, nodes: String(reply.headers["x-nodes"]) };
  }

  class TrustingSocket extends WebSocket {
    constructor(url: string) {
      super(url, { ca, origin: baseUrl });
    }
  }

  const readiness = () =>
    call("/readyz").then(
      ({ status }) => status,
      (error) => `${error}\n${output}`,
    );
  await expect.poll(readiness).toBe(200);
  return { baseUrl, call, WebSocket: TrustingSocket };
}
