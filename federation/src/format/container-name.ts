/** A global is reused whatever URL it came from, so each version needs a name of its own. */
export function containerName(module: string, version: string): string {
  return `aerodeck_${module}_${version}`.replace(/\W/g, '_');
}
