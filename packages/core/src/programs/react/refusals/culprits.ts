/** Past this many probes, whatever has not been cleared is taken to be at fault. */
const MAX_PROBES = 24;

/**
 * The suspects that make a request fail, found by halving. The request is known to fail with all of them, and to pass
 * with none. Where only a number of them together are refused, the earlier ones are kept.
 */
export async function culpritsAmong<Suspect>(
  suspects: readonly Suspect[],
  passesWith: (included: Suspect[]) => Promise<boolean>,
): Promise<Suspect[]> {
  const cleared: Suspect[] = [];
  const culprits: Suspect[] = [];
  let probes = 0;

  async function tryToClear(part: readonly Suspect[]): Promise<boolean> {
    const passes = probes++ < MAX_PROBES && (await passesWith([...cleared, ...part]));
    if (passes) cleared.push(...part);
    else await search(part);
    return passes;
  }

  async function search(failing: readonly Suspect[]): Promise<void> {
    if (failing.length === 1 || probes >= MAX_PROBES) {
      culprits.push(...failing);
      return;
    }
    const middle = Math.ceil(failing.length / 2);
    // If the first half passes, the second is known to fail.
    if (await tryToClear(failing.slice(0, middle))) await search(failing.slice(middle));
    else await tryToClear(failing.slice(middle));
  }

  await search(suspects);
  return culprits;
}
