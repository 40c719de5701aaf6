// LateFiles fetches what the program was built without. Go's package late calls get, need and endFrame.
class LateFiles {
  // onFrame is told after each frame what it lacked.
  constructor(list, onFrame) {
    this.files = new Map(list.map(([key, address]) => [key, { address, chances: 3 }]));
    this.onFrame = onFrame;
    this.lacking = new Set();
    this.lacked = new Set();
  }

  // get returns a file's bytes, or nothing until it has arrived.
  get(key) {
    const file = this.files.get(key);
    this.start(file);
    return file.bytes;
  }

  need(key) {
    const file = this.files.get(key);
    // A player who comes back to a level gets another try at what was missing.
    if (file.fault instanceof Missing && file.chances > 0 && !this.lacked.has(file)) {
      file.arrival = file.fault = null;
    }
    if (!this.get(key)) {
      this.lacking.add(file);
    }
  }

  endFrame() {
    [this.lacked, this.lacking] = [this.lacking, new Set()];
    this.onFrame([...this.lacked]);
    return this.lacked.size > 0;
  }

  // all fetches only a few at once, which leaves room for what the game asks for. Extras wait until it does.
  async all() {
    const queue = [...this.files.values()].filter((file) => !file.address.includes("/extra-"));
    const lane = async () => {
      while (queue.length > 0) {
        await this.start(queue.shift());
      }
    };
    await Promise.all([lane(), lane(), lane()]);
  }

  start(file) {
    return file.arrival ??= this.persist(file);
  }

  // persist tries for as long as it takes, as a phone's connection comes and goes, but gives up on what the server lacks.
  async persist(file) {
    file.chances--;
    for (let pause = 500; !file.bytes; pause = Math.min(2 * pause, 8000)) {
      try {
        file.bytes = await download(file.address);
      } catch (error) {
        console.warn(error);
        file.fault = error;
        if (error instanceof Missing) {
          return;
        }
        await sleep(pause);
      }
    }
  }
}

function sleep(milliseconds) {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}
