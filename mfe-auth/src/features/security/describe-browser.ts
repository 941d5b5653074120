// In order, since a browser also names those that it descends from.
const browsers = {
  Edge: /Edg/,
  Opera: /OPR|Opera/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const systems = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  macOS: /Mac ?OS/i,
  ChromeOS: /CrOS|Chrome OS/,
  Linux: /Linux/,
};

/** A short name for the user-agent text that Amplify registers a device under. */
export function describeBrowser(userAgent: string): string {
  const find = (names: Record<string, RegExp>): string | undefined =>
    Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0];
  const browser = find(browsers) ?? 'A browser';
  const system = find(systems);
  return system ? `${browser} on ${system}` : browser;
}
