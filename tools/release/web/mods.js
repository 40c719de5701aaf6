// ModStore holds the site's mods, and keeps the player's in IndexedDB. Go's package packs calls list, put and remove.
class ModStore {
  published = [];
  // kept has the bytes of each zip by its path, or null for one that is left out of this visit.
  kept = new Map();

  // fetchPublished tells count how many bytes have come.
  async fetchPublished(count) {
    let before = 0;
    for (const { path, address, size } of build.mods ?? []) {
      this.published.push({ path, published: true, bytes: await download(address, (more) => count(before + more)) });
      before += size;
    }
  }

  // recall never fails: where the store is blocked the game has no mods, and says so when one is added.
  async recall(leaveOut) {
    await this.transact("readonly", (zips) => {
      const walk = leaveOut ? zips.openKeyCursor() : zips.openCursor();
      walk.onsuccess = () => {
        if (walk.result) {
          this.kept.set(walk.result.key, walk.result.value ?? null);
          walk.result.continue();
        }
      };
    });
  }

  list() {
    return [...this.published, ...[...this.kept.keys()].sort().map((path) => ({ path, bytes: this.kept.get(path) }))];
  }

  put(path, bytes) {
    return this.transact("readwrite", (zips) => zips.put(bytes, path), () => this.kept.set(path, bytes));
  }

  remove(path) {
    return this.transact("readwrite", (zips) => zips.delete(path), () => this.kept.delete(path));
  }

  // transact resolves to the name of what went wrong, or to "" once the work is stored and done has been called.
  async transact(mode, work, done) {
    let database;
    try {
      database = await new Promise((resolve, reject) => {
        const request = indexedDB.open(`${build.id}/mods`);
        request.onupgradeneeded = () => request.result.createObjectStore("zips");
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
        setTimeout(reject, 20000, new Error("the store of mods doesn't answer"));
      });
      await new Promise((resolve, reject) => {
        const transaction = database.transaction("zips", mode, { durability: "strict" });
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        work(transaction.objectStore("zips"));
      });
      done?.();
      return "";
    } catch (error) {
      console.warn(error);
      return error?.name || "Error";
    } finally {
      database?.close();
    }
  }
}
