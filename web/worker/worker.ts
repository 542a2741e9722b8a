// The viewer's service worker. It answers for the viewer's page and the files
// that page names, and lets every other request pass.
export {};

declare const self: ServiceWorkerGlobalScope;
/** Names this build of the viewer. The page asks for its script and engine with it. */
declare const VERSION: string;
/** The viewer's files, each with the hash that it must have, or "". */
declare const FILES: Record<string, string>;

const scope: string = self.registration.scope;
const family = `sgf-player ${scope} `;
const page = `${scope}index.html`;

/** Stores this build whole, or fails and leaves the one before in charge. */
async function store(): Promise<void> {
  const files = await Promise.all(
    Object.entries(FILES).map(async ([name, integrity]): Promise<[string, Response]> => {
      const response = await fetch(scope + name, { cache: "no-cache", integrity });
      const body = await response.blob();
      // A half-uploaded site has files of two builds.
      if (!response.ok || (scope + name === page && !(await body.text()).includes(VERSION))) {
        throw new Error(`${name} is not of build ${VERSION}`);
      }
      // A fresh response forgets any redirect, which a navigation would refuse.
      return [scope + name, new Response(body, { headers: response.headers })];
    }),
  );
  const cache = await caches.open(family + VERSION);
  await Promise.all(files.map(([url, response]) => cache.put(url, response)));
  await self.skipWaiting();
}

/** Keeps the build before this one, whose pages may still be loading. */
async function prune(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== family + VERSION);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, url: string, version: string): Promise<Response> {
  return (await caches.match(url, { cacheName: family + version })) ?? fetch(request);
}

self.addEventListener("install", (event: ExtendableEvent) => event.waitUntil(store()));
self.addEventListener("activate", (event: ExtendableEvent) => event.waitUntil(prune()));
self.addEventListener("fetch", (event: FetchEvent) => {
  const { request } = event;
  const url = new URL(request.url);
  const path = url.origin + url.pathname;
  if (request.method !== "GET" || !path.startsWith(scope)) return;
  const name = path.slice(scope.length);
  const version = url.searchParams.get("v");
  if (request.mode === "navigate") {
    if (name === "" || name === "index.html") event.respondWith(answer(request, page, VERSION));
  } else if (version && `${name}?v=${VERSION}` in FILES) {
    event.respondWith(answer(request, request.url, version));
  } else if (name in FILES && name !== "index.html") {
    event.respondWith(answer(request, path, VERSION));
  }
});
