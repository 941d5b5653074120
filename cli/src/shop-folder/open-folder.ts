import type { Findings } from './findings';
import type { Pictures } from './pictures';

/** A shop folder while it is being read. */
export interface OpenFolder {
  dir: string;
  /** Lends what a catalogue in format 1 cannot say. */
  sampleDir: string;
  findings: Findings;
  pictures: Pictures;
}
