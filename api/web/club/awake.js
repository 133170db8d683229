/** @type {WakeLockSentinel | undefined} */
let lock;

/**
 * Keeps the screen from going dark, where the browser can. It lets go whenever the page is hidden,
 * so call this again and again.
 * @param {boolean} isWanted
 */
export async function stayAwake(isWanted) {
  if (!isWanted) return lock?.release();
  if (lock?.released === false || !("wakeLock" in navigator)) return;
  // eslint-disable-next-line compat/compat -- looked for above
  lock = await navigator.wakeLock.request("screen").catch(() => undefined); // a low battery may refuse
}
