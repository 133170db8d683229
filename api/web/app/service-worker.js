// Shows notifications. It answers no request and caches nothing, so no script can go stale in it.

/** TypeScript cannot hold a worker's types beside a page's. */
const worker = /** @type {any} */ (self);

/** @param {string} path from the site's root, with or without a leading slash */
const siteUrl = (path) => worker.registration.scope + path.replace(/^\/+/, "");

/** @param {string} type @param {(event: any) => Promise<unknown>} handle */
function on(type, handle) {
  worker.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(handle(event)));
}

on("install", () => worker.skipWaiting());

on("push", ({ data }) => {
  const { title, body, path } = data.json();
  // A table has one notification at a time, and the tag is its address.
  return worker.registration.showNotification(title, {
    body,
    tag: siteUrl(path),
    renotify: true,
    icon: siteUrl("static/app/icon-192.png"),
    badge: siteUrl("static/app/badge.png"),
  });
});

on("notificationclick", async ({ notification }) => {
  notification.close();
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const atTable = tabs.find(({ url }) => url.split(/[?#]/)[0] === notification.tag);
  return atTable ? atTable.focus() : worker.clients.openWindow(notification.tag);
});

on("pushsubscriptionchange", async ({ newSubscription }) => {
  const { endpoint, keys } = (newSubscription ?? (await subscribeAgain())).toJSON();
  const language = new URLSearchParams(location.search).get("language") ?? undefined;
  await fetch(siteUrl("me/push"), {
    method: "POST",
    headers: { Authorization: "Bearer cookie", "Content-Type": "application/json" },
    body: JSON.stringify({ endpoint, keys, language }),
  });
});

async function subscribeAgain() {
  const { public_key } = await (await fetch(siteUrl("push/key"))).json();
  const options = { userVisibleOnly: true, applicationServerKey: public_key };
  return worker.registration.pushManager.subscribe(options);
}
