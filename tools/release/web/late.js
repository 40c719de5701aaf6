"use strict";

// Downloads fetches the files of one build, and keeps the sound ones where offline.js looks for them.
class Downloads {
  constructor(build) {
    this.cacheName = `${new URL(".", location)} ${build}`;
  }

  // get resolves to a file's unpacked bytes as a stream, and to a function that keeps it, once it has proved whole.
  async get(address, count = () => {}) {
    const response = await fetch(address);
    if (!response.ok) {
      throw new Error(`the server answered ${response.status} for ${address}`);
    }
    const chunks = [];
    const counter = new TransformStream({
      transform(chunk, next) {
        chunks.push(chunk);
        count(chunk.length);
        next.enqueue(chunk);
      },
    });
    const keep = async () => {
      try {
        const cache = await caches.open(this.cacheName);
        await cache.put(address, new Response(new Blob(chunks.splice(0))));
      } catch (error) {
        console.warn("The game can't be kept for offline play:", error);
      }
    };
    return { bytes: response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")), keep };
  }
}

// LateFiles fetches what was cut out of the program, and writes it back into the program's memory.
class LateFiles {
  constructor(parts, downloads, memory) {
    Object.assign(this, { parts, downloads, memory });
    this.notice = document.getElementById("waiting");
  }

  // ready and need are what the game asks. It stands still for a file that it needs.
  ready(name) {
    const lower = name.toLowerCase();
    const missing = this.parts.filter((part) => !part.done && part.pieces.some((piece) => piece.name === lower));
    missing.forEach((part) => this.start(part));
    return missing.length === 0;
  }

  need(name) {
    const ready = this.ready(name);
    this.notice.hidden = ready;
    this.notice.textContent = this.failing ? "Part of the game is still to be downloaded. Check your connection; it will go on by itself." : "Loading…";
    return ready;
  }

  async all() {
    for (const part of this.parts) {
      await Promise.race([this.start(part), part.failed]);
    }
    await Promise.all(this.parts.map((part) => part.arrival));
  }

  start(part) {
    if (!part.arrival) {
      part.failed = new Promise((fail) => { part.arrival = this.persist(part, fail); });
    }
    return part.arrival;
  }

  // persist tries again for as long as it takes, as a phone's connection comes and goes.
  async persist(part, fail) {
    for (let pause = 500; !part.done; pause = Math.min(2 * pause, 8000)) {
      try {
        await this.load(part);
        this.failing = false;
      } catch (error) {
        console.warn(error);
        this.failing = true;
        fail();
        await new Promise((resume) => setTimeout(resume, pause));
      }
    }
  }

  async load(part) {
    const { bytes, keep } = await this.downloads.get(part.file);
    let data = new Uint8Array(await new Response(bytes).arrayBuffer());
    for (const { address, size } of part.pieces) {
      new Uint8Array(this.memory.buffer).set(data.subarray(0, size), address);
      data = data.subarray(size);
    }
    part.done = true;
    await keep();
  }
}
