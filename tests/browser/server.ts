// A static host on this machine, which serves a site from a sub-folder.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export async function serve(folder) {
  const requests = [];
  const host = { folder, requests };
  const server = createServer(async (request, response) => {
    requests.push(request.url);
    if (request.url === "/school/games") return response.writeHead(301, { location: "/school/games/" }).end();
    const name = /^\/school\/games\/([\w.-]*)(\?|$)/.exec(request.url)?.[1];
    const file = join(host.folder, name || "index.html");
    const content = name === undefined ? undefined : await readFile(file).catch(() => undefined);
    response.writeHead(content ? 200 : 404, { "content-type": types[extname(file)] ?? "text/plain" }).end(content);
  });
  await new Promise((resume) => server.listen(0, "127.0.0.1", resume));
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}/school/games/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
