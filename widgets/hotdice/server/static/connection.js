// A page whose kernel is out of reach looks alive. Say so, and reload once there is no way back
// to that kernel: the address names the table, so the same game returns.

const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));

/** @returns {{ id: string, status: string, connectionStatus: string } | undefined} */
const kernel = () => /** @type {any} */ (window).jupyterapp?.widgetManager?.kernel;

let wasConnected = false;

// Leaving ends the kernel, and a reload then would cancel the way out.
let leftAt = -Infinity;
addEventListener("beforeunload", () => {
  leftAt = performance.now();
});
const leaving = () => performance.now() - leftAt < 15_000;

/** @param {string} text */
function say(text) {
  if (banner.textContent !== text) banner.textContent = text;
  document.querySelector("main")?.toggleAttribute("inert", Boolean(text));
}

async function check() {
  const now = kernel();
  if (!now || leaving()) return;
  const restarted = ["autorestarting", "restarting", "dead"].includes(now.status);
  if (now.connectionStatus === "connected" && !restarted) {
    wasConnected = true;
    return say("");
  }
  if (!wasConnected) return;
  say("Reconnecting… Your game is saved.");
  // A tab in the background waits, so that old tabs do not push each other's kernels out.
  if (document.hidden) return;
  const reply = await fetch(`/api/kernels/${now.id}`, { signal: AbortSignal.timeout(3000) });
  if ((reply.ok || reply.status === 404) && !leaving()) location.reload();
}

async function watch() {
  // A failed fetch only means that the server is not back yet.
  await check().catch(() => {});
  setTimeout(watch, 500);
}

watch();

// The back button can bring back a page whose kernel ended when it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
