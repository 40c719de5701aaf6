"use strict";

const cover = document.getElementById("cover");
const bar = document.getElementById("progress");
const message = document.getElementById("status");

// download resolves to the WebAssembly module's bytes as a stream, and moves the bar as they arrive.
async function download() {
  if (location.protocol === "file:") {
    throw new Error("a browser won't load it from a file; put this folder on a web server");
  }
  const response = await fetch(bar.dataset.game);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} for ${bar.dataset.game.split("?")[0]}`);
  }
  const counter = new TransformStream({
    transform(chunk, next) {
      bar.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

async function play() {
  message.textContent = "Loading…";
  const go = new Go();
  const module = new Response(await download(), { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(module, go.importObject);
  let exitCode = 0;
  go.exit = (code) => { exitCode = code; };
  const running = go.run(instance);
  cover.hidden = true;
  await running;
  if (exitCode !== 0) {
    throw new Error("the browser's console has the cause. The game needs WebGL 2");
  }
}

function stop(text) {
  cover.hidden = false;
  bar.remove();
  message.textContent = `${text} Reload the page to start again.`;
}

play().then(
  () => stop("Thanks for playing."),
  (error) => stop(`${document.title} could not run: ${error.message.replace(/\.$/, "")}.`),
);
