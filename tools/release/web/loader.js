"use strict";

const cover = document.getElementById("cover");
const bar = document.getElementById("progress");
const message = document.getElementById("status");
const downloads = new Downloads(bar.dataset.build);

// Trouble is a failure in a player's words. Its cause goes to the console.
class Trouble extends Error {}

const tooOld = "can't run in this browser. It needs a recent one, with WebGL 2 turned on.";

async function load(go) {
  if (location.protocol === "file:") {
    throw new Trouble("can't be opened as a file. Put its folder on a web server.");
  }
  if (!window.WebAssembly || !window.DecompressionStream) {
    throw new Trouble(tooOld);
  }
  try {
    const { bytes, keep } = await downloads.get(bar.dataset.game, (count) => { bar.value += count; });
    const module = new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
    const { instance } = await WebAssembly.instantiateStreaming(module, go.importObject);
    return { instance, keep };
  } catch (cause) {
    throw new Trouble("could not be downloaded. Check your connection.", { cause });
  }
}

async function play() {
  message.textContent = "Loading…";
  const go = new Go();
  const { instance, keep } = await load(go);
  window.lateFiles = new LateFiles(JSON.parse(document.getElementById("parts").textContent) ?? [], downloads, instance.exports.mem);
  let exitCode = 0;
  go.exit = (code) => { exitCode = code; };
  const running = go.run(instance);
  cover.hidden = true;
  // Two frames on, the title has asked for what it needs first.
  requestAnimationFrame(() => requestAnimationFrame(() => finishDownload(keep)));
  await running;
  if (exitCode !== 0) {
    throw new Trouble(document.createElement("canvas").getContext("webgl2") ? "has stopped because of a fault." : tooOld);
  }
}

// finishDownload starts the worker last, so that it finds the large files kept, and fetches none twice.
async function finishDownload(keepProgram) {
  await Promise.all([keepProgram(), lateFiles.all()]);
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch (error) {
    console.warn("The game can't be kept for offline play:", error);
  }
}

function stop(text) {
  cover.hidden = false;
  bar.remove();
  message.textContent = `${text} `;
  message.append(Object.assign(document.createElement("a"), { href: "", textContent: "Start again" }));
}

const gameName = document.title;

// Safari zooms on a pinch whatever the style says.
document.addEventListener("gesturestart", (event) => event.preventDefault());

play().then(
  () => stop("Thanks for playing."),
  (error) => {
    console.error(error.cause ?? error);
    stop(`${gameName} ${error instanceof Trouble ? error.message : "has stopped because of a fault."}`);
  },
);
