const cover = document.getElementById("cover");
const bar = document.getElementById("progress");
const message = document.getElementById("status");
const notice = document.getElementById("waiting");
const mods = window.modStore = new ModStore();

// This address is the way back to the Mods screen, should a player's mod stop the game. It counts for one visit.
const withoutMods = "#without-mods";
const leaveModsOut = location.hash === withoutMods;
if (leaveModsOut) {
  history.replaceState(null, "", location.pathname + location.search);
}
addEventListener("hashchange", () => location.hash === withoutMods && reload());

// Trouble is a failure in a player's words. Its cause goes to the console.
class Trouble extends Error {}

const tooOld = say("{game} can't run in this browser. It needs a recent one, with WebGL 2 turned on.");

// update resolves to whether the server's build has come whole, and taken over from this one.
async function update() {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker?.state === "activated";
}

function reload() {
  location.reload();
  return new Promise(() => {});
}

async function load(go) {
  if (location.protocol === "file:") {
    throw new Trouble(say("{game} can't be opened as a file. Put its folder on a web server."));
  }
  if (!window.WebAssembly || !window.DecompressionStream) {
    throw new Trouble(tooOld);
  }
  // The worker marks its page when the server has another. A slow update goes on behind the game, for the next visit.
  if ("outdated" in cover.dataset) {
    message.textContent = say("Updating…");
    if (await Promise.race([update().catch(console.warn), sleep(20000)])) {
      await reload();
    }
  }
  message.textContent = say("Loading…");
  Object.assign(bar, { max: (build.mods ?? []).reduce((sum, mod) => sum + mod.size, build.size), value: 0 });
  const recalled = mods.recall(leaveModsOut);
  const program = await download(build.program, (count) => { bar.value = count; }).then(async (bytes) => {
    await mods.fetchPublished((count) => { bar.value = build.size + count; });
    return unfold(bytes);
  }).catch((cause) => {
    if (!(cause instanceof Missing)) {
      throw new Trouble(say("{game} could not be downloaded. Check your connection."), { cause });
    }
    if (performance.getEntriesByType("navigation")[0]?.type === "navigate") {
      return reload(); // this page may be a cached one, of a build that has gone
    }
    throw new Trouble(say("{game} could not be downloaded. It may be being updated, so try again in a few minutes."), { cause });
  });
  await recalled;
  return (await WebAssembly.instantiate(program, go.importObject)).instance;
}

let firstFrame;

// showFrame uncovers the game once the title has its pictures, and from then on says why any is blank.
function showFrame(lacked) {
  if (!firstFrame) {
    firstFrame = performance.now();
    finishDownload();
  }
  const missing = lacked.some((file) => file.fault instanceof Missing), failing = lacked.some((file) => file.fault);
  cover.hidden ||= lacked.length === 0 || failing || performance.now() > firstFrame + 3000;
  const state = lacked.length === 0 ? "" : missing ? "missing" : failing ? "failing" : "loading";
  if (notice.className !== state) {
    notice.className = state;
  }
}

// finishDownload starts the worker last, so that it finds the files kept, and fetches none twice.
async function finishDownload() {
  await window.lateFiles.all();
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch (error) {
    cannotKeep(error);
  }
}

async function play() {
  const go = new Go();
  const instance = await load(go);
  window.lateFiles = new LateFiles(build.late, showFrame);
  let exitCode = 0;
  go.exit = (code) => { exitCode = code; };
  await go.run(instance);
  if (exitCode !== 0) {
    throw new Trouble(document.createElement("canvas").getContext("webgl2") ? say("{game} has stopped because of a fault.") : tooOld);
  }
}

function stop(text) {
  cover.hidden = false;
  bar.remove();
  notice.remove();
  message.textContent = `${text} `;
  message.append(Object.assign(document.createElement("a"), { href: "", textContent: say("Start again") }));
}

// Safari zooms on a pinch whatever the style says.
document.addEventListener("gesturestart", (event) => event.preventDefault());

// A file that is dropped beside the game, or too early, must not take the browser away from it.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.preventDefault());
}

play().then(
  () => stop(say("Thanks for playing.")),
  (error) => {
    console.error(error.cause ?? error);
    stop(error instanceof Trouble ? error.message : say("{game} has stopped because of a fault."));
    if (window.lateFiles && mods.kept.size > 0) {
      message.append(" · ", Object.assign(document.createElement("a"), { href: withoutMods, textContent: say("Start without your mods") }));
    }
  },
);
