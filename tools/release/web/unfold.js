// unfold reverses the release tool's fold, which describes the format.
function unfold(folded) {
  const head = new DataView(folded.buffer, folded.byteOffset), steps = head.getUint32(4, true);
  const program = new Uint8Array(head.getUint32(0, true));
  const word = (step, nth) => {
    const at = 8 + 4 * nth * steps + step;
    return folded[at] | folded[at + steps] << 8 | folded[at + 2 * steps] << 16 | folded[at + 3 * steps] << 24;
  };
  for (let step = 0, from = 8 + 12 * steps, to = 0; step < steps; step++) {
    const kept = word(step, 0), copied = word(step, 1), source = word(step, 2);
    program.set(folded.subarray(from, from += kept), to);
    program.copyWithin(to + kept, source, source + copied);
    to += kept + copied;
  }
  return program;
}
