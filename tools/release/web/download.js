// Missing is a failure that trying again won't mend: the server has no such file, or a damaged one.
class Missing extends Error {}

// shelf holds the files for offline play, here and in offline.js. A page that isn't secure has none.
const shelf = (async () => caches.open(`${new URL(".", location)} files`))().catch(() => null);

// receive resolves to a file as the server has it. count is told how many bytes have come.
async function receive(address, cache, count) {
  const stall = new AbortController();
  let timer;
  const stir = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), 30000);
  };
  try {
    stir();
    const response = await fetch(address, { cache, signal: stall.signal });
    if (!response.ok) {
      const passing = response.status >= 500 || [408, 429].includes(response.status);
      throw new (passing ? Error : Missing)(`the server answered ${response.status} for ${address}`);
    }
    const reader = response.body.getReader(), chunks = [];
    for (let size = 0, next; !(next = await reader.read()).done; stir()) {
      chunks.push(next.value);
      count(size += next.value.length);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

// unpack also proves that a file is whole, by gzip's checksum.
async function unpack(address, packed) {
  try {
    return new Uint8Array(await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  } catch (cause) {
    throw new Missing(`${address} is damaged`, { cause });
  }
}

// download resolves to a file's unpacked bytes, and keeps it for offline play.
async function download(address, count = () => {}) {
  const store = await shelf;
  const kept = await store?.match(address).then((response) => response?.blob()).catch(() => null);
  if (kept) {
    count(kept.size);
    return unpack(address, kept);
  }
  const attempt = async (cache) => {
    const packed = await receive(address, cache, count);
    const bytes = await unpack(address, packed);
    await store?.put(address, new Response(packed)).catch(cannotKeep);
    return bytes;
  };
  // The browser may have cached what the server said in the middle of an upload.
  return attempt("default").catch((error) => error instanceof Missing ? attempt("reload") : Promise.reject(error));
}

function cannotKeep(error) {
  console.warn("The game can't be kept for offline play:", error);
}
