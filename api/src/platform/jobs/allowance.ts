/** Says yes at most so many times a minute, and saves up no more than a quarter of that. */
export function allowance(perMinute: number): () => boolean {
  const most = perMinute / 4;
  let left = most;
  let askedAt = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(most, left + ((now - askedAt) / 60_000) * perMinute);
    askedAt = now;
    if (left < 1) return false;
    left -= 1;
    return true;
  };
}
